"""A plain way to play the dice, and a small, fixed sample of luck that is fair to every die.

Dice are known here by their age, never by their cells, so that moving one does not change its luck. Two
plots are then compared on the same throws.
"""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from typing import Literal, NamedTuple

from components.dice import BLANK, FACES, VALUES, Sides
from systems.solver.patterns import count_faces
from systems.solver.splitting import HandTable
from systems.store.chance import Draws
from systems.store.numbers import whole

Faces = tuple[int, ...]
Choice = Literal["push", "bank"] | frozenset[int]
"""A set holds the dice to keep for a reroll."""

_SCALE = 1 << 30
_CANDIDATES_A_ROUND = 10
_PILOT_ROUNDS = 40
_SHARE_WORTH_PUSHING = Fraction(3, 10)
MOST_THROWS = 8


class Turn(NamedTuple):
    """This is all that the plain player looks at. A die that counts for nothing shows 0."""

    faces: Faces
    rerolls: int
    bar: int
    pushes: int


@dataclass(frozen=True)
class UsualPlayer:
    """It keeps what matches, and pushes once if its hands are weak and it has two rerolls to beat them with.

    `edges` are the running totals of each die's weights. Hands of `least` to `most` are worth a push.
    """

    table: HandTable
    edges: tuple[tuple[int, ...], ...]
    sides: tuple[Sides, ...]
    rerolls: int
    must_push: bool
    least: int
    most: int = 0

    def choose(self, turn: Turn) -> Choice:
        hands = self.table.split(count_faces(turn.faces))
        score = sum(hand.score for hand in hands)
        if (
            not turn.pushes
            and score >= max(1, self.least)
            and (self.must_push or (turn.rerolls > 1 and score <= self.most))
        ):
            return "push"
        counted = self._counted(turn.faces)
        keep = _dice_showing(counted, [face for hand in hands if len(hand.faces) > 1 for face in hand.faces])
        if len(keep) == len(turn.faces):
            if score > turn.bar and (turn.pushes or not self.must_push):
                return "bank"
            commonest = max(counted, key=lambda face: (counted.count(face), face))
            keep = frozenset(die for die, face in enumerate(counted[:-1]) if face == commonest)
        return keep if turn.rerolls else "bank"

    def _counted(self, faces: Faces) -> Faces:
        bends = self.table.bends
        return faces if bends.counts_as == VALUES else tuple(map(bends.face, faces))

    def _throw(self, luck: int, throw: int, before: Faces, keep: frozenset[int]) -> Faces:
        """Throw the dice that are not kept, and turn each wild side to the commonest face."""
        faces, wilds = list(before), []
        for die, sides in enumerate(self.sides):
            if die not in keep:
                side = lucky_side(luck, throw, die, self.edges[die])
                faces[die] = sides.values[side - 1]
                if side in sides.wild:
                    wilds.append(die)
        for die in wilds:
            others = faces[:die] + faces[die + 1 :]
            faces[die] = max({FACES[-1], *others} - {BLANK}, key=lambda face: (others.count(face), face))
        return tuple(faces)

    def _imagine(self, luck: int) -> tuple[int, list[int]]:
        """Play a round with bare dice. Return its score, and each die once for every time that it sparks."""
        faces, keep = (0,) * len(self.edges), frozenset[int]()
        rerolls, bar, pushes, pot = self.rerolls, 0, 0, 0
        sparks: list[int] = []
        for throw in range(MOST_THROWS):
            faces = self._throw(luck, throw, faces, keep)
            choice = self.choose(Turn(faces, rerolls, bar, pushes))
            if isinstance(choice, frozenset):
                keep, rerolls = choice, rerolls - 1
                continue
            hands = self.table.split(count_faces(faces))
            score, best = (
                sum(hand.score for hand in hands),
                next((h.faces for h in hands if len(h.faces) > 1), ()),
            )
            if score <= bar:
                return 0, []
            pot, sparks = pot + score, [*sparks, *_dice_showing(self._counted(faces), best)]
            if choice == "bank":
                break
            keep, bar, pushes = frozenset(), score, 1
        return pot, sparks


def _dice_showing(faces: Faces, wanted: Iterable[int]) -> frozenset[int]:
    left, found = list(wanted), []
    for die, face in enumerate(faces):
        if face in left:
            left.remove(face)
            found.append(die)
    return frozenset(found)


@lru_cache(maxsize=1 << 16)
def _draw(luck: int, throw: int, die: int) -> int:
    return Draws("usual", luck, throw, die).below(_SCALE)


def lucky_side(luck: int, throw: int, die: int, edges: Sequence[int]) -> int:
    return bisect_right(edges, _draw(luck, throw, die) * edges[-1] // _SCALE) + 1


@lru_cache(maxsize=256)
def fair_sample(player: UsualPlayer, rounds: int, series: int = 0) -> tuple[UsualPlayer, tuple[int, ...]]:
    """Return the player, told which hands are weak, and the luck of so many rounds, best first.

    A handful of rounds drawn blindly would favour some dice, and so some cells. These span the scores evenly
    from worst to best, and within each band take the round that best evens out how often each die sparks.
    Each `series` has luck of its own.
    """
    cautious = replace(player, must_push=False)
    finals = sorted(cautious._imagine(-number)[0] for number in range(1, _PILOT_ROUNDS + 1))
    player = replace(player, most=finals[whole(_PILOT_ROUNDS * _SHARE_WORTH_PUSHING)])
    count = rounds * _CANDIDATES_A_ROUND
    first = series * count
    played = sorted((*player._imagine(luck), luck) for luck in range(first, first + count))
    totals: Counter[int] = Counter()
    chosen = []
    for band in reversed(range(rounds)):
        candidates = played[band * _CANDIDATES_A_ROUND : (band + 1) * _CANDIDATES_A_ROUND]
        typical = candidates[2:-2]
        _, sparks, luck = min(typical, key=lambda each: _spread(totals + Counter(each[1]), len(player.edges)))
        totals.update(sparks)
        chosen.append(luck)
    return player, tuple(chosen)


def _spread(counts: Counter[int], dice: int) -> int:
    return dice * sum(count * count for count in counts.values()) - counts.total() ** 2
