"""Searches pairs and triples of cheap pieces for sure explosions, and lists the outliers against the median.

A piece is a common or uncommon item, die or material, or what such a consumable puts on a die. Every piece
that meddles with others meets every piece that makes something lasting or multiplies. Other pairs, and
triples, are sampled: the argument is how many of each. Items are of rank 3 and play two levels of three
rounds, in which twins are merged. At the end all is sold.
"""

import sys
from contextlib import suppress
from itertools import combinations, product
from random import Random
from statistics import median
from typing import NamedTuple

from components.core import Level
from components.plot import Placed
from game.testing import Refused, Table, content_with
from systems.grammar.behaviour import Behaviour
from systems.store.places import items, slots
from tests.benchmarks.staging import next_level, play_round

RANK = 3
LEVELS = ((8, 1, 5), (6, 3, 4))
"""These are the numbers of the usual lucks that each round is played with."""
SHOWN = 12
MEDDLING = {"activate", "pulse", "mimic", "set_trigger", "copy", "create", "destroy", "rotate"}
LASTING = {"money", "xmult", "level", "make_slot", "change_slot", "grow", "upgrade_hand", "create", "copy"}
PLOT = """
    .      normal .      .
    {0}    {2}    {3}    .
    {1}    {4}    {5}    .
    .      normal .      .
"""
ITEM_PLACES = ((2, "down"), (4, "up"), (5, "left"))


class Outcome(NamedTuple):
    """The score and the events are those of the last level's best round."""

    money: int
    score: int
    events: int
    slots: int
    ranks: int


def cheap_pieces():
    content = content_with(without=["enemies"])
    on_sale = [each for each in content.all(Behaviour, "main") if each.rarity in ("common", "uncommon")]
    given = [
        kind
        for each in on_sale
        if each.type == "consumable"
        for effect in each.effects
        if effect.do in ("augment", "mark", "change_slot")
        for kind in ([effect.kind] if isinstance(effect.kind, str) else effect.kind)
    ]
    sold = [each.id for each in on_sale if each.type in ("item", "die", "material")]
    return [content[kind] for kind in dict.fromkeys([*sold, *given])]


def _does(piece, verbs):
    return any(effect.do in verbs for effect in piece.effects)


def _meddles(piece):
    feeds_growth = any(effect.do == "grow" and effect.on != "self" for effect in piece.effects)
    acts_on_others = _does(piece, MEDDLING) or piece.preventions or "luck" in piece.changes_of or feeds_growth
    return piece.type == "item" and acts_on_others


def combinations_to_try(samples):
    pieces, rng = cheap_pieces(), Random("breakers")
    meddlers = [piece for piece in pieces if _meddles(piece)]
    makers = [piece for piece in pieces if _does(piece, LASTING)]
    pairs = [*product(meddlers, makers), *rng.sample(list(combinations(pieces, 2)), samples)]
    triples = [(rng.choice(meddlers), rng.choice(makers), rng.choice(pieces)) for _ in range(samples)]
    return list({frozenset(piece.id for piece in group): group for group in (*pairs, *triples)}.values())


def drawing(group):
    """Items face each other, with dice beside each. All else goes on the die beside the first item."""
    cells, places = ["normal"] * 6, iter(ITEM_PLACES)
    cells[2] = cells[4] = "."
    for piece in group:
        if piece.type == "item":
            place, facing = next(places)
            cells[place] = f"{piece.id}*{RANK}+{facing}"
        elif piece.type == "mark":
            cells[0] += "".join(f"+{piece.id}*{side}" for side in (5, 6))
        else:
            cells[0] += f"+{piece.id}"
    return PLOT.format(*cells)


def _merge_twins(table):
    world, first = table.world, {}
    for item in sorted(items(world)):
        at = list(world.of(item, Placed).at)
        if (to := first.setdefault(world.kind(item), at)) != at:
            with suppress(Refused):
                table.do("merge", source=at, to=to)


def outcome_of(group):
    table = Table(drawing(group), without=["enemies"], money=20)
    world = table.world
    for level in LEVELS:
        rounds = []
        for number in level:
            rounds.append(play_round(table, number))
            _merge_twins(table)
        next_level(table, "world_start", "bought", "refresh")
    for_sale = [list(world.of(item, Placed).at) for item in items(world)]
    ranks = max(
        (world.of(item, Level).value for item in items(world) if world.definition(item).pools), default=0
    )
    for at in for_sale:
        with suppress(Refused):
            table.do("sell", at=at)
    scores, events = zip(*rounds, strict=True)
    return Outcome(table.money, max(scores), max(events), len(slots(world)), ranks)


def main(samples):
    outcomes = {
        " + ".join(p.name for p in group): outcome_of(group) for group in combinations_to_try(samples)
    }
    print(f"{len(outcomes)} plots")
    for measure in Outcome._fields:
        values = {name: getattr(outcome, measure) for name, outcome in outcomes.items()}
        middle = median(values.values())
        print(f"\n{measure}: median {middle:,.0f}")
        for name in sorted(values, key=values.get, reverse=True)[:SHOWN]:
            print(f"  {values[name]:12,}  ×{values[name] / middle:<8.1f} {name}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 600)
