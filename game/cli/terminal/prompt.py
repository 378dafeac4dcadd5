"""The loop of a game in the terminal: show, ask, do."""

import sys
from collections.abc import Callable, Iterable, Iterator, Sequence

from rich.console import RenderableType
from rich.text import Text

from components.events import Event
from game.advisor.advisor import INTERACTIVE, Advisor
from game.cli.protocol import decode
from game.cli.saved_run import SavedRun
from game.cli.streams import LONGEST_LINE, BadInput, console, input_lines, printable
from game.cli.terminal.advice import hint_text, push_odds
from game.cli.terminal.card import card
from game.cli.terminal.manual import GOAL, HELP, SPARKS
from game.cli.terminal.profile import TerminalProfile
from game.cli.terminal.scenes.market import wares
from game.cli.terminal.scenes.phases import phase_lines
from game.cli.terminal.scenes.plot import belongings, plot_lines
from game.cli.terminal.scenes.route import map_lines
from game.cli.terminal.scenes.rules import hand_lines, modifier_lines
from game.cli.terminal.scenes.scene import Scene, Shown
from game.cli.terminal.story import story
from game.cli.terminal.typed import cell_name, interpret, parse_cell, usage
from game.cli.terminal.worth import usual_text
from game.view.plain import Json
from systems.definitions.rules import mode_of
from systems.grammar.effect import CHOICES
from systems.progress.achievements import judge_for
from systems.store.errors import Refused
from systems.store.language import tr
from systems.store.numbers import short_text
from systems.store.tags import joined

_QUIT = ("q", "quit", "exit")
_PLACED = ("buy", "pick", "use", "use_item")


class Prompt:
    def __init__(self, saved: SavedRun) -> None:
        self._saved = saved
        self._run = saved.run
        self._screen = console()
        self._advisor = Advisor(INTERACTIVE)
        self._scene = Scene(self._run)
        self._achieved: list[str] = []
        self._profile = TerminalProfile(self._run)

    def play(self) -> None:
        mode, seed = self._scene.name(self._run.options.mode), self._scene.state["seed"]
        # Translators: The words that a player types, such as help, stay in English.
        greeting = tr("Tumbleplot: {mode}, seed {seed}. Type help for the commands.", mode=mode, seed=seed)
        self._show([Text(printable(greeting), "bold")])
        self._show([tr(GOAL)] if mode_of(self._run.world).grows else [tr(GOAL), tr(SPARKS)])
        self._show_scene()
        lines = self._lines()
        while self._scene.state["phase"] != "lost" and (line := next(lines, "quit")).lower() not in _QUIT:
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
            "plot": lambda: plot_lines(scene),
            "hands": lambda: hand_lines(scene),
            "map": lambda: map_lines(scene),
            "collection": lambda: self._profile.pages().collection(rest),
            "marks": lambda: self._profile.pages().marks(),
            "achievements": lambda: self._profile.pages().achievements(),
            "challenges": lambda: self._profile.pages().challenges(),
        }
        if verb in ("help", "?"):
            self._show([tr(HELP)])
        elif verb in ("hint", "h"):
            self._show([Text(hint_text(self._run, self._advisor), "cyan")])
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
        yield from () if at else modifier_lines(scene)
        yield from belongings(scene, at)
        yield from wares(scene) if verb == "rule" and not at else ()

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
        self._show(self._profile.record(events, self._achieved[earlier:]))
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
        self._show(phase_lines(self._scene))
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
        if odds := "push" in choices and push_odds(self._run, self._advisor):
            choices["push"] += f" ({odds})"
        if choices:
            self._show([Text(printable(", ".join(choices.values())), "dim")])
