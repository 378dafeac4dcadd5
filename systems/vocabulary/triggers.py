"""The triggers that the engine announces."""

from dataclasses import dataclass
from typing import Literal

from systems.vocabulary.filters import Noun


@dataclass(frozen=True)
class TriggerKind:
    """A trigger with a `subject` happens to one thing, which `{who}` in its text stands for.

    `once_a` is for one that comes no more often than that. An ability that waits for one of a level's
    cannot be activated, mimicked or given another trigger, or it would pay to drag a level out.
    """

    name: str
    text: str
    doc: str
    subject: Noun | None = None
    once_a: Literal["round", "level"] | None = None


TRIGGERS = (
    TriggerKind("pulse", "pulse", "Its slot pulses it at a bank, or an effect does."),
    TriggerKind("round_start", "round start", "A round begins.", once_a="round"),
    TriggerKind("round_end", "round end", "A round has been scored, or has flopped.", once_a="round"),
    TriggerKind("round_close", "round end", "Follows `round_end`; slots use it.", once_a="round"),
    TriggerKind("level_start", "level start", "A level begins, before its first round.", once_a="level"),
    TriggerKind("level_end", "on leaving a level", "The player leaves the tally.", once_a="level"),
    TriggerKind("world_start", "on entering a world", "The player has travelled.", once_a="level"),
    TriggerKind("tally", "tally", "A level is won. Money made now is a line of the tally.", once_a="level"),
    TriggerKind("shop_start", "when a shop opens", "A shop has been stocked.", once_a="level"),
    TriggerKind("throw", "each throw", "Dice have landed after a roll, a reroll or a push."),
    TriggerKind("reroll", "each reroll", "Dice have landed after a reroll."),
    TriggerKind("push", "each push", "Hands have gone into the pot; the dice still show them."),
    TriggerKind(
        "flop", "on a flop", "A round has flopped. What is made now goes into the next one.", once_a="round"
    ),
    TriggerKind("hand", "when {hand} is played", "Once for each hand pushed or banked. `hands` narrows it."),
    TriggerKind("wait", "every 5 seconds", "The player has let the clock run."),
    TriggerKind("bought", "each purchase", "Something was bought in the shop."),
    TriggerKind("refresh", "each shop refresh", "The player has refreshed the shop."),
    TriggerKind("used", "when a consumable is used", "A consumable has done its work."),
    TriggerKind("applied", "", "A modifier has come into force. Only it hears this."),
    TriggerKind("sold", "when {who} is sold", "The player sold an item or a die.", "thing"),
    TriggerKind("destroyed", "when {who} is destroyed", "An item died or was killed.", "item"),
    TriggerKind("created", "when {who} is created", "An item was spawned or copied.", "item"),
    TriggerKind("rerolled", "when {who} is rerolled", "An item became another.", "item"),
    TriggerKind("activated", "when {who} activates", "An item's ability ran.", "item"),
    TriggerKind("trigger_changed", "when {who} gets a new trigger", "An item's trigger changed.", "item"),
    TriggerKind(
        "augment_changed",
        "when {who} gains or loses an augment",
        "An item's or die's augments changed.",
        "thing",
    ),
    TriggerKind("shape_changed", "when {who} changes shape", "A shape was replaced or widened.", "item"),
    TriggerKind("moved", "when {who} is moved", "An item changed cell or was swapped.", "item"),
    TriggerKind("rotated", "when {who} is rotated", "An item turned.", "item"),
    TriggerKind(
        "levelled", "when {who} gains a level", "By the anvil or an effect, not by a merge.", "thing"
    ),
    TriggerKind(
        "saved", "when {who} is saved from harm", "Destroying or shattering it was prevented.", "thing"
    ),
    TriggerKind("shattered", "when {who} shatters", "A die shattered.", "die"),
    TriggerKind("turned", "when {who} is turned", "An effect turned a die to another face.", "die"),
    TriggerKind("slot_made", "when {who} is made", "An effect made a slot, or changed its kind.", "slot"),
)
