"""The loop of a game in the terminal: show, ask, do."""

import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import reduce

from rich.console import RenderableType
from rich.text import Text

from components.events import Event
from game.advisor.advisor import INTERACTIVE, Advisor
from game.advisor.counsel import Questions
from game.advisor.goals import Beat
from game.advisor.reading import read_push
from game.cli.protocol import decode
from game.cli.saved_run import SavedRun
from game.cli.streams import LONGEST_LINE, BadInput, console, input_lines, printable
from game.cli.terminal.card import card
from game.cli.terminal.keepsakes import Keepsakes
from game.cli.terminal.scenes import Scene, Shown
from game.cli.terminal.story import story
from game.cli.terminal.typed import cell_name, interpret, parse_cell, usage
from game.cli.terminal.worth import usual_text
from game.view.plain import Json
from systems.definitions.rules import mode_of
from systems.grammar.effect import CHOICES
from systems.progress.achievements import judge_for
from systems.store.errors import Refused
from systems.store.language import tr, tr_later
from systems.store.numbers import short_text
from systems.store.tags import joined

# Translators: Leave the commands on the left in English, and keep each line within 80 letters.
HELP = tr_later(
    """\
Dice, offers and paths are numbered from 1. A cell is a column and a row: K8.

  r                  roll, or reroll the dice that are not locked
  1 3 4              lock or unlock these dice; or take a path, prize or offer
  keep 1 3 4  (k)    lock just these dice, and reroll the rest
  choose 2 6         turn die 2, a Wild, to 6
  push  (p)          put the hands in the pot, throw again, and try to beat them
  bank  (b)          score the round
  continue  (c)      leave the tally or the shop; dare leaves it on its dare
  buy 2 K8           buy offer 2 for K8; also reserve, refresh, pick, skip
  use 1 K8 6         use consumable 1, with a cell and a face if it needs them
  use 1 K8 3 6       recut side 3 of K8 to a 6; to swap sides: use 1 K8 3 L8 2
  use_item 2 K8      use item 2, in the same way
  move K8 L8         move or swap; also merge, rotate, sell, upgrade, undo
  hint  (h)          which dice to keep, or whether to push or bank
  forecast  (f)      your usual round; or after a change: forecast move K8 L8
  look, look K8      explain all that you own and the rules in force, or a cell
  rule, rule K8      the same by the exact rules, and for the offers too
  plot, hands, map   show these
  collection         all that you have met; also marks, achievements, challenges
  quit  (q)
A line of JSON is sent as a protocol command."""
)

GOAL = tr_later("Roll for poker hands, and bank them. Reach each target before the banks run out.")
SPARKS = tr_later(
    "When you push or bank, each die of your best hand sparks the items above, below\n"
    "and beside it. Points from a spark are multiplied by that hand's power."
)
_PLACED = ("buy", "pick", "use", "use_item")


