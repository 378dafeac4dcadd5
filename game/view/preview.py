"""The state's `preview`: what a bank would score, and where that would come from."""

from components.events import Banked, Gained
from components.hands import Hand
from components.progress import Progress, Round
from game.view.plain import Json
from systems.engine.errors import Refused, SystemFailed
from systems.engine.numbers import decimal_text, millionths
from systems.engine.world import World
from systems.progress.scoring import Preview, preview_bank

_NOTHING_BANKED = Banked(pot=0, hands=0, points=0, mult=0, xmult=1, total=0, score=0)


def hand_entry(hand: Hand) -> Json:
    """A hand as `score` prints it."""
    return {"hand": hand.hand, "faces": list(hand.faces), "score": hand.score}


def _workings(hand: Hand) -> Json:
    return {
        "dice": list(hand.dice),
        "base": hand.base,
        "mult": decimal_text(hand.mult),
        "factor": decimal_text(hand.factor),
    }


def _sources(preview: Preview) -> list[Json]:
    """What each kind of thing would feed in, in the order that they first do."""
    sums: dict[str, Json] = {}
    for event in preview.events:
        if isinstance(event, Gained):
            entry = sums.setdefault(event.source, {"points": 0, "mult": 0, "xmult": 1, "money": 0})
            old = entry[event.figure]
            entry[event.figure] = millionths(
                old * event.amount if event.figure == "xmult" else old + event.amount
            )
    return [
        {"kind": kind, **entry, "mult": decimal_text(entry["mult"]), "xmult": decimal_text(entry["xmult"])}
        for kind, entry in sums.items()
    ]


def _looked_at(world: World) -> Preview:
    try:
        return preview_bank(world)
    except (Refused, SystemFailed):  # The bank itself will say what a mod did. Looking at the table must not.
        return Preview(hands=(), total=0, certain=False, flop=False, events=())


def preview_entry(world: World) -> Json | None:
    """`workings` has one entry for each of `hands`. `points`, `mult` and `xmult` are as they would end."""
    if world.one(Progress).stage != "level" or not world.one(Round).rolled:
        return None
    preview = _looked_at(world)
    banked = next((event for event in preview.events if isinstance(event, Banked)), _NOTHING_BANKED)
    return {
        "hands": [hand_entry(hand) for hand in preview.hands],
        "total": preview.total,
        "certain": preview.certain,
        "flop": preview.flop,
        "workings": [_workings(hand) for hand in preview.hands],
        "sources": _sources(preview),
        "points": banked.points,
        "mult": decimal_text(banked.mult),
        "xmult": decimal_text(banked.xmult),
    }
