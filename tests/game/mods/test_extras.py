"""Currencies, counters, buttons, shelves, settings and `ui.py`, without a window."""

import json
import re
from pathlib import Path

import pytest

from game.mods.sharing import install
from game.run import Run, RunOptions
from game.saves.profile import peek_settings
from game.saves.replays import replay_fault
from game.saves.run_format import from_document, leads_up_to, to_document
from game.simulation.playout import Entrant, play_out
from game.testing import Refused, Table, content_with

ROOT = Path(__file__).parents[3]
TIDE_POOL = ROOT / "examples" / "tide_pool"
GEMS = """
[currency.gems]
name = "Gems"
one = "Gem"
start = 3
most = 5
[setting.rich]
name = "Rich"
default = false
[button.dig]
name = "Dig"
limit = 2
body = [{ do = "earn", currency = "gems", amount = 1 }, { do = "money", amount = 7, when = "rich" }]
[button.toll]
name = "Toll"
body = { do = "earn", currency = "gems", amount = -9 }
when = { count = "gems", at_least = 4 }
[button.polish]
name = "Polish"
price = 2
currency = "gems"
command = "rotate"
[counter.wealth]
name = "Wealth"
count = { count = "money", per = 2 }
needs = "money"
"""


@pytest.fixture
def gems(workshop):
    return workshop.mod("cats", {"gems.toml": GEMS})


def held(table):
    return table.state["currencies"]["cats:gems"]


def test_a_currency_keeps_within_its_bounds_and_is_counted(gems):
    table = Table(mods=[gems])
    with pytest.raises(Refused, match="Toll cannot be used now"):
        table.do("press", button="cats:toll")
    for _ in range(2):
        table.do("press", button="cats:dig")
    table.play()
    assert table.do("press", button="cats:dig") == []
    assert held(table) == 5
    [event] = table.do("press", button="cats:toll")
    assert (event.amount, event.total, held(table)) == (-5, 0, 0)
    assert table.run.content.describe("cats:toll") == "With 4+ Gems held, −9 Gems."


def test_a_limit_comes_back_with_each_round_and_shop(gems):
    table = Table(mods=[gems])
    for move_on in (table.play, table.shop, lambda: None):
        table.do("press", button="cats:dig")
        table.do("press", button="cats:dig")
        with pytest.raises(Refused, match="Dig is spent"):
            table.do("press", button="cats:dig")
        move_on()


def test_a_button_for_a_command_on_a_cell(gems):
    table = Table("sprout normal", mods=[gems])
    polishing = [each for each in table.run.legal(["press"]) if each["button"] == "cats:polish"]
    assert polishing == [{"do": "press", "button": "cats:polish", "at": [5, 5]}]
    table.do("press", button="cats:polish", at=(0, 0))
    assert (table.at(0, 0)["facing"], held(table)) == ("right", 1)
    with pytest.raises(Refused, match="Gems: that costs 2, and you have 1"):
        table.do("press", button="cats:polish", at=(0, 0))


def test_a_button_is_legal_only_if_its_price_and_its_commands_can_both_be_paid(workshop):
    mod = workshop.mod("cats", {"x.toml": '[button.x]\nname = "X"\nprice = 3\ncommand = "refresh"'})
    table = Table(mods=[mod]).shop(money=3 + 2 - 1)
    assert table.run.legal(["press"]) == []
    table.shop(money=3 + 2).do("press", button="cats:x")
    assert table.money == 0


def test_a_counter_shows_a_count_while_it_is_needed(gems):
    assert Table(mods=[gems]).state["counters"] == []
    assert Table(mods=[gems], money=9).state["counters"] == [{"id": "cats:wealth", "value": 4}]


def test_classic_has_none_of_it(gems):
    state = Table(mods=[gems], mode="classic", money=9).state
    assert (state["currencies"], state["counters"], state["buttons"]) == ({}, [], [])


def test_a_command_that_a_button_charges_for_cannot_be_sent_alone():
    table = Table(mods=[TIDE_POOL], money=9)
    table.play()
    assert table.run.legal(["tide_pool:dive"]) == []
    with pytest.raises(Refused, match="That has a price"):
        table.do("tide_pool:dive")


def test_what_a_currency_bought_sells_for_nothing():
    table = Table("normal normal .", mods=[TIDE_POOL]).shop(money=0)
    [position] = [n for n, offer in enumerate(table.state["shop"]) if offer["kind"] == "tide_pool:oyster"]
    assert table.state["shop"][position]["currency"] == "tide_pool:pearls"
    table.do("buy", offer=position)
    table.do("sell", at=(2, 0))
    assert table.money == 0


def test_a_setting_is_saved_and_replayed_with_the_run(gems):
    run = Table(mods=[gems], settings={"cats:rich": True}).run
    run.apply({"do": "press", "button": "cats:dig"})
    document = json.loads(to_document(run.capture()))
    saved = from_document(document, run.content)
    state = saved.view()
    assert (state["money"], state["settings"], state["currencies"]) == (7, {"cats:rich": 1}, {"cats:gems": 4})
    assert replay_fault(saved) is None
    assert leads_up_to(document, run)


