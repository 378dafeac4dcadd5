"""Guards as characters, and the shop's keeper."""

from unittest import mock

import pytest

from game.run import RunOptions
from game.ui.guards import choose_line, toll_of
from game.ui.table.market.keeper import keepers_line
from systems.definitions.pieces import ModifierDef, Sayings
from tests.game.ui.table.helpers import go_shopping, roll, send, state, watch


def words_on(player):
    with mock.patch.object(player.ui, "text", wraps=player.ui.text) as text:
        player.app.stale = True
        player.app.refresh()
    return [call.args[0] for call in text.call_args_list]


def test_every_guard_has_lines_of_its_own_for_every_moment(library):
    scripts = [dict(each.says) for each in library.content.all(ModifierDef) if each.tier]
    assert all(lines for script in scripts for lines in script.values())
    lines = [line for script in scripts for lines in script.values() for line in lines]
    assert len(set(lines)) == len(lines)


@pytest.mark.parametrize(("harm", "line"), [(0.01, "a"), (0.34, "b"), (0.99, "c"), (1, "c")])
def test_the_hurt_lines_follow_its_health(harm, line):
    assert choose_line(Sayings(hurt=("a", "b", "c")), "hurt", "any", harm) == line


def test_other_lines_depend_only_on_the_occasion():
    says = Sayings(arriving=("a", "b"))
    chosen = [choose_line(says, "arriving", f"seed {level}") for level in range(12)]
    assert set(chosen) == {"a", "b"}
    assert chosen == [choose_line(says, "arriving", f"seed {level}") for level in range(12)]
    assert choose_line(says, "flop", "seed 1") == ""


def test_a_guard_talks_its_way_through_a_level(sit):
    player = sit(modifiers=["miser"], target=600)
    assert {"Rerolls? In this economy?", "600 of 600 left"} <= set(words_on(player))
    roll(player, 5, 5, 5, 2, 4)
    send(player, do="bank")
    player.wait(1)
    assert {"That came out of my pocket!", f"{600 - 90 - 9 - 7} of 600 left"} <= set(words_on(player))
    roll(player, 6, 6, 6, 6, 6)
    roll(player, 1, 1, 2, 3, 5, key="P")
    send(player, do="bank")
    assert "Waste not. Oh, you did." in words_on(player)


@pytest.mark.parametrize(("guard", "falls"), [("miser", True), ("no_1s", False)])
def test_only_a_boss_has_a_fall(sit, guard, falls):
    player = sit(modifiers=[guard], target=10)
    roll(player, 6, 6, 6, 6, 6)
    player.key("Space")
    watch(player)
    assert any(str(words).endswith("falls!") for words in words_on(player)) == falls


@pytest.mark.parametrize(("target", "moment"), [(1, "losing"), (10**9, "winning")])
def test_the_last_guard_has_the_last_word(sit, library, target, moment):
    player = sit(level=24, target=1)
    go_shopping(player)
    send(player, do="pick", option=None)
    boss = state(player).guards[-1].id
    with mock.patch("systems.progress.targets.target_of", return_value=target):
        send(player, do="continue")
    while not state(player).ended:
        for verb in ("roll", "bank") if state(player).phase == "level" else ("continue",):
            send(player, do=verb)
    assert getattr(library.content[boss].says, moment)[0] in words_on(player)


def test_a_toll_is_shown_only_where_it_is_taken(open_game, library):
    app = open_game().app
    toll = float(library.content["base:clock"].toll)
    app.runs.start(RunOptions("journey", "toll"))
    assert toll_of(app.services, "base:clock", 5) == f"×{toll:g}"
    app.runs.start(RunOptions("classic", "toll"))
    assert toll_of(app.services, "base:miser", 4) == ""


def test_the_keeper_notices_an_offer_in_hand(sit):
    player = sit(target=1, money=50, level=4)
    go_shopping(player)
    player.click("Take none")
    player.finish_animation()
    assert "Boss next. Do pay in advance." in words_on(player)
    player.click(("card", "buy", 0))
    assert keepers_line(player.app.screen.play) == "Ooh, that one suits you."


def test_a_bank_that_would_stop_at_a_stages_end_says_so(sit):
    player = sit(modifiers=["sun_king"], target=150)
    roll(player, 5, 5, 5, 2, 4)
    player.wait(1)
    assert {"Up to the stage's end", f"50 of {90 + 9 + 7}"} <= set(words_on(player))
