"""A mod's long text may end in dots. What the game ships is always shown whole."""

from functools import partial
from itertools import zip_longest

import pytest

from components.economy import Option
from components.progress import Upcoming
from game.ui.kit.painter import Painter
from game.ui.table import tutorial
from game.view.state import ModifierView, OfferView
from systems.definitions.pieces import ItemDef, ModifierDef
from systems.definitions.worlds import WorldDef
from systems.grammar.behaviour import Definition
from tests.game.ui.table.helpers import go_shopping
from tests.game.ui.test_fitting import wordiest

pytestmark = pytest.mark.parametrize("pixels", [(960, 540), (1280, 720), (1920, 1080)], scope="module")


@pytest.fixture
def sit(sit, pixels):
    return partial(sit, settings={"pixels": pixels})


@pytest.fixture(autouse=True)
def _every_cut_is_an_overflow(monkeypatch):
    text = Painter.text
    monkeypatch.setattr(Painter, "text", lambda *words, elide=False, **style: text(*words, **style))


def cut_when(player, states):
    """Shows the screen as if the state had each of these sets of fields."""
    cut = set()
    for fields in states:
        scene = player.app.screen.play.scene
        scene.state = scene.state._replace(**fields)
        player.app.stale = True
        player.app.refresh()
        cut.update(player.ui.overflows)
    return sorted(cut)


def wares(content, sort):
    return [each.id for each in wordiest(content, content.all(Definition, "main")) if each.type == sort]


def in_groups(kinds, size):
    return [kinds[start : start + size] for start in range(0, len(kinds), size)]


def shopper(sit):
    player = sit(target=1, level=6)
    go_shopping(player)
    return player


def test_the_shop_even_when_all_its_offers_are_long(sit, library):
    counts = {"item": 4, "die": 1, "consumable": 1, "material": 1}
    content = library.content
    # A row of the supplies has room for a written line, and leaves a longer rule to the tooltip.
    kinds = {
        sort: [each for each in wares(content, sort) if sort == "item" or content[each].text]
        for sort in counts
    }
    shelves = [in_groups(kinds[sort], count) for sort, count in counts.items() if kinds[sort]]
    shops = (
        [kind for group, shelf in zip(groups, shelves, strict=True) for kind in group or shelf[0]]
        for groups in zip_longest(*shelves)
    )
    states = ({"shop": [OfferView(kind, "any", False, 12) for kind in shop]} for shop in shops)
    assert cut_when(shopper(sit), states) == []


def test_the_prizes(sit, library):
    player = sit(target=1, level=5)
    go_shopping(player)
    kinds = [kind for sort in ("item", "consumable", "material") for kind in wares(library.content, sort)[:9]]
    assert player.app.runs.session.state.phase == "pick"
    states = ({"options": [Option(kind) for kind in group]} for group in in_groups(kinds, 3))
    assert cut_when(player, states) == []


@pytest.mark.parametrize("in_shop", [False, True])
def test_what_is_announced(sit, library, in_shop):
    """The shop has room for a written line, and leaves a longer rule to the tooltip."""
    content = library.content
    guards = [each for each in content.all(ModifierDef) if each.tier]
    threats = wordiest(content, [*guards, *content.all(ItemDef, "enemies")])
    threats = [each.id for each in threats if each.text or not in_shop]
    rules = [ModifierView(kind, "world") for kind in ("base:rerolls_plus", "base:prices_up")]
    states = (
        {"modifiers": rules, "announced": [Upcoming(7, kind, item_level=level) for kind in group]}
        for group in in_groups(threats, 3)
        for level in (1, 3)
    )
    player = shopper(sit) if in_shop else sit(level=6)
    assert cut_when(player, states) == []


def test_the_rules_in_force(sit, library):
    player, content = sit(), library.content
    guards = [[ModifierView(each.id, "boss")] for each in content.all(ModifierDef) if each.tier]
    worlds = [
        [ModifierView(kind, "world") for kind in (world.boon, world.burden)]
        for world in content.all(WorldDef)
    ]
    states = ({"modifiers": guard + world} for guard, world in zip_longest(guards, worlds, fillvalue=[]))
    assert cut_when(player, states) == []


def test_the_lessons(sit, monkeypatch):
    player = sit()
    cut = set()
    for lesson in tutorial.LESSONS:
        monkeypatch.setattr(tutorial, "lesson_due", lambda _, due=lesson: due)
        player.wait(0.1)
        cut.update(cut_when(player, [{}]))
        assert "lesson" in [spot.key for spot in player.ui.spots]
    assert cut == set()
