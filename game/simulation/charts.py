"""The report's charts, as SVG."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from io import StringIO
from math import sqrt
from typing import Any, NamedTuple
from warnings import catch_warnings

from matplotlib import rc_context
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter, MaxNLocator, PercentFormatter

from game.simulation.summary import Summary
from systems.store.numbers import short_text

_CREAM, _DIM, _LINE = "#fff6e3", "#a79fd0", "#2c2552"
_GOLD, _BLUE, _RED, _GREEN = "#ffc93c", "#3fa9ff", "#ff4f64", "#45dd8b"
_STYLE: Any = {
    "svg.fonttype": "none",
    "svg.hashsalt": "tumbleplot",
    "text.parse_math": False,
    "text.color": _CREAM,
    "font.size": 9,
    "axes.facecolor": "none",
    "axes.edgecolor": _LINE,
    "axes.labelcolor": _DIM,
    "axes.axisbelow": True,
    "axes.grid": True,
    "grid.color": _LINE,
    "xtick.color": _DIM,
    "ytick.color": _DIM,
    "legend.frameon": False,
}


class Rate(NamedTuple):
    name: str
    hits: int
    tries: int

    @property
    def share(self) -> float:
        return self.hits / self.tries

    def bounds(self) -> tuple[float, float]:
        """Wilson's 90% interval."""
        weight = 1.645**2 / self.tries
        middle = self.share + weight / 2
        reach = sqrt(weight * self.share * (1 - self.share) + weight**2 / 4)
        return (middle - reach) / (1 + weight), (middle + reach) / (1 + weight)


@contextmanager
def _chart(out: StringIO, height: float = 3.2) -> Iterator[Axes]:
    # The browser draws the text, so a glyph that the measuring font lacks does no harm.
    with rc_context(_STYLE), catch_warnings(action="ignore"):
        figure = Figure((6.4, height), layout="constrained")
        yield figure.subplots()
        figure.savefig(
            out, format="svg", transparent=True, metadata=dict.fromkeys(("Date", "Creator", "Format", "Type"))
        )


def _inline(out: StringIO) -> str:
    return out.getvalue()[out.getvalue().index("<svg") :]


def _by_level(axes: Axes) -> None:
    axes.set_xlabel("level")
    axes.xaxis.set_major_locator(MaxNLocator(integer=True, steps=[1, 2, 5, 10]))


def survival(summary: Summary) -> str:
    levels = sorted(summary.levels)
    with _chart(out := StringIO()) as axes:
        passed = [(summary.levels[n].reached - summary.levels[n].lost) / summary.runs for n in levels]
        axes.fill_between([0, *levels], [1, *passed], color=_GREEN, alpha=0.15)
        axes.plot([0, *levels], [1, *passed], color=_GREEN, label="still going")
        axes.bar(
            levels, [summary.levels[n].lost / summary.runs for n in levels], color=_RED, label="lost here"
        )
        axes.yaxis.set_major_formatter(PercentFormatter(1))
        axes.legend()
        _by_level(axes)
    return _inline(out)


def scores(summary: Summary) -> str:
    levels = sorted(summary.levels)
    low, middle, high = ([summary.banks[n].exponent_at(share) for n in levels] for share in (0.1, 0.5, 0.9))
    with _chart(out := StringIO()) as axes:
        axes.fill_between(levels, low, high, color=_GOLD, alpha=0.15, label="8 runs in 10")
        axes.plot(levels, middle, color=_GOLD, marker=".", label="median bank")
        targets = [summary.targets[n].exponent_at(0.5) for n in levels]
        axes.plot(levels, targets, color=_RED, marker=".", label="median target")
        axes.yaxis.set_major_locator(MaxNLocator(integer=True, min_n_ticks=1))
        axes.yaxis.set_major_formatter(FuncFormatter(lambda power, _: short_text(10 ** max(0, round(power)))))
        axes.legend()
        _by_level(axes)
    return _inline(out)


def habits(summary: Summary) -> str:
    levels = sorted(summary.levels)
    totals = [summary.levels[n] for n in levels]
    with _chart(out := StringIO()) as axes:
        axes.plot(
            levels, [t.pushed / max(t.rounds, 1) for t in totals], color=_BLUE, label="rounds with a push"
        )
        axes.plot(
            levels, [t.first_bank / t.reached for t in totals], color=_GOLD, label="won by the first bank"
        )
        axes.set_ylim(0, 1)
        axes.yaxis.set_major_formatter(PercentFormatter(1))
        axes.legend()
        _by_level(axes)
    return _inline(out)


def rates(entries: Sequence[Rate], usual: float, label: str, *, high_is_good: bool) -> str:
    """One row each, with its interval, against a line for all of them together."""
    rows = sorted(entries, key=lambda rate: (rate.share, rate.name))
    with _chart(out := StringIO(), 0.9 + 0.19 * len(rows)) as axes:
        colours = [_GREEN if (rate.share >= usual) == high_is_good else _RED for rate in rows]
        places, bounds = range(len(rows)), [rate.bounds() for rate in rows]
        axes.hlines(
            places, [low for low, _ in bounds], [high for _, high in bounds], colors=colours, alpha=0.4
        )
        axes.scatter([rate.share for rate in rows], places, c=colours, s=18, zorder=3)
        axes.axvline(usual, color=_CREAM, linestyle=":", linewidth=1)
        axes.set_yticks(places, [f"{rate.name[:40]} ({rate.tries})" for rate in rows], color=_CREAM)
        axes.set_ylim(-1, len(rows))
        axes.set_xlabel(label)
        axes.xaxis.set_major_formatter(PercentFormatter(1, decimals=0))
        axes.tick_params(labeltop=len(rows) > 30)
    return _inline(out)
