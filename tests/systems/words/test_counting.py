"""The counters and filter keys, each on one plot with a figure worked out by hand."""

import pytest

from game.testing import content_with
from tests.data.base.scenes import Scene
from tests.systems.modding import write_mod

PLOT = """
    sprout*3+shiny  savings_book+doomed+left 2:glass+red -
    5:normal+marble t:{}                     5           5
    .               6                        5           -
"""
"""The probe's shape is KING 1. Sixes are void. It pulses after a reroll and a push of four 1s and a 2."""

COUNTS = {
    "target": 2 + 4,
    "pips": 2 + 3 * 5,
    "different_faces": 2,
    "same_faces": 3,
    "kinds": 4,
    "traits": 2,
    "levels": 3 + 1 + 4,
    "augments": 3,
    "activations": 1 + 1,
    "empty_cells": 0,
    "hands": 2,
    "hand_score": (60 + 20) * 3 + 7,
    "plays": 2 + 2,
    "money": 17,
    "pushes": 1,
    "pot": (60 + 4) * 3 + 7,
    "bar": (60 + 4) * 3 + 7,
    "points": 3 * 5 + 25 + 10 + 20,
    "rerolls_left": 3 - 1,
    "rerolls_used": 1,
    "banks_left": 9,
    "last_bank": 0,
    "round": 1,
    "flopped": 0,
    "guards": 1,
    "world": 1,
    "playing": 1,
}
FILTERS = {
    "void = true": 1,
    "matched = true": 3,
    "augmented = true": 3,
    "bare = true": 2,
    "material = true": 1,
    "doomed = true": 1,
    "min_level = 3": 1,
    "max_level = 1": 5,
    "active = true": 2,
    "aligned = true": 1,
    "edge = false": 1,
    'slots = "red"': 1,
    'kinds = ["glass", "sprout"]': 2,
    'not_kinds = "normal"': 3,
    'is = "free"': 1,
    'is = "slot"': 8,
    'is = "material"': 1,
}
EACH = [f'"{name}"' for name in COUNTS] + [f"{{ filter = {{ {text} }} }}" for text in FILTERS]


@pytest.fixture(scope="module")
def mod(tmp_path_factory):
    probes = {
        f"p{n}": f'shape = "king 1"; trigger = "pulse"; body = {{do = "mult", amount = 1000, each = {each}}}'
        for n, each in enumerate(EACH)
    }
    probes["sapper"] = 'shape = "ray 1"; trigger = "pulse"; body = [{ do = "destroy_slot" }]'
    return write_mod(tmp_path_factory.mktemp("mod"), probes)


@pytest.mark.parametrize(
    ("each", "expected"), [*zip(EACH, [*COUNTS.values(), *FILTERS.values()], strict=True)]
)
def test_a_probe_counts(mod, each, expected):
    plot = PLOT.format(f"p{EACH.index(each)}")
    scene = Scene(plot, mods=[mod], modifiers=["no_6s"], money=17)
    scene.roll().reroll(2, 1, 1, 1, 6, 1).push(*scene.drawn)
    assert scene.banks()[1] // 1000 == expected


def test_every_probe_is_described_in_whole_words(mod):
    content = content_with(mod, without=("burn", "enemies"))
    for n in range(len(EACH)):
        text = content.describe(f"t:p{n}")
        assert text.startswith("Pulse: +1,000 mult for each ")
        assert not {"{", "#", "_"} & set(text) and "  " not in text


def test_destroying_a_slot_takes_its_item(mod):
    scene = Scene("t:sapper+right sprout+white", mods=[mod])
    assert (scene.pulse()[0], scene.floor(1, 0)) == (0, "")
