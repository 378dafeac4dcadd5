"""Random plots of all the shipped content. Set TUMBLEPLOT_PLOTS for a longer search."""

import os
import random

import pytest

from components.plot import FACINGS
from game.testing import Table, content_with
from systems.plot.soundness import find_fault

pytestmark = pytest.mark.usefixtures("audited_caches")

PLOTS = int(os.environ.get("TUMBLEPLOT_PLOTS", 60))
DEFINITIONS = content_with().definitions.values()


def ids_of(sort, host=None):
    return [each.id for each in DEFINITIONS if each.type == sort and (host is None or host in each.on)]


def some(chance, options, luck):
    return [option for option in luck.sample(options, 2) if luck.random() < chance]


def random_entry(at, cast, luck, *, die):
    entry = {"at": at, "slot_augments": some(0.1, ids_of("augment", "slot"), luck)}
    if luck.random() < 0.4:
        entry["slot"] = luck.choice(ids_of("slot"))
    level = luck.choice([1, 1, 1, 2, 3, 12, 10**6])
    if die:
        augments = some(0.2, ids_of("augment", "die"), luck) + some(0.3, ids_of("material"), luck)[:1]
        marks = {luck.randint(1, 6): mark for mark in some(0.3, ids_of("mark"), luck)}
        entry.update(die=luck.choice(ids_of("die")), level=level, augments=augments, marks=marks)
    elif luck.random() < 0.8:
        augments = some(0.2, ids_of("augment", "item"), luck)
        entry.update(item=luck.choice(cast), level=level, augments=augments, facing=luck.choice(FACINGS))
    return entry


def random_table(luck):
    """Half of the plots have few kinds of item, so that loops are likely. Some lie in the grid's corner."""
    cast = luck.sample(ids_of("item"), luck.choice([3, 40]))
    left, top = luck.choice([(0, 0), (8, 5), (15, 10)])
    cells = [[left + x, top + y] for x in range(luck.randint(2, 6)) for y in range(luck.randint(2, 5))]
    cells = luck.sample(cells, len(cells) * 9 // 10)
    dice = luck.randint(1, min(7, len(cells)))
    plot = [random_entry(at, cast, luck, die=n < dice) for n, at in enumerate(cells)]
    guards = [each.id for each in DEFINITIONS if getattr(each, "tier", None)]
    table = Table(seed=str(luck.random()))
    table.do(
        "setup",
        plot=plot,
        money=luck.choice([0, 30]),
        target=10**999,
        banks=9,
        modifiers=some(0.2, guards, luck),
        consumables=luck.sample(
            [each.id for each in DEFINITIONS if each.type == "consumable" and each.pools], 2
        ),
    )
    return table


def play_a_round(table, luck):
    table.roll()
    for _ in range(luck.randint(0, 4)):
        legal = [c for c in table.run.legal() if c["do"] in ("reroll", "push", "lock", "use")]
        verb = luck.choice(sorted({command["do"] for command in legal}) or [None])
        if verb:
            table.run.apply(luck.choice([command for command in legal if command["do"] == verb]))
    state = table.state
    assert table.state == state, "the preview changed the run"
    table.bank()
    if state["preview"]["certain"]:
        assert table.state["score"] == min(state["score"] + state["preview"]["total"], 10**999)


@pytest.mark.parametrize("seed", range(PLOTS))
def test_any_plot_ends_stays_sound_and_matches_its_preview(seed):
    luck = random.Random(seed)
    table = random_table(luck)
    for _ in range(3):
        if table.state["phase"] == "level":
            play_a_round(table, luck)
            assert find_fault(table.world) is None
    table.do("setup", target=1)
    play_a_round(table, luck)
    if table.state["phase"] == "tally":
        table.shop()
    assert find_fault(table.world) is None
