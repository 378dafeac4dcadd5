"""Running totals over any number of runs. They take no more room for a million than for a hundred."""

from collections import Counter, defaultdict
from dataclasses import asdict, dataclass, field
from math import log10

from game.run import Json
from game.simulation.playout import Playout

_MOST_FAILURES_KEPT = 100
_STEPS_A_DECADE = 50


@dataclass
class LevelTotals:
    """`first_bank` counts the times that it fell to one bank, and `pushed` the rounds with a push."""

    reached: int = 0
    lost: int = 0
    first_bank: int = 0
    rounds: int = 0
    pushed: int = 0


@dataclass
class Meetings:
    """Of a boss or a world: how often it was met, how many runs it ended, and how many went on to win."""

    met: int = 0
    ended: int = 0
    wins: int = 0


@dataclass
class ItemTotals:
    """Runs that were offered it, took it, and then won. `in_wins` ended with it on the plot."""

    offered: int = 0
    taken: int = 0
    wins: int = 0
    in_wins: int = 0


class Spread:
    """Many figures of any size, each kept to within 5%."""

    def __init__(self) -> None:
        self._counts: Counter[int] = Counter()

    def add(self, value: int) -> None:
        self._counts[round(log10(max(value, 1)) * _STEPS_A_DECADE)] += 1

    def exponent_at(self, share: float) -> float:
        """The power of ten that this share of the figures do not exceed."""
        left = share * self._counts.total()
        for step in sorted(self._counts):
            left -= self._counts[step]
            if left <= 0:
                return step / _STEPS_A_DECADE
        return 0


@dataclass
class Summary:
    item_ids: frozenset[str]
    runs: int = 0
    wins: int = 0
    errors: int = 0
    level_sum: int = 0
    commands: int = 0
    dares: Counter[str] = field(default_factory=Counter)
    failures: list[Json] = field(default_factory=list)
    levels: defaultdict[int, LevelTotals] = field(default_factory=lambda: defaultdict(LevelTotals))
    bosses: defaultdict[str, Meetings] = field(default_factory=lambda: defaultdict(Meetings))
    worlds: defaultdict[str, Meetings] = field(default_factory=lambda: defaultdict(Meetings))
    items: defaultdict[str, ItemTotals] = field(default_factory=lambda: defaultdict(ItemTotals))
    banks: defaultdict[int, Spread] = field(default_factory=lambda: defaultdict(Spread))
    """By level, what a bank scored on average in each run."""
    targets: defaultdict[int, Spread] = field(default_factory=lambda: defaultdict(Spread))

    @property
    def mean_level(self) -> float:
        return self.level_sum / max(self.runs, 1)

    def add(self, run: Playout) -> None:
        self.runs += 1
        self.wins += run.won
        self.level_sum += run.level
        self.commands += run.commands
        self.dares += run.dares
        if run.error is not None:
            self.errors += 1
            if len(self.failures) < _MOST_FAILURES_KEPT:
                self.failures.append({"seed": run.seed, "error": run.error})
        self._add_levels(run)
        for kind in run.offered & self.item_ids:
            self.items[kind].offered += 1
        for kind in run.taken & self.item_ids:
            self.items[kind].taken += 1
            self.items[kind].wins += run.won
        for kind in run.items if run.won else ():
            self.items[kind].in_wins += 1

    def _add_levels(self, run: Playout) -> None:
        visited = None
        for result in run.results:
            lost, totals = result.score < result.target, self.levels[result.level]
            totals.reached += 1
            totals.lost += lost
            totals.first_bank += result.banks == 1 and not lost
            totals.rounds += result.banks
            totals.pushed += run.pushed[result.level]
            self.banks[result.level].add(result.score // max(result.banks, 1))
            self.targets[result.level].add(result.target)
            if result.guard is not None:
                _meet(self.bosses[result.guard], run.won)
                self.bosses[result.guard].ended += lost
            if result.world is not None:
                if result.world != visited:
                    _meet(self.worlds[result.world], run.won)
                self.worlds[result.world].ended += lost
            visited = result.world

    def as_json(self) -> Json:
        tables: Json = {"bosses": self.bosses, "worlds": self.worlds, "items": self.items}
        return {
            "runs": self.runs,
            "wins": self.wins,
            "errors": self.errors,
            "mean_level": round(self.mean_level, 3),
            "commands": self.commands,
            "dares": {count: self.dares[count] for count in ("offered", "taken", "won")},
            "failures": self.failures,
            "levels": [{"level": level, **asdict(totals)} for level, totals in sorted(self.levels.items())],
            **{name: {kind: asdict(table[kind]) for kind in sorted(table)} for name, table in tables.items()},
        }


def _meet(meetings: Meetings, won: bool) -> None:
    meetings.met += 1
    meetings.wins += won
