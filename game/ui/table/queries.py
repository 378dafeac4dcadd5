"""What the rules would accept and say, asked once for each state."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar, cast

from components.core import Cell
from components.events import HandUpgraded
from game.commands import Buy, Choose, Command, Draft, Pick, Sell, Using, is_mod_command_on
from game.ui.pieces import Piece
from game.ui.session import Session
from game.view.explain import Explanation, Terms
from game.view.trial import Trial, Upshot
from systems.grammar.effect import Choice

T = TypeVar("T")


class Queries:
    """Answers are cached until a show ends, so that no button gives away how it will."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._answers: dict[object, Any] = {}

    def forget(self) -> None:
        self._answers = {}

    def cached(self, question: object, answer: Callable[[], T]) -> T:
        if question not in self._answers:
            self._answers[question] = answer()
        return cast(T, self._answers[question])

    def why_not(self, command: Command) -> str:
        # A mod's command may have fields that cannot be hashed.
        return self.cached(command.as_text(), lambda: self._session.why_not(command))

    @property
    def _legal(self) -> list[Command]:
        return self.cached("legal", lambda: self._session.legal)

    def any_legal(self, command_type: type[Command]) -> bool:
        return self.cached(command_type, lambda: any(isinstance(each, command_type) for each in self._legal))

    def mod_commands_on(self, cell: Cell) -> list[Command]:
        return self.cached(
            ("mods", cell), lambda: [each for each in self._legal if is_mod_command_on(each, cell)]
        )

    def completions(self, draft: Draft) -> list[Draft]:
        """Lists the ways to finish the draft that the rules would accept."""
        return self.cached(draft, lambda: self._completions(draft))

    def _completions(self, draft: Draft) -> list[Draft]:
        listed = self.cached("drafts", lambda: [each for each in map(Draft.of, self._legal) if each])
        merges = [draft._replace(at=cell) for cell in self.twins(draft)]
        return [
            each for each in dict.fromkeys((*listed, *merges, *self._after_a_sale)) if draft.leads_to(each)
        ]

    @property
    def _after_a_sale(self) -> list[Draft]:
        purchases = self._session.purchases_after_a_sale
        return self.cached("after a sale", lambda: [Draft(Buy, buy.offer, buy.at) for buy in purchases()])

    def sale_before(self, draft: Draft) -> Sell | None:
        """A prize makes its own room on a full plot, but a purchase must be sent after a sale."""
        return Sell(at=draft.at) if draft.at and draft in self._after_a_sale else None

    def twins(self, draft: Draft) -> list[Cell]:
        """Lists the cells where an offer or a prize would merge. `legal` omits them for older content."""
        return self.cached(("twins", draft), lambda: self._twins(draft))

    def _twins(self, draft: Draft) -> list[Cell]:
        state = self._session.state
        wares = {Buy: [each.kind for each in state.shop], Pick: [each.kind for each in state.options]}
        kinds = next((kinds for verb, kinds in wares.items() if verb is draft.command_type), [])
        alike = (item.at for item in state.items if item.kind in kinds[draft.position : draft.position + 1])
        return [cell for cell in alike if not self.why_not(draft._replace(at=cell).command())]

    def why_never(self, draft: Draft) -> str:
        """Returns why no choice of cell or face would make the draft legal."""
        if self.completions(draft):
            return ""
        return self.why_not(self.cached(("way", draft), lambda: self._session.first_way(draft.command())))

    def why_no_ending(self, draft: Draft) -> str:
        """Returns why no face or second side would make it legal. `legal` lists only one that does."""
        return self.cached(("ending", draft), lambda: self._why_no_ending(draft.command()))

    def _why_no_ending(self, command: Command) -> str:
        endings = list(self._session.completions(command)) if isinstance(command, Using) else []
        return self.why_not(endings[0] if endings else command) if all(map(self.why_not, endings)) else ""

    def asks(self, draft: Draft) -> tuple[Choice, ...]:
        if isinstance(command := draft.command(), Using):
            return self._session.asks(command)
        return ("face",) if isinstance(command, Choose) else ()

    def trial(self, draft: Draft) -> Trial | None:
        return self.cached(("trial", draft), lambda: self._session.trial(draft.command()))

    def hands_after(self, draft: Draft) -> int | None:
        return self.cached(("hands", draft), lambda: self._session.hands_after(draft.command()))

    def upshot(self, command: Command) -> Upshot | None:
        return self.cached(("upshot", command.as_text()), lambda: self._session.upshot(command))

    def hands_upgraded_by(self, kind: str) -> list[HandUpgraded]:
        return self.cached(("upgraded", kind), lambda: self._session.hands_upgraded_by(kind))

    def explain(self, entity: int) -> Explanation | None:
        return self.cached(entity, lambda: self._session.explain(entity))

    def target_of(self, level: int) -> int:
        return self.cached(("target", level), lambda: self._session.target_of(level))

    @property
    def terms(self) -> Terms:
        return self.cached("terms", self._session.terms)

    def targets_from(self, piece: Piece, cell: Cell) -> Sequence[Cell]:
        return self.cached((piece.id, cell), lambda: self._session.targets_from(piece.id, cell))
