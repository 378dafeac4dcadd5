"""What the rules would accept and say, asked once for each state."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, TypeVar, cast

from components.core import Cell
from game.ui.table.scene import Command, Piece, Record
from game.view.explain import Explanation, Terms

if TYPE_CHECKING:
    from game.ui.app import App

T = TypeVar("T")


class Moves:
    """Answers are kept until a show ends, so that no button gives away how it will."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._answers: dict[object, Any] = {}

    def forget(self) -> None:
        self._answers = {}

    def once(self, question: object, answer: Callable[[], T]) -> T:
        if question not in self._answers:
            self._answers[question] = answer()
        return cast(T, self._answers[question])

    def why_not(self, command: Command) -> str:
        return self.once(repr(command), lambda: self._app.session.run.why_not(command) or "")

    def completing(self, start: Record) -> list[Command]:
        """The legal commands that have all these fields."""
        legal = self.once("legal", lambda: self._app.session.legal)
        return self.once((repr(start),), lambda: [each for each in legal if start.items() <= each.items()])

    def why_never(self, start: Command) -> str:
        """Why no choice of cell or face would make this command legal."""
        return "" if self.completing(start) else self.why_not(start)

    def explain(self, entity: int) -> Explanation | None:
        return self.once(entity, lambda: self._app.session.explain(entity))

    def target_of(self, level: int) -> int:
        return self.once(("target", level), lambda: self._app.session.target_of(level))

    @property
    def terms(self) -> Terms:
        return self.once("terms", self._app.session.terms)

    def targets_from(self, piece: Piece, cell: Cell) -> Sequence[Cell]:
        return self.once((piece.id, cell), lambda: self._app.session.targets_from(piece.id, cell))