class Prompt:
    def __init__(self, saved: SavedRun) -> None:
        self._saved = saved
        self._run = saved.run
        self._screen = console()
        self._advisor = Advisor(INTERACTIVE)
        self._scene = Scene(self._run)
        self._achieved: list[str] = []
        self._keepsakes = Keepsakes(self._run)

    def play(self) -> None:
        mode, seed = self._scene.name(self._run.options.mode), self._scene.state["seed"]
        self._show(
            [
                Text(
                    printable(
                        tr(
                            # Translators: The words that a player types, such as help, stay in English.
                            "Tumbleplot: {mode}, seed {seed}. Type help for the commands.",
                            mode=mode,
                            seed=seed,
                        )
                    ),
                    "bold",
                )
            ]
        )
        self._show([tr(GOAL)] if mode_of(self._run.world).grows else [tr(GOAL), tr(SPARKS)])
        self._show_scene()
        lines = self._lines()
        while self._scene.state["phase"] != "lost" and (line := next(lines, "quit")).lower() not in (
            "q",
            "quit",
            "exit",
        ):
            try:
                self._obey(line)
            except (BadInput, Refused) as refusal:
                self._show([Text(printable(str(refusal)), "red")])
        store = self._saved.file
        if self._scene.state["phase"] != "lost" and not store:
            self._show([tr("This run was not saved; --save FILE keeps one.")])
        elif store and store.path.is_file() and not self._saved.save_trouble:
            self._show([printable(tr("Saved in {path}.", path=store.path))])

    def _lines(self) -> Iterator[str]:
        lines = input_lines()
        while True:
            self._screen.print("> ", end="", style="bold yellow")
            line = next(lines, "quit")
            if not sys.stdin.isatty():
                self._screen.print(printable(line or "")[:200])
            if line is None:
                self._show([tr("The line is longer than {most} characters.", most=LONGEST_LINE)])
            else:
                yield line.strip()

    def _obey(self, line: str) -> None:
        scene, (verb, _, rest) = self._scene, line.lower().partition(" ")
        pages: dict[str, Callable[[], Shown]] = {
            "plot": scene.plot,
            "hands": scene.hands,
            "map": scene.map,
            "hint": self._hint,
            "h": self._hint,
            "collection": lambda: self._keepsakes.album().collection(rest),
            "marks": lambda: self._keepsakes.album().marks(),
            "achievements": lambda: self._keepsakes.album().achievements(),
            "challenges": lambda: self._keepsakes.album().challenges(),
        }
        if verb in ("help", "?"):
            self._show([tr(HELP)])
        elif verb in pages:
            self._show(pages[verb]())
        elif verb in ("look", "rule"):
            self._show(self._look(verb, rest.strip()))
        elif verb in ("forecast", "f"):
            self._show(self._forecast(rest))
        else:
            self._send(
                [decode(line)] if line.startswith("{") else interpret(line, scene.state, self._run.legal())
            )

    def _look(self, verb: str, where: str) -> Shown:
        scene, at = Scene(self._run, exact=verb == "rule"), parse_cell(where)
        if where and at is None:
            raise BadInput(tr("Type it like this: {verb} K8", verb=verb))
        yield from () if at else scene.modifiers()
        yield from scene.belongings(at)
        yield from scene.wares() if verb == "rule" and not at else ()

    def _forecast(self, typed: str) -> Shown:
        """What is typed is tried on a fork, and changes nothing."""
        after = interpret(typed, self._scene.state, self._run.legal()) if typed.strip() else []
        now = self._saved.forecast([])
        if not after:
            yield Text(tr("Your usual round: {now}", now=usual_text(now)), "cyan")
            return
        then = self._saved.forecast(after)
        change = f"{'−' if then.mean < now.mean else '+'}{short_text(abs(then.mean - now.mean))}"
        yield Text(
            tr(
                "Your usual round would be {then}, a change of {change}.",
                then=usual_text(then),
                change=change,
            ),
            "cyan",
        )

    def _send(self, commands: Sequence[Json]) -> None:
        """Send all the commands, or none of them."""
        if len(commands) > 1:
            with self._run.fork("trial"):
                for command in commands[:-1]:
                    self._run.apply(command)
                if reason := self._run.why_not(commands[-1]):
                    raise Refused(reason)
        events: list[Event] = []
        earlier = len(self._achieved)
        for command in commands:
            judge = judge_for(self._run.world, self._achieved)
            try:
                events += self._saved.send(command, judge)
            except Refused as refusal:
                raise Refused(joined([str(refusal), self._where_it_could_go(command)])) from None
            self._achieved += judge.fresh if judge else ()
        self._scene = Scene(self._run)
        self._show(story(events, self._scene.name))
        news = self._keepsakes.keep(events, self._achieved[earlier:])
        self._show(map(self._scene.achievement, news.achievements))
        self._show(map(self._scene.unlock, news.unlocks))
        self._show_scene()

    def _where_it_could_go(self, command: Json) -> str:
        if command.get("do") not in _PLACED:
            return ""
        named = {field: value for field, value in command.items() if field not in ("at", *CHOICES)}
        legal = (c for c in self._run.legal([command["do"]]) if c.get("at") and named.items() <= c.items())
        cells = list(dict.fromkeys(cell_name(other["at"]) for other in legal))
        return tr("Add one of these cells: {cells}", cells=" ".join(cells[:16])) if cells else ""

    def _show(self, parts: Iterable[RenderableType]) -> None:
        for part in parts:
            self._screen.print(part)

    def _show_scene(self) -> None:
        self._show(self._scene.whole())
        if self._scene.state["phase"] in ("won", "lost"):
            self._show([card(self._scene)])
        legal = self._run.legal()
        choices = {command["do"]: usage(command) for command in legal}
        if not self._scene.state["rerolls"]:
            choices = {verb: text for verb, text in choices.items() if verb not in ("lock", "unlock")}
        if "lock" in choices:
            choices["lock"] += ", keep N..."
        if {"do": "pick", "option": None} in legal:
            choices["skip"] = "skip"
        if push := "push" in choices and read_push(self._run):
            chance = self._advisor.advise(push[0], Beat(push[1]))
            odds = tr("{chance} to beat these hands", chance=_percent(chance.value, chance.exact))
            choices["push"] += f" ({odds})"
        if choices:
            self._show([Text(printable(", ".join(choices.values())), "dim")])

    def _hint(self) -> Shown:
        questions = Questions.of(self._run)
        hint = questions and questions.hint(self._advisor)
        if not hint:
            raise BadInput(tr("A hint needs dice on the table."))
        steps = [f"choose {die + 1} {face}" for die, face in hint.move.turn]
        kept = " ".join(str(die + 1) for die in hint.move.keep)
        if hint.action == "reroll":
            steps.append(f"keep {kept or 'none'}")
        else:
            steps += [f"lock {kept}", "push"] if hint.action == "push" and kept else [hint.action]
        advice = reduce(lambda first, then: tr("{first}, then {then}", first=first, then=then), steps)
        if hint.bar:
            chance, bar = _percent(hint.value, hint.exact), short_text(hint.bar)
            advice = tr("{advice} ({chance} to beat {bar})", advice=advice, chance=chance, bar=bar)
        elif hint.action == "reroll":
            score = short_text(round(hint.value))
            advice = (
                tr("{advice} (a round of {score})", advice=advice, score=score)
                if hint.exact
                else tr("{advice} (a round of about {score})", advice=advice, score=score)
            )
        yield Text(tr("Best: {advice}.", advice=joined([advice, hint.why], "; ")), "cyan")


def _percent(value: float, exact: bool) -> str:
    chance = (
        tr("over 99%") if 0.99 < value < 1 - 1e-9 else tr("under 1%") if 0 < value < 0.01 else f"{value:.0%}"
    )
    return chance if exact else tr("about {chance}", chance=chance)
