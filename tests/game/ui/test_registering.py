import pytest

from components import events
from game.ui.kit import Spot
from game.ui.navigation import PageEntry
from game.ui.registry import Registry
from game.ui.screens.credits import CreditsPage
from game.ui.table.panels import Panel
from game.ui.table.show.cues import CUES
from tests.game.ui.table.helpers import win_level


def test_a_registered_page_gets_a_button_in_its_menus(sit):
    player = sit()
    app = player.app
    app.navigation.pages.add("cats:about", PageEntry(lambda: CreditsPage(app.services), "Cats", "cat"))
    for menu in ("pause", "title"):
        app.navigation.menus[menu].append("cats:about")
        app.navigation.open(menu)
        player.click("Cats")
        assert player.screen == "CreditsPage"


def test_a_registered_panel_is_drawn_in_its_phases(sit):
    player = sit(target=10)
    panel = Panel.drawn_by(lambda ui, play: ui.spot(Spot("cats", play.layout.side)), "tally")
    player.app.panels.add("cats:purr", panel)
    player.app.runs.show()
    player.wait()
    assert player.ui.find("cats") is None
    win_level(player)
    assert player.ui.find("cats")


def test_entries_keep_their_order_and_their_names_are_checked():
    registry = Registry("panel")
    for name, before in (("a", None), ("b", None), ("c", "b")):
        registry.add(name, name.upper(), before=before)
    assert list(registry) == ["A", "C", "B"]
    with pytest.raises(ValueError, match='already a panel "a"'):
        registry.add("a", "again")
    with pytest.raises(LookupError, match='no panel "z"'):
        registry.add("d", "D", before="z")


def test_every_event_has_a_cue_or_is_known_to_need_none():
    known = [
        each for each in vars(events).values() if isinstance(each, type) and issubclass(each, events.Event)
    ]
    silent = {each.type for each in known if hasattr(each, "type") and each not in CUES}
    assert silent == {
        "phase", "travelled", "modifier_applied", "round_started", "hands_played", "acquired", "shop_stocked",
    }  # fmt: skip
