"""The state's `preview`: what a bank would score, and where that would come from."""

from components.events import Banked, Gained
from components.hands import Hand
from game.view.plain import Json
from systems.engine.numbers import decimal_text, millionths
from systems.engine.world import World
from systems.progress.scoring import Preview, preview_bank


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


def preview_entry(world: World) -> Json:
    """`workings` has one entry for each of `hands`. `points`, `mult` and `xmult` are as they would end."""
    preview = preview_bank(world)
    banked = next(
        (event for event in preview.events if isinstance(event, Banked)), Banked(0, 0, 0, 0, 1, 0, 0)
    )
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
