"""What must hold of the shipped items as a whole."""

import re
from collections import Counter
from itertools import combinations
from statistics import median

import pytest

from game.testing import content_with
from systems.definitions.pieces import ItemDef
from systems.grammar.behaviour import Behaviour, Definition, rule_of

CONTENT = content_with()
ITEMS = CONTENT.all(ItemDef)
SCORING = ("points", "mult", "xmult")
FOR_SALE = CONTENT.all(ItemDef, "main")


def ids_of(sort):
    return [
        each.id for each in CONTENT.definitions.values() if each.type == sort and each.id.startswith("base:")
    ]


def text(definition, level=1):
    return f"{CONTENT.describe(definition.id, level)} {CONTENT.drawback(definition.id)}".strip()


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
    assert {effect.do for item in own for effect in item.effects} >= set(SCORING)


def test_every_pair_of_traits_has_a_bridge():
    bridged = {frozenset(item.traits) for item in FOR_SALE}
    assert [pair for pair in combinations(ids_of("trait"), 2) if frozenset(pair) not in bridged] == []


def test_the_rarer_the_fewer():
    counts = Counter(item.rarity for item in FOR_SALE)
    assert counts["common"] > counts["uncommon"] > counts["rare"] > counts["legendary"]


def test_a_dozen_reward_pushing_or_soften_flops():
    assert len({*answering("push"), *answering("flop")}) >= 12


def test_slots_can_be_had_cheaply():
    assert sum(item.rarity == "common" for item in causing("make_slot")) >= 4


def test_every_trigger_of_the_game_is_used():
    triggers = (
        "spark pulse round_start round_end level_start tally throw reroll push flop bought sold refresh"
    )
    assert [trigger for trigger in triggers.split() if not answering(trigger)] == []


def test_every_slot_augment_and_mark_can_be_had():
    sources = [each for each in CONTENT.all(Behaviour) if "main" in each.pools]
    kinds = (getattr(effect, "kind", None) or () for each in sources for effect in each.effects or each.body)
    given = {kind for named in kinds for kind in ([named] if isinstance(named, str) else named)}
    assert {*ids_of("slot"), *ids_of("augment"), *ids_of("mark")} - given == set()
    assert {item.id for item in ITEMS if not item.pools and item.id.startswith("base:")} - given == set()


@pytest.mark.parametrize("part", ["icon", "name"])
def test_no_two_items_look_alike(part):
    assert [value for value, n in Counter(getattr(item, part) for item in ITEMS).items() if n > 1] == []


def test_no_two_items_differ_only_in_figures():
    """The founding items are fixed, and faces are not figures."""
    without_figures = Counter(re.sub(r"\d[\d.,]*", "#", text(i)) for i in ITEMS if i.pools == ("main",))
    assert [wording for wording, n in without_figures.items() if n > 1] == []


def scores(item):
    figures = {change.figure for change in item.changes}
    return any(effect.do in (*SCORING, "mimic") for effect in item.effects) or "points_made" in figures


def test_nearly_half_of_what_is_for_sale_hears_sparks():
    assert sum("spark" in item.abilities_by_trigger for item in FOR_SALE) >= 0.45 * len(FOR_SALE)


def test_few_give_points_just_for_being_there():
    def is_flat(ability):
        bare = any(effect.do == "points" and effect.is_bare for effect in ability.body)
        return bare and ability.trigger == "pulse" and not ability.when

    assert sum(any(map(is_flat, item.abilities)) for item in ITEMS) <= 10


def test_xmult_is_scarce_and_always_asks_for_something():
    assert sum(item in FOR_SALE for item in causing("xmult")) <= len(FOR_SALE) / 6
    for item in FOR_SALE:
        for ability in item.abilities:
            asks = ability.when or ability.chance or ability.about.tests or ability.trigger != "pulse"
            assert asks or not any(effect.do == "xmult" and effect.is_bare for effect in ability.body), (
                item.id
            )


def test_sixty_change_how_things_work_and_score_nothing():
    assert sum(not scores(item) for item in FOR_SALE) >= 60


def test_most_common_items_score_so_that_a_first_shop_can_help():
    common = [item for item in FOR_SALE if item.rarity == "common" and not item.needs]
    assert sum(map(scores, common)) > len(common) / 2


@pytest.mark.parametrize(
    "verbs",
    [
        "spark",
        "destroy",
        "create",
        "copy",
        "reroll become",
        "activate pulse",
        "mimic",
        "set_trigger",
        "augment",
        "set_shape widen",
        "move orbit",
        "swap",
        "rotate",
        "turn",
        "make_slot",
        "burn:ignite",
        "enemies:wound level",
    ],
)
def test_four_items_cause_each_mechanic(verbs):
    def does(item):
        effects = (effect for ability in item.abilities for effect in (*ability.body, *ability.debuff))
        return any(effect.do in verbs.split() for effect in effects) or (verbs == "mimic" and item.mimics)

    assert sum(map(does, FOR_SALE)) >= 4


def test_every_item_has_a_short_line_in_everyday_words():
    lines = {item.id: CONTENT.text(item.id) for item in ITEMS if item.text}
    lengths = {kind: len(line.split()) for kind, line in lines.items()}
    assert len(lines) == len(ITEMS)
    assert [kind for kind, length in lengths.items() if length > 16] == []
    assert median(lengths.values()) <= 11
    assert [kind for kind, line in lines.items() if re.search(r"[A-Z]{3}|[Pp]ulse|xmult", line)] == []


def test_all_else_that_a_player_handles_has_a_line():
    """The exact rule is in English alone, so nothing may have only that."""
    unwritten = (each for each in CONTENT.all(Definition) if not each.has_line)
    assert [each.id for each in unwritten if CONTENT.text(each.id) != each.flavour] == []


@pytest.mark.parametrize("rank", [1, 2, 5])
def test_figures_are_no_finer_than_twentieths(rank):
    unround = r"\.(?!\d5?\b)\d+"
    assert [item.id for item in FOR_SALE if re.search(unround, text(item, rank))] == []


def test_a_rank_shows_in_nearly_every_exact_rule():
    """Copiers make copies of their own rank, and those that become another keep theirs."""
    unchanged = [item for item in FOR_SALE if text(item, 2) == text(item)]
    assert [item.id for item in unchanged if not {"become", "copy"} & {e.do for e in item.effects}] == []


@pytest.mark.parametrize(
    ("die", "rule"),
    [
        ("bishop_die", "Can <spark>spark</spark> diagonally too."),
        ("lance_die", "Its <spark>sparks</spark> go +1 cell further."),
    ],
)
def test_a_rule_that_a_die_has_for_itself_is_plain_english(die, rule):
    assert rule in rule_of(content_with(), f"base:{die}")
