"""Best play on any sides, die by die. It shares no code with the advisor."""

from collections import Counter
from functools import cache, partial
from itertools import combinations, product
from math import prod

from systems.solver.patterns import count_faces


def over(die, side):
    return die.values[-side], len(die.values) + 1 - side


def showing(die, face, side):
    stays = die.values[side - 1] == face or face not in die.values
    return face, side if stays else die.values.index(face) + 1


def turns(die, face, side, top):
    on_wild_side = side in die.wild_sides
    faces = range(1, top + 1) if not die.held and (die.wild or on_wild_side) else ()
    return {(face, side), *((f, side) if on_wild_side else showing(die, f, side) for f in faces)}


def falls(problem, kept):
    dice = problem.dice
    thrown, found = [n for n, each in enumerate(kept) if each is None], Counter()
    for drawn in product(*(range(1, len(dice[n].values) + 1) for n in thrown)):
        lying = list(kept)
        for n, side in zip(thrown, drawn, strict=True):
            lying[n] = over(dice[n], side) if dice[n].mirror else (dice[n].values[side - 1], side)
        chance = prod(
            dice[n].weights[s - 1] / sum(dice[n].weights) for n, s in zip(thrown, drawn, strict=True)
        )
        seen = [face for die, (face, _) in zip(dice, lying, strict=True) if face and not die.echo]
        echoes = [n for n in thrown if dice[n].echo and seen]
        for copied in product(seen, repeat=len(echoes)) if chance else ():
            final = list(lying)
            for n, face in zip(echoes, copied, strict=True):
                final[n] = showing(dice[n], face, lying[n][1])
            for n in thrown if problem.inverted else ():
                final[n] = over(dice[n], final[n][1])
            found[tuple(final)] += chance / len(seen) ** len(echoes)
    return found


def brute_force(problem, worth):
    """Plays out every turn, keep and fall of dice that are each (face, side), by the rules of a throw."""
    dice = problem.dice
    top = max(6, *(value for die in dice for value in die.values))
    free = [n for n, die in enumerate(dice) if not die.held]
    falls_from = cache(partial(falls, problem))

    @cache
    def after(lying, keep, rerolls):
        if len(keep) < len(dice):
            return throwing(tuple(each if n in keep else None for n, each in enumerate(lying)), rerolls - 1)
        shown = zip(dice, lying, strict=True)
        return worth(count_faces(f for die, (f, side) in shown if f not in die.void and side not in die.worn))

    @cache
    def throwing(kept, rerolls):
        return sum(chance * best(lying, rerolls) for lying, chance in falls_from(kept).items())

    @cache
    def best(lying, rerolls):
        thrown = [
            some for size in range(len(free) + 1 if rerolls else 1) for some in combinations(free, size)
        ]
        keeps = [tuple(n for n in range(len(dice)) if n not in some) for some in thrown]
        turned = product(*(turns(die, *each, top) for die, each in zip(dice, lying, strict=True)))
        return max(after(each, keep, rerolls) for each in turned for keep in keeps)

    start = tuple(None if f is None else (f, s) for f, s in zip(problem.faces, problem.sides, strict=True))

    def of_move(move):
        lying = list(start)
        for n, face in move.turn:
            (lying[n],) = (each for each in turns(dice[n], *start[n], top) if each[0] == face)
        return after(tuple(lying), move.keep, problem.rerolls)

    return (best if problem.thrown else throwing)(start, problem.rerolls), of_move
