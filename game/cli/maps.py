"""`tumbleplot map`"""

from dataclasses import replace
from typing import Annotated

import typer

from components.progress import Route
from game.cli.chart import chart
from game.cli.options import Common
from game.cli.streams import BadInput, console, print_json, printable
from game.run import Run, derived_seed, new_seed
from game.view.hints import map_hints
from game.view.protocol import hint_columns, map_columns
from systems.store.chance import tidy_seed


def map_command(
    common: Common,
    count: Annotated[
        int, typer.Option(min=1, metavar="N", help="How many maps, from seeds derived from one.")
    ] = 1,
) -> None:
    """Print a seed's map."""
    content = common.content()
    options = common.settled_options(content)
    first = new_seed() if common.seed is None else tidy_seed(common.seed)
    for number in range(1, count + 1):
        seed = derived_seed(first, number)
        run = Run.start(content, replace(options, seed=seed))
        columns = map_columns(run.world.one(Route).columns)
        if not columns:
            raise BadInput(f"{content[run.options.mode].name} has no map.")
        if common.json:
            print_json({"seed": seed, "columns": columns, "hints": hint_columns(map_hints(run.world))})
        else:
            console().print(printable(f"Seed {seed}"), style="bold")
            console().print(chart(content, columns, map_hints(run.world)), "")
