import json
import subprocess
import sys
from collections import Counter

import pytest

from components.progress import LevelResult
from game.run import RunOptions
from game.simulation.batch import play_here, play_on_cores
from game.simulation.charts import Rate
from game.simulation.playout import Entrant, Playout, play_out
from game.simulation.report import report_page
from game.simulation.summary import Spread, Summary
from game.testing import content_with
from systems.definitions.openings import DiceSetDef, DifficultyDef

FAULTY = """
from game.api import Phase

def register(mod):
    mod.system(Phase.BANK, fumble)

def fumble(world):
    if world.chance(Fraction(1, 8)):
        raise ValueError("<b>fumbled</b>")

from fractions import Fraction
"""


def simulate(*arguments):
    command = [sys.executable, "-m", "game", "simulate", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, timeout=300, check=False)


def two_runs():
    summary = Summary(frozenset({"base:seed", "base:skull"}))
    first = LevelResult(1, 800, 1000, 1, "base:city", None)
    won = Playout("a", True, 2, 30, results=(first, LevelResult(2, 1000, 1200, 3, "base:city", "base:miser")))
    won.items, won.offered, won.taken, won.pushed = (
        ("base:seed",),
        {"base:seed"},
        {"base:seed"},
        Counter({2: 2}),
    )
    lost = Playout(
        "b", False, 2, 20, results=(first, LevelResult(2, 1000, 400, 4, "base:city", "base:miser"))
    )
    lost.items, lost.offered, lost.taken = (
        ("base:seed",),
        {"base:seed", "base:skull", "base:pair"},
        {"base:seed"},
    )
    summary.add(won)
    summary.add(lost)
    return summary


def test_a_summary_adds_runs_up():
    assert two_runs().as_json() == {
        "runs": 2,
        "wins": 1,
        "errors": 0,
        "mean_level": 2,
        "commands": 50,
        "dares": {"offered": 0, "taken": 0, "won": 0},
        "failures": [],
        "levels": [
            {"level": 1, "reached": 2, "lost": 0, "first_bank": 2, "rounds": 2, "pushed": 0},
            {"level": 2, "reached": 2, "lost": 1, "first_bank": 0, "rounds": 7, "pushed": 2},
        ],
        "bosses": {"base:miser": {"met": 2, "ended": 1, "wins": 1}},
        "worlds": {"base:city": {"met": 2, "ended": 1, "wins": 1}},
        "items": {
            "base:seed": {"offered": 2, "taken": 2, "wins": 1, "in_wins": 1},
            "base:skull": {"offered": 1, "taken": 0, "wins": 0, "in_wins": 0},
        },
    }


def test_a_spread_holds_figures_of_any_size():
    spread = Spread()
    for value in (0, 100, 10**999):
        spread.add(value)
    assert [spread.exponent_at(share) for share in (0.1, 0.5, 0.9)] == [0, 2, 999]


def test_a_rates_interval():
    assert Rate("", 50, 100).bounds() == pytest.approx((0.4188, 0.5812), abs=1e-4)


def test_the_report_is_one_offline_page_in_which_text_stays_text():
    page = report_page(content_with(), two_runs(), {"seed": '<script>"{$x}" 🎲'})
    assert page.count("<svg") == 6
    assert "&lt;script&gt;&quot;{$x}&quot; 🎲" in page
    assert not [word for word in ("<script", " src=", "<link", 'href="http') if word in page]
    assert "The Miser (2)" in page
    assert "Skull</section>" in page


def test_any_number_of_jobs_gives_the_same_figures():
    alone, together = (json.loads(simulate("--runs", 3, "--jobs", jobs, "--json").stdout) for jobs in (1, 2))
    assert alone | {"seconds": 0} == together | {"seconds": 0}
    assert (alone["runs"], alone["errors"]) == (3, 0)


def test_a_report_names_the_handicap_and_what_was_favoured(tmp_path, monkeypatch):
    from game.cli.app import run

    monkeypatch.setattr("game.simulation.playout.LAST_LEVEL", 1)
    flags = "--runs 1 --jobs 1 --bot planner --handicap no_push --favour skull --favour seed --report"
    assert run(["simulate", *flags.split(), str(tmp_path / "report.html")]) == 0
    page = (tmp_path / "report.html").read_text(encoding="utf-8")
    assert "no_push" in page and "Seed, Skull" in page


def test_a_failing_run_is_named_and_the_rest_go_on(tmp_path):
    (tmp_path / "mod.toml").write_text('id = "m"\nname = "M"\nversion = "1"\napi = 2\n')
    (tmp_path / "__init__.py").write_text(FAULTY)
    ended = simulate("--runs", 12, "--bot", "random", "--jobs", 1, "--seed", "S", "--mod", tmp_path, "--json")
    summary = json.loads(ended.stdout)
    assert (ended.returncode, summary["runs"]) == (1, 12)
    assert 0 < summary["errors"] == len(summary["failures"]) < 12
    assert f'"{summary["failures"][0]["seed"]}" failed' in ended.stderr
    assert "m:fumble" in summary["failures"][0]["error"]


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["--bot", "planer"], 'did you mean "planner"'),
        (["--trait", "botanic"], "Only the planner"),
        (["--bot", "planner", "--trait", "botany"], 'did you mean "botanic"'),
        (["--favour", "seed"], "Only the planner can favour an item"),
        (["--bot", "planner", "--favour", "scull"], 'did you mean "skull"'),
        (["--runs", "0"], "--runs"),
        (["--report", "nowhere/report.html"], "a folder that exists"),
    ],
)
def test_bad_flags_are_refused_before_any_run(arguments, said, capsys):
    from game.cli.app import run

    assert run(["simulate", *arguments]) == 2
    assert said in capsys.readouterr().err


def openings():
    content = content_with()
    difficulties = [each.id for each in content.all(DifficultyDef)]
    for number, dice_set in enumerate(content.all(DiceSetDef, "main")):
        yield RunOptions("journey", None, difficulties[number % len(difficulties)], dice_set.id)
    yield RunOptions("classic")


@pytest.mark.parametrize("bot", ["random", "greedy"])
def test_a_small_soak_over_every_opening(bot):
    playouts = [play_out(content_with(), Entrant(bot, options), "soak") for options in openings()]
    assert [playout.error for playout in playouts] == [None] * len(playouts)
    assert all(playout.results[-1].level == playout.level for playout in playouts)


def test_the_planner_plays_a_run_to_its_end(tmp_path):
    (tmp_path / "mod.toml").write_text('id = "short"\napi = 2\ndepends = ["base"]')
    (tmp_path / "short.toml").write_text('[patch."base:beginner"]\nset.worlds = 2')
    playout = play_out(content_with(tmp_path), Entrant("planner", RunOptions(difficulty="beginner")), "soak")
    assert playout.error is None
    assert playout.level > 5


def test_jobs_that_cannot_be_forked_load_the_content_and_play_alike(monkeypatch):
    monkeypatch.setattr("game.simulation.batch._can_fork", lambda: False)
    entrant, seeds = Entrant("random", RunOptions()), ["a", "b", "c"]
    apart = play_on_cores(content_with(), content_with, entrant, iter(seeds), jobs=1, together=2)
    assert list(apart) == list(play_here(content_with(), entrant, iter(seeds)))
