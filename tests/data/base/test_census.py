"""What must hold of the base game's items as a whole."""

import re
from collections import Counter
from itertools import combinations

import pytest

from game.testing import content_with
from systems.definitions.pieces import ItemDef
from systems.grammar.behaviour import Behaviour

CONTENT = content_with(without=("burn", "enemies"))
ITEMS = CONTENT.all(ItemDef)
FOR_SALE = CONTENT.all(ItemDef, "main")


def ids_of(sort):
    return [each.id for each in CONTENT.definitions.values() if each.type == sort]


def text(definition, level=1):
    return f"{CONTENT.describe(definition.id, level)} {CONTENT.drawback(definition.id)}".strip()


def saying(pattern):
    return [item for item in ITEMS if re.search(pattern, text(item), re.IGNORECASE)]


def causing(*verbs):
    return [item for item in ITEMS if any(effect.do in verbs for effect in item.effects)]


def answering(trigger):
    return [item for item in ITEMS if trigger in item.abilities_by_trigger]


def test_there_is_enough_of_everything():
    assert len(FOR_SALE) >= 150
    assert len(ids_of("slot")) >= 12
    assert len(ids_of("augment")) >= 16
    assert len(ids_of("material")) >= 10
    assert len(ids_of("mark")) >= 6
    assert len(ids_of("consumable")) >= 30


@pytest.mark.parametrize("trait", ids_of("trait"))
def test_a_trait_can_stand_alone(trait):
    own = [item for item in FOR_SALE if trait in item.traits]
    assert len(own) >= 21
    assert {item.rarity for item in own} == {"common", "uncommon", "rare", "legendary"}
    assert {effect.do for item in own for effect in item.effects} >= {"points", "mult", "xmult", "make_slot"}


def test_every_pair_of_traits_has_a_bridge():
    bridged = {frozenset(item.traits) for item in FOR_SALE}
    assert [pair for pair in combinations(ids_of("trait"), 2) if frozenset(pair) not in bridged] == []


def test_the_rarer_the_fewer():
    counts = Counter(item.rarity for item in FOR_SALE)
    assert counts["common"] > counts["uncommon"] > counts["rare"] > counts["legendary"]


def test_half_care_where_they_stand():
    placed = [item for item in ITEMS if not item.shape.is_self and not item.shape.is_all]
    assert len(placed) > len(ITEMS) / 2


def test_a_third_care_about_dice():
    about_dice = saying(r"\b(die|dice|pips?|hands?|pairs?|straights?|singles?|pyramids?|triplets?)\b")
    assert len(about_dice) > len(ITEMS) / 3


def test_a_dozen_reward_pushing_or_soften_flops():
    assert len({*answering("push"), *answering("flop")}) >= 12


def test_slots_can_be_had_cheaply():
    assert sum(item.rarity == "common" for item in causing("make_slot")) >= 5


@pytest.mark.parametrize(
    ("trigger", "verbs"),
    [
        ("destroyed", ["destroy"]),
        ("created", ["create", "copy"]),
        ("rerolled", ["reroll"]),
        ("activated", ["activate"]),
        ("trigger_changed", ["set_trigger"]),
        ("augment_changed", ["augment", "strip", "pass_augments"]),
        ("shape_changed", ["set_shape", "widen"]),
        ("moved", ["move", "swap", "orbit"]),
        ("rotated", ["rotate"]),
    ],
)
def test_two_items_cause_each_mechanic_and_two_answer_it(trigger, verbs):
    assert len(causing(*verbs)) >= 2
    assert len(answering(trigger)) >= 2


def test_every_trigger_of_the_game_is_used():
    triggers = "pulse round_start round_end level_start tally throw reroll push flop hand bought sold refresh"
    assert [trigger for trigger in triggers.split() if not answering(trigger)] == []


def test_every_slot_augment_and_mark_can_be_had():
    sources = [each for each in CONTENT.all(Behaviour) if "main" in each.pools]
    kinds = (getattr(effect, "kind", None) or () for each in sources for effect in each.effects or each.body)
    given = {kind for named in kinds for kind in ([named] if isinstance(named, str) else named)}
    assert {*ids_of("slot"), *ids_of("augment"), *ids_of("mark")} - given == set()
    assert {item.id for item in ITEMS if not item.pools} - given == set()


@pytest.mark.parametrize("part", ["icon", "name"])
def test_no_two_items_look_alike(part):
    assert [value for value, n in Counter(getattr(item, part) for item in ITEMS).items() if n > 1] == []


def test_no_two_items_differ_only_in_figures():
    """The founding items are fixed, and faces are not figures."""
    without_figures = Counter(re.sub(r"\d[\d.,]*", "#", text(i)) for i in ITEMS if "classic" not in i.pools)
    assert [wording for wording, n in without_figures.items() if n > 1] == []


def test_a_second_level_shows_in_every_description():
    assert [item.id for item in ITEMS if text(item, 2) == text(item)] == []


def test_descriptions_are_short():
    assert [item.id for item in ITEMS if len(text(item)) > 170] == []
