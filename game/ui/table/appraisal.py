"""What the plot, the thing in hand and a bank are worth, as far as the forecaster has answered."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from components.core import Cell
from game.commands import Command, Draft, Merge, MoveCommand, RotateCommand, between
from game.ui.forecasts.estimates import AS_IT_IS, Estimates
from game.ui.forecasts.worker import FreshPreview, Request
from game.ui.services import Services
from game.ui.table.grip import Grip
from game.ui.table.scene import Scene
from game.view.worth import BankNow, Forecast, Question, UsualRoundAfter, Worth

_BANK = BankNow()


class Placing(NamedTuple):
    """What comes of putting the thing in hand on a slot, and then turning it so many times."""

    worth: Worth
    turns: int


class Appraisal:
    def __init__(self, services: Services, scene: Scene, grip: Grip) -> None:
        self._services, self._scene, self._grip = services, scene, grip
        self._held: object = None
        self._news: object = None
        """The figures and the questions are made again only when this changes."""
        self._wanted: list[Question] = []
        self._ways: dict[Cell, list[UsualRoundAfter]] = {}
        """The ways to put the thing in hand on each slot: as it faces now, and after each turn."""
        self.usual: Forecast | None = None
        """It is the last one known, so that it does not blink after each move."""
        self.placings: dict[Cell, Placing] = {}
        self.unforged: Forecast | None = None
        self.forgings: dict[Draft, Forecast] = {}
        """The round after each way to finish what is on the bench. Once dice are out, it is this round."""
        self.bank_range: tuple[int, int] | None = None
        """The least and the most that a bank may score. It is None until that is known."""

    @property
    def forecasting(self) -> bool:
        scene = self._scene
        return self._services.settings.show_forecast and scene.phase != "tally" and not scene.rolled

    @property
    def _forging(self) -> bool:
        return self._services.settings.show_forecast and bool(self._grip.aim and self._grip.aim.forges)

    def update(self, pointed: Cell | None, *first: Request) -> None:
        """The requests in `first` go to the forecaster ahead of the appraisal's own."""
        session, forecaster = self._services.session, self._services.forecaster
        if not session.is_at(self._scene.state):  # A show is playing, and no figure may give its end away.
            self.placings, self._news = {}, None
            return
        self._follow_grip()
        if session.is_preview_old:
            first = FreshPreview(), *first
        forecaster.ask(session, [*first, *self._wanted])
        settings, answers = self._services.settings, forecaster.answers
        news = self._held, pointed, len(answers), settings.show_forecast, settings.show_preview
        if news != self._news:
            self._news = news
            self._take_in(answers)
            self._wanted = self._questions(pointed, Estimates(answers))
            forecaster.ask(session, [*first, *self._wanted])

    def _take_in(self, answers: Mapping[Request, Worth | None]) -> None:
        known, preview = Estimates(answers), self._scene.state.preview
        forgings = self._ways_to_forge().items()
        self.forgings = {draft: told for draft, way in forgings if (told := known.exact(way))}
        self.unforged = known.exact(AS_IT_IS)
        is_refused = AS_IT_IS in answers and not answers[AS_IT_IS]
        if self.unforged or is_refused or preview:
            self.usual = None if preview else self.unforged
        self.placings = {}
        for cell, ways in self._ways.items() if self.unforged else ():
            found = [Placing(worth, turns) for turns, way in enumerate(ways) if (worth := known.best(way))]
            if found:
                self.placings[cell] = max(found, key=lambda placing: placing.worth.forecast.mean)
        self.bank_range = None
        if preview and preview.certain:
            self.bank_range = preview.total, preview.total
        elif preview and (luck := answers.get(_BANK)):
            # The preview's total is no end of the range, since it leaves out picks that are sure to be made.
            self.bank_range = luck.forecast.low, luck.forecast.high

    def _questions(self, pointed: Cell | None, known: Estimates) -> list[Question]:
        bench = [AS_IT_IS, *self._ways_to_forge().values()] if self._forging else []
        questions: list[Question] = [each for way in bench for each in (way, *known.later_series(way))]
        if preview := self._scene.state.preview:
            return questions + [_BANK] * (self._services.settings.show_preview and not preview.certain)
        return [*questions, *self._about_placings(pointed, known)] if self.forecasting else questions

    def _about_placings(self, pointed: Cell | None, known: Estimates) -> Iterator[UsualRoundAfter]:
        """The slot under the pointer comes first. Every slot has a rough figure before any is made exact."""
        yield from (AS_IT_IS, *known.later_series(AS_IT_IS))
        others = [ways for cell, ways in self._ways.items() if cell != pointed]
        yield from self._ways.get(pointed, []) if pointed else []
        yield from (ways[0] for ways in others)
        yield from (way for ways in others for way in ways[1:])
        for cell in sorted(self.placings, key=lambda cell: cell != pointed):
            yield from known.later_series(self._ways[cell][self.placings[cell].turns])

    def _ways_to_forge(self) -> dict[Draft, UsualRoundAfter]:
        if not (self._forging and (aim := self._grip.aim)):
            return {}
        drafts = [aim.draft] * (aim.step is None) + [draft for _, draft in aim.endings]
        return {draft: UsualRoundAfter((draft.command().as_text(),)) for draft in drafts}

    def _follow_grip(self) -> None:
        held = self._grip.aim, self._grip.piece, id(self._scene.state), self.forecasting
        if held != self._held:
            self._held, self._ways = held, self._ways_to_place() if self.forecasting else {}

    def _ways_to_place(self) -> dict[Cell, list[UsualRoundAfter]]:
        grip, aims = self._grip, self._services.art.aims
        if aim := grip.aim:
            turns = aim.places and aims(aim.kind) and self._services.art.type(aim.kind) == "item"
            return {
                cell: _ways(grip.commands_for(aim.at(cell)), cell, turns and cell not in aim.twins)
                for cell in sorted(aim.cells, key=lambda cell: cell[::-1])
            }
        if not (piece := grip.piece):
            return {}
        twins = {at for at, other in self._scene.occupants().items() if other.kind == piece.kind}
        ways = {}
        for cell in self._scene.slots.keys() - {piece.at}:
            merges = cell in twins and grip.would_merge(piece, cell)
            command = between(Merge if merges else MoveCommand, piece.at, cell)
            ways[cell] = _ways([command], cell, piece.sort == "item" and aims(piece.kind) and not merges)
        return ways


def _ways(commands: list[Command], cell: Cell, turns: bool) -> list[UsualRoundAfter]:
    put, turn = [each.as_text() for each in commands], RotateCommand(at=cell).as_text()
    return [UsualRoundAfter((*put, *[turn] * times)) for times in range(4 if turns else 1)]
