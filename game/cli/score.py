"""`tumbleplot score`"""

import sys
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Annotated

import typer

from components.dice import VALUES, Die, Sides
from game.cli.bench import Bench
from game.cli.options import Bans, Common, Items, Modifiers
from game.cli.streams import TOO_LONG, BadInput, input_lines, print_json, printable, warn
from game.cli.throws import parse_throw, words_of
from game.run import Run
from game.view.protocol import hand_entry
from systems.dice.faces import values_of
from systems.dice.forging import recut
from systems.progress.scoring import Preview, preview_bank
from systems.store.places import dice

Faces = Annotated[
    list[str] | None,
    typer.Argument(metavar="[FACES]...", help="Such as 5 5 5 1 2, or 55512.", show_default=False),
]


def score(
    common: Common, faces: Faces = None, items: Items = None, modifiers: Modifiers = None, bans: Bans = None
) -> None:
    """Score a throw, or one a line from standard input. The mode is Classic unless given."""
    bench = Bench.of(common, items, modifiers, bans)
    run_for = cache(lambda size: bench.start([bench.mode.plain_die] * size))
    for throw in [parse_throw(" ".join(faces))] if faces else _throws_from_input():
        preview = _preview(run_for(len(throw)), throw)
        if common.json:
            print_json(
                {"faces": throw, "hands": list(map(hand_entry, preview.hands)), "total": preview.total}
            )
        else:
            hands = (f"{bench.content[h.hand].name} ({_spaced(h.faces)}) {h.score}" for h in preview.hands)
            line = f"{_spaced(throw)}: {' + '.join(hands) or 'no hand'}; total {preview.total}"
            if preview.flop and preview.hands:
                line += " (a flop)"
            print(printable(line), flush=True)


def _throws_from_input() -> Iterator[tuple[int, ...]]:
    if sys.stdin.isatty():
        warn("Type one throw a line, such as 5 5 5 1 2. Ctrl-C ends.")
    for number, line in enumerate(input_lines(), 1):
        try:
            if line is None:
                raise BadInput(TOO_LONG)
            if words_of(line):
                yield parse_throw(line)
        except BadInput as error:
            raise BadInput(f"line {number}: {error}") from None


def _preview(run: Run, throw: Sequence[int]) -> Preview:
    """The faces are what the dice end up showing, whatever a boss would have turned or held."""
    with run.fork(run.options.seed or ""):
        for die, face in zip(dice(run.world), throw, strict=True):
            if face not in values_of(run.world, die):
                recut(run.world, die, Sides(VALUES))
        run.apply({"do": "rig", "faces": throw})
        run.apply({"do": "roll"})
        for die, face in zip(dice(run.world), throw, strict=False):
            run.world.add(die, Die(face))
        return preview_bank(run.world)


def _spaced(faces: Sequence[int]) -> str:
    return " ".join(map(str, faces))
