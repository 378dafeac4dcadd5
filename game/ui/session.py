"""The run that the screens share, with its state read out once for each command."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from functools import partial
from typing import TypeVar

from components.core import Cell, Entity, Kind
from components.events import Event, HandUpgraded
from components.progress import Progress
from game.advisor.background import Background
from game.advisor.counsel import Moment, moment_of
from game.commands import Bank, Buy, Command, Lock, Unlock, Using
from game.run import Json, Run
from game.ui.wording import without_coordinates
from game.view.explain import Explanation, Terms, explain, inspect, targets_from, terms_of
from game.view.preview import Foresight, foresee, groundwork
from game.view.state import RunState, view_outline, with_foresight
from game.view.trial import (
    Trial,
    Upshot,
    buyable_after_sale,
    hands_after,
    hands_upgraded_by,
    purchases_after_a_sale,
    try_on_dice,
    upshot_of,
)
from systems.definitions.worlds import WorldDef
from systems.flow.dispatch import check_command, legal_commands, read_command
from systems.grammar.effect import Choice
from systems.progress.achievements import Judge, judge_for
from systems.progress.encounters import encounter_of_dot
from systems.progress.guards import announced_target
from systems.progress.map_bosses import Position, map_bosses
from systems.store.errors import Refused, SystemFailed
from systems.store.language import tr

LONG_BANK = 400
"""A bank with more events than this takes most of a frame to try."""

T = TypeVar("T")


def _unless_it_fails(trial: Callable[[], T]) -> T | None:
    """A trial that fails shows nothing. The real command will fail too, and will say why."""
    try:
        return trial()
    except (Refused, SystemFailed):
        return None


class Session:
    """The window asks this, and never the run's world, so that only a command can change a run."""

    def __init__(self, run: Run) -> None:
        self.run = run
        self.outline = view_outline(run.world)
        """It is the state without the preview, which is all that a show needs."""
        self._state: RunState | None = None
        self._foresight: Foresight | None = None
        self.is_preview_old = False
        """Whether the preview is the one from before a lock, until `take_foresight` brings the new one."""
        self.unlocked: list[str] = []
        """The run's end opened these dice sets and difficulties."""
        self.achieved: list[str] = []
        """These achievements were earned since the run was taken up."""
        self._legal: list[Command] | None = None
        self._moment: Moment | None = None
        self._is_moment_old = True

    @property
    def state(self) -> RunState:
        """The bank is tried when this is first read, so a throw can leave that until the dice are flying."""
        return self._state or self.take_foresight(foresee(self.run.world))

    def moment(self) -> Moment | None:
        """Returns what the advisor needs to know, which is read once after each command."""
        if self._is_moment_old:
            self._moment, self._is_moment_old = moment_of(self.run, self._moment), False
        return self._moment

    def start_finding_hands(self) -> Background:
        """Finding them can be most of a preview's work, so another thread does it ahead."""
        background = Background()
        if job := _unless_it_fails(partial(groundwork, self.run.world)):
            background.start(partial(_unless_it_fails, job))
        return background

    def is_at(self, state: RunState) -> bool:
        return state is self._state

    def take_foresight(self, foresight: Foresight | None) -> RunState:
        if self._state is None or foresight != self._foresight:
            self._state = with_foresight(self.outline, foresight)
        self._foresight, self.is_preview_old = foresight, False
        return self._state

    @property
    def legal(self) -> list[Command]:
        if self._legal is None:
            self._legal = list(legal_commands(self.run.world))
        return self._legal

    @property
    def world(self) -> WorldDef | None:
        return self.run.content.get(self.outline.world, WorldDef) if self.outline.world else None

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
        last = self._state and self._foresight
        self.outline, self._state, self._legal = view_outline(self.run.world), None, None
        self._is_moment_old = True
        # A lock seldom changes the preview, so no frame is held up to try a long bank again.
        is_long = last is not None and last.events > LONG_BANK
        self.is_preview_old = is_long and isinstance(command, Lock | Unlock) and self.outline.rolled
        if self.is_preview_old:
            self._state = with_foresight(self.outline, last)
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

    def first_way(self, command: Command) -> Command:
        """Returns a use with its first choices made, so that its refusal is not that it lacks them."""
        with suppress(Refused):
            for way in command.ways(self.run.world) if isinstance(command, Using) else ():
                return way if isinstance(way, Command) else next(iter(way), command)
        return command

    def asks(self, use: Using) -> tuple[Choice, ...]:
        """The player makes these choices after the cell, in this order."""
        return use.usable(self.run.world).asks

    def trial(self, command: Command) -> Trial | None:
        return _unless_it_fails(lambda: try_on_dice(self.run.world, command))

    def hands_after(self, command: Command) -> int | None:
        return _unless_it_fails(lambda: hands_after(self.run.world, command))

    def upshot(self, command: Command) -> Upshot | None:
        return _unless_it_fails(lambda: upshot_of(self.run.world, command))

    def hands_upgraded_by(self, kind: str) -> list[HandUpgraded]:
        return _unless_it_fails(lambda: hands_upgraded_by(self.run.world, kind)) or []

    def purchases_after_a_sale(self) -> list[Buy]:
        return purchases_after_a_sale(self.run.world) if self.outline.phase == "shop" else []

    def sale_makes_room(self, cell: Cell, offer: int) -> bool:
        """This tries the sale with the run's own chance, so it is asked only once the player has chosen."""
        return bool(buyable_after_sale(self.run.world, cell, [offer], previewing=False))

    def bank_may_lose(self) -> bool:
        """Tells whether a bank would end the run, or would unless chance steps in."""
        if self.is_preview_old and self.outline.banks <= 1:
            self.take_foresight(foresee(self.run.world))
        state, preview = self.state, self.state.preview
        if preview is None or state.banks > 1 or state.score + preview.total >= state.target:
            return False
        return not preview.certain or bool(_unless_it_fails(self._bank_loses))

    def _bank_loses(self) -> bool:
        """A bank that falls short may still earn another bank, or lower the target."""
        with self.run.fork("last bank") as trial:
            trial.apply(Bank())
            return trial.world.one(Progress).stage == "lost"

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

    def map_bosses(self) -> dict[Position, str | None]:
        return map_bosses(self.run.world)
