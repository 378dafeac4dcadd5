"""The one door to a run: commands in, events out."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from secrets import choice
from typing import Any, Self

from components.core import Seed
from components.events import Event
from components.progress import Rules
from game.view.plain import Json as Json
from game.view.protocol import state_json
from game.view.state import RunState, view_state
from systems.definitions.extras import fixed_settings
from systems.definitions.modes import ModeDef
from systems.definitions.openings import ChallengeDef
from systems.engine.command import Command
from systems.flow.dispatch import check_command, legal_commands, perform, read_command
from systems.flow.stages import start_run
from systems.flow.usual_round import Forecast, forecast
from systems.progress.achievements import Judge
from systems.store.chance import tidy_seed
from systems.store.errors import Refused
from systems.store.names import from_a_mod
from systems.store.store import Snapshot
from systems.world.content import Content
from systems.world.world import World


@dataclass(frozen=True)
class RunOptions:
    """Ids may lack `base:`. Without a seed, one is made up. What the mode has no use for is ignored.

    `dice_set` may name a challenge, which settles the mode and the difficulty too.
    """

    mode: str = "journey"
    seed: str | None = None
    difficulty: str | None = None
    dice_set: str | None = None
    sandbox: bool = False
    settings: tuple[tuple[str, int], ...] = field(default=(), repr=False)
    """These are the mods' settings. They stay out of the repr, from which the history makes a run's id."""


@dataclass(frozen=True)
class Capture:
    """A run at one moment, as plain data that any thread may read."""

    content: Content
    snapshot: Snapshot
    commands: tuple[str, ...]


def new_seed() -> str:
    return "".join(choice("abcdefghjkmnpqrstuvwxyz23456789") for _ in range(8))


def derived_seed(first: str, number: int) -> str:
    """The seed of run or map `number` in a series, counting from 1."""
    return first if number == 1 else f"{first}-{number}"


def rules_for(content: Content, options: RunOptions) -> Rules:
    mode = content.get(content.resolve(options.mode, "mode"), ModeDef)
    dice_set = content.resolve(options.dice_set or mode.dice_set, "dice_set", "challenge")
    settings = fixed_settings(content, dict(options.settings))
    if isinstance(challenge := content[dice_set], ChallengeDef):
        return Rules(challenge.mode, challenge.id, None, options.sandbox, settings)
    difficulty = options.difficulty and content.resolve(options.difficulty, "difficulty")
    return Rules(
        mode.id,
        dice_set if mode.pool in content[dice_set].pools else mode.dice_set,
        mode.difficulty and (difficulty or mode.difficulty),
        options.sandbox,
        settings,
    )


class Run:
    """A run owns one world. Any number of runs can live side by side, on one thread."""

    def __init__(self, capture: Capture) -> None:
        self.content = capture.content
        self.world = World(capture.content, capture.snapshot)
        self._written = list(capture.commands)
        self._unwritten: list[Command] = []
        self.opening_events: list[Event] = []

    @classmethod
    def start(cls, content: Content, options: RunOptions) -> Self:
        """Start a new run. Raises `UnknownId` if an option names nothing."""
        seed = new_seed() if options.seed is None else tidy_seed(options.seed)
        return cls._begin(content, rules_for(content, options), Seed(seed))

    def from_the_start(self) -> Self:
        """This run as it was before its first command. The seed stays as saved, however it is spelled."""
        return self._begin(self.content, self.world.one(Rules), self.world.one(Seed))

    @classmethod
    def _begin(cls, content: Content, rules: Rules, seed: Seed) -> Self:
        run = cls(Capture(content, Snapshot(), ()))
        with run.world.transaction() as outcome:
            run.world.put(rules)
            run.world.put(seed)
            start_run(run.world)
        run.opening_events = outcome.events
        return run

    @property
    def commands(self) -> list[str]:
        """The accepted commands so far, each as compact JSON. Each is encoded once, when first wanted."""
        self._written += [command.as_text() for command in self._unwritten]
        self._unwritten.clear()
        return self._written

    @property
    def options(self) -> RunOptions:
        """The choices that the run began with."""
        rules = self.world.one(Rules)
        return RunOptions(
            rules.mode,
            self.world.one(Seed).text,
            rules.difficulty,
            rules.dice_set,
            rules.sandbox,
            rules.settings,
        )

    def apply(self, command: Mapping[str, Any] | Command, judge: Judge | None = None) -> list[Event]:
        """Finish a command and return its events. A `judge` notes the achievements that it earns.

        If it raises, `Refused` or anything else, the run is as it was before.
        """
        read = read_command(self.world, command)
        # A mod's command may change its own fields as it is applied, or fail to encode.
        text = read.as_text() if from_a_mod(read.verb) else None
        with self.world.transaction() as outcome:
            outcome.watchers = judge.watchers(self.world) if judge else {}
            perform(self.world, read)
        if judge:
            judge.confirm()
        if text:
            self.commands.append(text)
        else:
            self._unwritten.append(read)
        return outcome.events

    def forecast(self, after: Iterable[Mapping[str, Any] | Command] = ()) -> Forecast:
        """Return what a usual round would score after these commands. An illegal one raises `Refused`."""
        return forecast(self.world, [read_command(self.world, command) for command in after])

    def make_sandbox(self) -> None:
        """From now on, and in a replay from its start, it is a sandbox run."""
        with self.world.transaction():
            self.world.put(replace(self.world.one(Rules), sandbox=True))

    def why_not(self, command: Mapping[str, Any] | Command) -> str | None:
        """The reason that a command would be refused, or None."""
        try:
            check_command(self.world, read_command(self.world, command))
        except Refused as refusal:
            return str(refusal)
        return None

    def allows(self, command: Mapping[str, Any] | Command) -> bool:
        return self.why_not(command) is None

    def legal(self, verbs: Iterable[str] | None = None) -> list[Json]:
        """The commands that would be accepted now; with `verbs`, only those."""
        return [command.as_json() for command in legal_commands(self.world, verbs)]

    def state(self) -> RunState:
        return view_state(self.world)

    def view(self) -> Json:
        """The protocol's `state`."""
        return state_json(self.state())

    def capture(self) -> Capture:
        return Capture(self.content, self.world.snapshot(), tuple(self.commands))

    @contextmanager
    def fork(self, seed: str) -> Iterator[Self]:
        """Play on inside the block with another seed, so that the real future stays unseen; then undo it."""
        played = len(self._written) + len(self._unwritten)
        try:
            with self.world.transaction(keep=False):
                self.world.put(Seed(seed))
                yield self
        finally:
            del self._unwritten[max(0, played - len(self._written)) :]
            del self._written[played:]
