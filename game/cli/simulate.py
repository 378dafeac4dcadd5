"""`tumbleplot simulate`"""

import os
import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from time import perf_counter
from typing import TYPE_CHECKING, Annotated, cast, get_args

import typer
from typer import Option

from game.cli.options import Common
from game.cli.streams import BadInput, console, print_json, printable, reader_may_leave, warn
from game.run import derived_seed
from game.saves.files import write_whole
from systems.definitions.pieces import ItemDef
from systems.store.chance import tidy_seed
from systems.store.names import unknown
from systems.world.content import Content

if TYPE_CHECKING:
    from game.simulation.playout import Entrant, Playout
    from game.simulation.summary import Summary

_MOST_JOBS = 60
_RUNS_TOGETHER = {"random": 20, "greedy": 2}


def _content_in_a_job(common: Common) -> Content:
    """The first process has warned of broken mods already."""
    return common.load().content


def simulate(
    common: Common,
    runs: Annotated[int, Option(min=1, metavar="N", help="How many runs.")] = 100,
    bot: Annotated[str, Option(metavar="NAME", help="random, greedy or planner.")] = "greedy",
    trait: Annotated[str | None, Option(metavar="ID", help="A trait for the planner to favour.")] = None,
    favour: Annotated[
        list[str] | None,
        Option(metavar="ID", help="An item for the planner to build on. Repeat it for more."),
    ] = None,
    handicap: Annotated[
        str | None,
        Option(
            metavar="NAME",
            help="Take a skill from the planner: scrambled, first_throw, no_push, any_route or no_forging.",
        ),
    ] = None,
    jobs: Annotated[
        int | None, Option(min=1, max=_MOST_JOBS, metavar="J", help="Processes; one a core unless given.")
    ] = None,
    report: Annotated[Path | None, Option(metavar="FILE.html", help="Write a page of charts.")] = None,
) -> None:
    """Have a bot play many runs, from seeds derived from one. Exit 1 if any run fails with an error."""
    from game.bots.planner.planner import Handicap
    from game.simulation.playout import BOTS, Entrant
    from game.simulation.summary import Summary

    content = common.content()
    if bot not in BOTS:
        raise BadInput(unknown("bot", bot, BOTS))
    if (trait is not None or favour) and bot != "planner":
        raise BadInput(
            f"Only the planner can favour {'an item' if favour else 'a trait'}: add --bot planner."
        )
    if handicap is not None and handicap not in get_args(Handicap):
        raise BadInput(unknown("handicap", handicap, get_args(Handicap)))
    if handicap is not None and bot != "planner":
        raise BadInput("Only the planner can have a handicap: add --bot planner.")
    if report is not None and (report.is_dir() or not report.parent.is_dir()):
        raise BadInput(f"Cannot write the report {report}: it must be a file in a folder that exists.")
    options = common.settled_options(content)
    build = frozenset(content.resolve(kind, "item", "die", "material", "consumable") for kind in favour or ())
    entrant = Entrant(
        bot, options, trait and content.resolve(trait, "trait"), cast(Handicap | None, handicap), build
    )
    seed = "sim" if common.seed is None else tidy_seed(common.seed)
    summary, started = Summary(frozenset(item.id for item in content.all(ItemDef))), perf_counter()
    for playout in _with_progress(_playouts(common, content, entrant, seed, runs, jobs), runs):
        summary.add(playout)
    seconds = round(perf_counter() - started, 3)
    given = {
        "bot": bot,
        "trait": entrant.trait,
        "favour": ", ".join(sorted(build)),
        "handicap": handicap,
        "mode": options.mode,
        "difficulty": options.difficulty,
        "challenge" if common.challenge else "dice_set": options.dice_set,
        "seed": seed,
    }
    facts = {name: value for name, value in given.items() if value}
    with reader_may_leave():
        if common.json:
            print_json({**facts, "seconds": seconds, **summary.as_json()})
        else:
            _print_summary(summary, seconds)
    for failure in summary.failures:
        warn(f'The run with the seed "{failure["seed"]}" failed: {failure["error"]}')
    if report is not None:
        from game.simulation.report import report_page

        named = {name.replace("_", " "): _name(content, name, value) for name, value in facts.items()}
        write_whole(report, report_page(content, summary, named).encode("utf-8", "replace"))
    if summary.errors:
        raise typer.Exit(1)


def _name(content: Content, fact: str, value: str) -> str:
    if fact in ("bot", "handicap", "seed"):
        return value
    return ", ".join(content[kind].name for kind in value.split(", "))


def _playouts(
    common: Common, content: Content, entrant: "Entrant", seed: str, runs: int, jobs: int | None
) -> Iterator["Playout"]:
    from game.simulation.batch import play_here, play_on_cores

    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    jobs = min(jobs or cores, runs, _MOST_JOBS)
    seeds = (derived_seed(seed, number) for number in range(1, runs + 1))
    if jobs == 1:
        return play_here(content, entrant, seeds)
    load = partial(_content_in_a_job, common)
    together = min(_RUNS_TOGETHER.get(entrant.bot, 1), -(-runs // jobs))
    return play_on_cores(content, load, entrant, seeds, jobs, together)


def _with_progress(playouts: Iterator["Playout"], runs: int) -> Iterator["Playout"]:
    if not sys.stderr.isatty():
        yield from playouts
        return
    from rich.console import Console
    from rich.progress import track

    yield from track(playouts, "Playing", runs, console=Console(stderr=True), transient=True)


def _print_summary(summary: "Summary", seconds: float) -> None:
    from rich.table import Table

    table = Table(
        "Levels", "Reached", "Lost", "Won by one bank", "Rounds pushed", box=None, header_style="dim"
    )
    for first in range(1, len(summary.levels) + 1, 5):
        span = [summary.levels[level] for level in range(first, first + 5) if level in summary.levels]
        table.add_row(
            f"{first} to {first + len(span) - 1}",
            f"{span[0].reached:,}",
            f"{sum(level.lost for level in span):,}",
            f"{sum(level.first_bank for level in span) / sum(level.reached for level in span):.0%}",
            f"{sum(level.pushed for level in span) / sum(level.rounds for level in span):.0%}",
        )
    console().print(table)
    print(
        printable(
            f"Won {summary.wins:,} of {summary.runs:,} ({summary.wins / summary.runs:.1%}), "
            f"mean level {summary.mean_level:.1f}, {summary.errors:,} errors. "
            f"{summary.commands:,} commands in {seconds:.1f} s."
        )
    )
