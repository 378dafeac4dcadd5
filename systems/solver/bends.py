"""The ways in which the rules of hands can bend. They all combine."""

from dataclasses import dataclass, replace

from components.dice import BLANK, VALUES
from systems.solver.patterns import Among, Counts, Pattern, Straight, count_faces, list_faces

_EVEN = frozenset({2, 4, 6})


@dataclass(frozen=True, slots=True)
class Bends:
    """A straight needs `spared` dice fewer, and may skip `gaps` values.

    A die that shows n counts as `counts_as[n - 1]`, pips and all. With `all_even`, a hand that takes any
    even dice takes odd ones too.
    """

    spared: int = 0
    gaps: int = 0
    counts_as: tuple[int, ...] = VALUES
    all_even: bool = False

    def pattern(self, pattern: Pattern) -> Pattern:
        if isinstance(pattern, Straight) and (self.spared or self.gaps):
            return replace(pattern, spared=self.spared, gaps=self.gaps)
        if isinstance(pattern, Among) and self.all_even and set(pattern.faces) - {8} == _EVEN:
            return replace(pattern, faces=VALUES)
        return pattern

    def face(self, shown: int) -> int:
        """Return what a die that shows this counts as in a hand."""
        return self.counts_as[shown - 1] if shown else BLANK

    def counts(self, shown: Counts) -> Counts:
        return shown if self.counts_as == VALUES else count_faces(map(self.face, list_faces(shown)))


UNBENT = Bends()