def test_a_value_that_an_update_ruled_out_gives_way_to_the_default():
    options = RunOptions(settings=(("tide_pool:high_water", 9), ("gone:setting", 1)))
    assert Run.start(content_with(TIDE_POOL), options).view()["settings"] == {"tide_pool:high_water": 3}


def test_the_flag_outranks_the_players_setting(command, home, monkeypatch):
    home.mkdir(exist_ok=True)
    (home / "settings.json").write_text('{"format": 1, "mod_settings": {"tide_pool:high_water": 2}}')
    assert peek_settings(home).mod_settings == {"tide_pool:high_water": 2}
    monkeypatch.setattr("game.cli.protocol.input_lines", lambda: iter(()))
    play = "play", "--json", "--mod", TIDE_POOL
    for flags, value in (((), 2), (("--setting", "tide_pool:high_water=5"), 5)):
        assert json.loads(command(*play, *flags)[1])["state"]["settings"] == {"tide_pool:high_water": value}
    status, _, error = command(*play, "--setting", "tide_pool:high_water=6")
    assert status == 2 and 'takes 1 to 5, not "6"' in error


@pytest.mark.parametrize("bot", ["random", "greedy"])
def test_the_bots_finish_a_run(bot):
    playout = play_out(content_with(TIDE_POOL), Entrant(bot, RunOptions()), "shore")
    assert playout.error is None and playout.level >= 1


@pytest.mark.parametrize(
    ("written", "error"),
    [
        ("[button.x]", 'does nothing; add a "body" or a "command"'),
        ('[button.x]\ncommand = "rol"', 'did you mean "roll"'),
        ('[button.x]\ncommand = "press"', 'cannot be "press"'),
        ('[button.x]\ncommand = "lock"', '"die" is missing or wrong'),
        ('[button.x]\ncommand = "roll"\ntrigger = "pulse"', 'a button takes no "trigger"'),
        ('[button.x]\ncommand = "roll"\ncurrency = "gold"', 'unknown currency "gold"'),
        ("[counter.x]", 'exactly one of "count" and "field"'),
        ('[counter.x]\nfield = "mana"', 'unknown run-wide field "mana"'),
        ("[setting.x]\ndefault = 7\nmost = 3", '"default" from 0 to 3'),
        ("[setting.x]\ndefault = 1", 'exactly one of "most" and "labels"'),
        ('[setting.x]\ndefault = true\nrules = false\nneeds = "x"', 'unknown count "x"'),
    ],
)
def test_slips_are_named(workshop, written, error):
    [found] = workshop.errors({"x.toml": f'{written}\nname = "X"'})
    assert error in found


def test_ui_py_alone_needs_consent_and_loading_never_runs_it(workshop, home, tmp_path):
    mark = tmp_path / "ran"
    files = {"ui.py": f"open({str(mark)!r}, 'w').close()", "mod.toml": 'id = "cats"\napi = 2'}
    packed = workshop.zip("cats.zip", files).rename(tmp_path / "cats.zip")
    assert install(packed, home, {}).has_python
    workshop.load()
    assert workshop.mods["cats"].state == "untrusted"
    Run.start(workshop.load(cats=True), RunOptions()).view()
    assert workshop.mods["cats"].state == "on" and not mark.exists()


@pytest.mark.parametrize(
    ("show", "error"),
    [
        ("[Text(view.state['mana'])]", "ui.py:3: KeyError"),
        ("[Text(5)]", "ui.py:3:"),
        ("[Text('a', 'red')]", "ui.py:3:"),
        ("'hello'", "must return a list"),
        ("[Picture('cats:dog')]", 'unknown id "cats:dog"'),
        ("[Button('Go', {'do': 'fly'})]", 'command "fly"'),
        ("[Text(str(1 / (view.state['phase'] != 'shop')))]", "ZeroDivisionError"),
    ],
)
def test_mod_check_tries_the_panels(workshop, command, show, error):
    source = f"from game.ui_api import *\ndef register(ui):\n    ui.panel('Cats', lambda view: {show})"
    status, output, _ = command("mod", "check", workshop.mod("cats", {"ui.py": source}))
    assert status == 1 and error in output


def test_a_pages_icon_that_is_a_file_is_called_an_unknown_icon(workshop, command):
    source = "def register(ui):\n    ui.page('Cats', lambda view: [], icon='cat.png')"
    status, output, _ = command("mod", "check", workshop.mod("cats", {"ui.py": source}))
    assert status == 1 and 'unknown icon "cat.png"' in output


def test_the_example_passes_its_check(command):
    assert command("mod", "check", TIDE_POOL)[:2] == (0, "tide_pool: no errors in 9 definitions.\n")


def test_the_guide_quotes_the_example():
    page = (ROOT / "docs" / "screen.md").read_text("utf-8")
    blocks = re.findall(r"```\w+\n# tide_pool/(\S+)\n(.*?)```", page, re.DOTALL)
    assert len(blocks) == 7
    for name, text in blocks:
        assert text in (TIDE_POOL / name).read_text("utf-8"), name
