"""Puts a forecast together from its series. The first gives a figure at once, and the rest make it exact."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from game.ui.forecasts.worker import Request
from game.view.worth import Forecast, UsualRoundAfter, Worth

AS_IT_IS = UsualRoundAfter()


class Estimates:
    def __init__(self, answers: Mapping[Request, Worth | None]) -> None:
        self._answers = answers

    def later_series(self, question: UsualRoundAfter) -> Iterator[UsualRoundAfter]:
        """Yield what else must be asked. That is known once the first series is in."""
        first = self._answers.get(question)
        return (replace(question, series=series) for series in range(1, first.series if first else 0))

    def exact(self, question: UsualRoundAfter) -> Forecast | None:
        """Return what the protocol's `forecast` would, once every series is in."""
        told = [self._answers.get(each) for each in (question, *self.later_series(question))]
        return Forecast.pooled([each.forecast for each in told if each]) if all(told) else None

    def best(self, question: UsualRoundAfter) -> Worth | None:
        """Until it is exact, the change that the first series shows is applied to the plot's exact figure."""
        first, first_now = self._answers.get(question), self._answers.get(AS_IT_IS)
        if not (first and first_now):
            return None
        if exact := self.exact(question):
            return first._replace(forecast=exact)
        now, rough = self.exact(AS_IT_IS), first_now.forecast.mean
        if not (now and rough):
            return first
        return first._replace(forecast=Forecast(*(figure * now.mean // rough for figure in first.forecast)))
