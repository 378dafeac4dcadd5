"""Every screen, at every size and at its fullest: no text leaves its box, and no control the window."""

from functools import cache

import pytest

from game.run import RunOptions
from game.saves.history import LevelResult, Record, Square
from game.ui.kit import Rect, Spot
from game.ui.kit.tooltip import draw_tip
from game.ui.table import tips
from systems.definitions.pieces import ItemDef, ModifierDef
from tests.game.ui.table.helpers import roll, send, state

HUGE = 10**400
SEED = "W" * 64
VIEWS = [((960, 540), 1.3), ((1280, 720), 1), ((1920, 1080), 1.3), ((2560, 1080), 1)]
# The scope keeps the tests of one size together, since each change of size bakes every picture again.
pytestmark = pytest.mark.parametrize(("pixels", "text_size"), VIEWS, scope="module")


@cache
def length_of_rule(content, kind):
    return len(content.describe(kind) + content.drawback(kind))


def wordiest(content, kinds):
    return sorted(kinds, key=lambda each: -length_of_rule(content, each.id))


def check(player):
    player.ui.age += 2
    player.ui.time += 2
    player.wait(0.1)
    ui, window = player.ui, player.ui.area.inset(-1)
    assert ui.overflows == [], player.screen
    outside = [spot.key for spot in ui.spots if window.overlap(spot.rect)[2:] != pytest.approx(spot.rect[2:])]
    assert outside == [], player.screen
    assert [spot.key for spot in ui.spots if min(spot.rect.w, spot.rect.h) < 4] == [], player.screen


def test_the_menus(open_game, pixels, text_size):
    player = open_game(pixels=pixels, text_size=text_size)
    app, content = player.app, player.app.assets.content
    record = Record(
        id="0" * 16, ended="2030-12-30T23:59:59", outcome="won", mode="base:journey", seed=SEED,
        difficulty="base:intermediate", dice_set="base:glassblower",
        levels=tuple(LevelResult(level=n, target=10 ** (5 * n), score=10 ** (5 * n)) for n in range(1, 81)),
        plot=tuple(Square(x, y, "base:blue", "gone:thing") for x in range(21) for y in range(15)),
        figures=dict.fromkeys(("bank", "money", "flops"), HUGE) | {"level": 80},
    )  # fmt: skip
    check(player)
    app.profile.history.change(lambda old: old.with_run(record))
    tabs = {"new_run": 2, "rules": 5, "settings": 4, "collection": 3}
    for page in ("new_run", "challenges", *app.navigation.menus["title"]):
        app.navigation.open(page)
        for _ in range(tabs.get(page, 1)):
            check(player)
            player.key("E")
        app.pop()
    app.services.unlock_all = True
    app.navigation.open("collection")
    for definition in wordiest(content, content.all(ItemDef))[:3]:
        app.screen.search.text = definition.id
        check(player)
    app.runs.start(RunOptions("journey", SEED, "master"))
    for place in app.screen.chart.places[::4]:
        app.screen.inspected = place
        check(player)
    app.runs.exit_to_title()
    check(player)


def test_a_run(sit, library, pixels, text_size):
    content = library.content
    items = [item.id for item in wordiest(content, content.all(ItemDef, "main"))[:4]]
    cells = [(x, y) for y in range(15) for x in range(21) if not (5 <= x < 15 and 5 <= y < 8)]
    plot = [{"at": list(at), "item": "sprout", "level": HUGE if at == (0, 0) else 2} for at in cells]
    player = sit(
        *plot,
        dice=("normal",) * 30,
        settings={"pixels": pixels, "text_size": text_size},
        level=5,
        target=HUGE,
        money=HUGE,
        modifiers=["worn_sides", "no_1s", "no_pairs", "miser"],
        consumables=["second_wind"] * 2,
    )
    app = player.app
    player.point(("cell", (0, 0)))
    check(player)
    roll(player, *[2, 3, 4, 5, 6] * 6)
    for overlay in ("pause", "hands", "map"):
        app.navigation.open(overlay)
        check(player)
        app.pop()
    player.key("Space")
    while app.screen.busy:
        app.screen.update(1.2)
        check(player)
    assert state(player).score > HUGE
    for command in ({"do": "continue"}, {"do": "pick", "option": None}):
        send(player, **command)
        check(player)
    assert state(player).phase == "shop"
    for kind in (*items, *(each.id for each in wordiest(content, content.all(ModifierDef))[:3])):
        draw_tip(app.ui, tips.of_kind(app.screen.play, kind), Spot(kind, Rect(600, 300, 60, 60)))
    assert app.ui.overflows == []
    send(player, do="setup", plot=[{"at": [5, 5], "die": "normal"}], target=HUGE, banks=1)
    send(player, do="roll")
    send(player, do="bank")
    assert player.screen == "RunOverScreen"
    check(player)
