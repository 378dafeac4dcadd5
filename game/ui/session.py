"""The run that the screens share, with its state read out once for each command."""

from collections.abc import Iterable, Iterator, Mapping

from components.core import Cell, Entity, Kind
from components.events import Event
from components.progress import Progress
from game.commands import Bank, Command, Using
from game.run import Json, Run
from game.ui.wording import without_coordinates
from game.view.explain import Explanation, Terms, explain, inspect, targets_from, terms_of
from game.view.trial import Trial, try_on_dice
from systems.definitions.modes import WorldDef
from systems.flow.dispatch import check_command, legal_commands, read_command
from systems.grammar.effect import Choice
from systems.progress.achievements import Judge, judge_for
from systems.progress.encounters import encounter_of_dot
from systems.progress.guards import announced_target, boss_of_dot
from systems.store.errors import Refused, SystemFailed
from systems.store.language import tr


class Session:
    """The window asks this, and never the run's world, so that only a command can change a run."""

    def __init__(self, run: Run) -> None:
        self.run = run
        self.state = run.state()
        self.unlocked: list[str] = []
        """The run's end opened these dice sets and difficulties."""
        self.achieved: list[str] = []
        """These achievements were earned since the run was taken up."""
        self._legal: list[Command] | None = None

    @property
    def legal(self) -> list[Command]:
        if self._legal is None:
            self._legal = list(legal_commands(self.run.world))
        return self._legal

    @property
    def world(self) -> WorldDef | None:
        return self.run.content.get(self.state.world, WorldDef) if self.state.world else None

    @property
    def summary(self) -> str:
        """The run in a few words, such as "Journey, level 7"."""
        played = self.run.content[self.state.challenge or self.state.mode]
        return tr("{mode}, level {level}", mode=played.name, level=max(1, self.state.level))

    def read(self, written: Mapping[str, object]) -> Command:
        """Reads a command from a save or from the console. Raises `Refused` if it is malformed."""
        return read_command(self.run.world, written)

    def apply(self, command: Command, judge: Judge | None = None) -> list[Event]:
        events = self.run.apply(command, judge)
        self.achieved += judge.fresh if judge else ()
        self.state, self._legal = self.run.state(), None
        return events

    def judge(self, held: Iterable[str]) -> Judge | None:
        return judge_for(self.run.world, held)

    def why_not(self, command: Command) -> str:
        """Returns the reason to show for a refusal, which is empty if the command is allowed."""
        try:
            check_command(self.run.world, command)
        except Refused as refusal:
            return without_coordinates(refusal.plain)
        return ""

    def completions(self, use: Using) -> Iterator[Using]:
        """Yields it with each face, and each side of a second die, that it lacks. None is checked."""
        return use.completions(self.run.world)

    def asks(self, use: Using) -> tuple[Choice, ...]:
        """The player makes these choices after the cell, in this order."""
        return use.usable(self.run.world).asks

    def trial(self, command: Command) -> Trial | None:
        """Returns None if the command would fail. Sending it will say why."""
        try:
            return try_on_dice(self.run.world, command)
        except (Refused, SystemFailed):
            return None

    def bank_may_lose(self) -> bool:
        """Tells whether a bank would end the run, or would unless chance steps in."""
        state, preview = self.state, self.state.preview
        if preview is None or state.banks > 1 or state.score + preview.total >= state.target:
            return False
        if not preview.certain:
            return True
        try:  # A bank that falls short may still earn another bank, or lower the target.
            with self.run.fork("last bank") as trial:
                trial.apply(Bank())
                return trial.world.one(Progress).stage == "lost"
        except (Refused, SystemFailed):  # The real bank will not happen either, and will say why.
            return False

    def explain(self, entity: Entity) -> Explanation | None:
        """Returns None for what is still on screen but has left the run."""
        return explain(self.run.world, entity) if self.run.world.has(entity, Kind) else None

    def components_of(self, entity: Entity) -> dict[str, Json]:
        return inspect(self.run.world, entity)

    def targets_from(self, entity: Entity, cell: Cell) -> tuple[Cell, ...]:
        return targets_from(self.run.world, entity, cell)

    def target_of(self, level: int) -> int:
        """Returns the target of a level that is still ahead."""
        return announced_target(self.run.world, level)

    def terms(self) -> Terms:
        return terms_of(self.run.world)

    def encounter_of(self, column: int, row: int) -> str | None:
        return encounter_of_dot(self.run.world, column, row)

    def boss_of(self, column: int, row: int) -> str | None:
        return boss_of_dot(self.run.world, column, row)
