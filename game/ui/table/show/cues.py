"""The one table from the class of an event to its sight and sound.

A cue runs just before the scene takes the event in.
"""

from components import events as ev
from components.glass import Shattered
from components.sparks import Sparked
from game.commands import Buy, Command, Pick, Refresh, Reserve, TakeDare, Wait
from game.ui.kit import theme
from game.ui.table.show import piece_cues, round_cues
from game.ui.table.show.event_table import EventTable
from game.ui.table.show.pacing import GuardEntered, HandShown, Scored
from game.ui.table.show.performer import Performer

COMMAND_SOUNDS: dict[type[Command], str] = {
    Buy: "buy",
    Pick: "prize",
    Refresh: "refresh",
    Reserve: "reserve",
    TakeDare: "push",
    Wait: "clock",
}

CUES: EventTable[Performer] = EventTable()

CUES.add(ev.LevelStarted, round_cues.level_started)
CUES.add(GuardEntered, round_cues.guard_entered)
CUES.add(ev.DiceThrown, round_cues.thrown)
CUES.add(ev.LockChanged, round_cues.lock_changed)
CUES.add(HandShown, round_cues.hand_shown)
CUES.add(ev.Gained, round_cues.gained)
CUES.add(ev.CurrencyChanged, round_cues.currency_changed)
CUES.add(ev.Pushed, round_cues.pushed)
CUES.add(ev.Banked, round_cues.banked)
CUES.add(Scored, round_cues.scored)
CUES.add(ev.Flopped, round_cues.flopped)
CUES.add(ev.TargetChanged, round_cues.target_changed)
CUES.add(ev.HandUpgraded, round_cues.hand_upgraded)
CUES.add(ev.ChainCut, round_cues.chain_cut)
CUES.add(ev.Noted, lambda show, event: show.caption(event.text, event.at))
CUES.add(ev.Undone, lambda show, _event: show.sound("undo"))

CUES.add(Sparked, piece_cues.sparked)
CUES.add(ev.Activated, piece_cues.activated)
CUES.add(ev.Targeted, piece_cues.targeted)
CUES.add(ev.Created, lambda show, event: show.react(event, "create", "pop", ("sparks", theme.GREEN)))
CUES.add(ev.Transformed, lambda show, event: show.react(event, "transform", "pop", ("smoke", theme.PINK)))
CUES.add(ev.Rotated, lambda show, event: show.react(event, "rotate", "spin"))
CUES.add(ev.Turned, lambda show, event: show.react(event, "turn", "hop"))
CUES.add(ev.Forged, piece_cues.forged)
CUES.add(ev.Used, lambda show, event: show.react(event, "use", burst=("bubbles", theme.PURPLE)))
CUES.add(ev.SlotMade, lambda show, event: show.react(event, "slot", burst=("sparks", theme.CYAN)))
CUES.add(ev.SlotDestroyed, lambda show, event: show.react(event, "destroy", burst=("shards", theme.SLATE)))
CUES.add(ev.Levelled, piece_cues.levelled)
CUES.add(ev.Grew, piece_cues.grew)
CUES.add(ev.Mutated, piece_cues.mutated)
CUES.add(ev.Augmented, piece_cues.augmented)
CUES.add(ev.Prevented, piece_cues.prevented)
CUES.add(ev.Moved, piece_cues.moved)
CUES.add(Shattered, piece_cues.shattered)
CUES.add(ev.Destroyed, piece_cues.destroyed)
CUES.add(ev.Sold, piece_cues.sold)
CUES.add(ev.Merged, piece_cues.merged)
