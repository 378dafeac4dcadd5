"""`tumbleplot odds`"""

import re
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from typing import Annotated

from typer import Option

from components.dice import BLANK
from game.advisor.goals import Beat, Contain, Goal, MeanScore
from game.advisor.margins import rounded
from game.advisor.problem import Advice, Problem
from game.advisor.reading import read_problem
from game.cli.bench import Bench
from game.cli.options import Bans, Common, Items, Modifiers
from game.cli.score import Faces
from game.cli.streams import BadInput, print_json, printable, quoted
from game.cli.throws import parse_throw
from game.run import Run
from game.view.plain import Json
from systems.definitions.hands import HandDef
from systems.dice.pool import MOST_DICE
from systems.grammar.english import counted
from systems.hands.table import standing_of
from systems.solver.patterns import Alike, Among, Matching
from systems.solver.splitting import HandRule, HandTable
from systems.store.places import dice as dice_of
from systems.world.content import Content

_MOST_REROLLS = 100


def odds(
    common: Common,
    faces: Faces = None,
    dice: Annotated[
        str | None, Option(metavar="N|KINDS", help="A number of normal dice, or kinds: normal,heavy.")
    ] = None,
    rerolls: Annotated[
        int | None, Option(min=0, max=_MOST_REROLLS, metavar="N", help="Rerolls left.")
    ] = None,
    beat: Annotated[int | None, Option(metavar="N", help="The chance to score more than N.")] = None,
    hand: Annotated[
        str | None, Option(metavar="ID", help="The chance of a hand, as in x_of_a_kind:4.")
    ] = None,
    items: Items = None,
    modifiers: Modifiers = None,
    bans: Bans = None,
) -> None:
    """Odds under best play, and the dice to keep. The mode is Classic unless given."""
    if beat is not None and hand is not None:
        raise BadInput("Give one goal: --beat or --hand, not both.")
    throw = parse_throw(" ".join(faces), blanks=True) if faces else ()
    bench = Bench.of(common, items, modifiers, bans)
    kinds = _kinds(bench, dice, throw)
    bare = replace(bench, items=()).start(kinds)
    problem = _problem(bench, bare, kinds, throw)
    if rerolls is not None:
        problem = replace(problem, rerolls=rerolls)
    goal: Goal = MeanScore() if beat is None else Beat(beat)
    if hand is not None:
        goal = _hand_goal(bench.content, hand)
        wanted = bench.content.get(goal.hand, HandDef)
        if bench.mode.pool not in wanted.pools:  # Dice can contain a hand that this mode does not score.
            only_that = HandRule(wanted.id, wanted.pattern, base=1, mult=Fraction(1))
            _, banned = standing_of(bare.world, wanted)
            problem = replace(
                problem, table=HandTable(() if banned else (only_that,), bends=problem.table.bends)
            )
    from game.advisor.advisor import Advisor  # It loads numpy, which the other commands do without.

    advice = Advisor().advise(problem, goal)
    if common.json:
        move = advice.move
        value, margin = rounded(advice.value, advice.margin)
        reply: Json = {"value": float(value), "exact": advice.exact, "keep": move and move.keep}
        if not advice.exact:
            reply["margin"] = float(margin)
        if move and move.turn:
            reply["turn"] = [{"die": die, "face": face} for die, face in move.turn]
        print_json(reply)
    else:
        lines = [_answer(bench.content, problem, goal, advice), *_instructions(throw, advice)]
        print(printable("\n".join(lines)))


def _kinds(bench: Bench, dice: str | None, throw: Sequence[int]) -> list[str]:
    if dice is None and not throw:
        opening = Run.start(bench.content, bench.options).world
        return [opening.kind(die) for die in dice_of(opening)]
    if dice is None or re.fullmatch(r"\s*[+-]?[0-9]{1,9}\s*", dice):
        count, named = len(throw) if dice is None else int(dice), []
    else:
        named = [bench.content.resolve(name, "die") for name in dice.replace(",", " ").split()]
        count = len(named)
    if not 1 <= count <= MOST_DICE:
        raise BadInput(f"--dice takes 1 to {MOST_DICE} dice, not {count}.")
    if throw and count != len(throw):
        raise BadInput(f"--dice gives {count} dice, but the throw has {len(throw)}.")
    return named or [bench.mode.plain_die] * count


def _problem(bench: Bench, bare: Run, kinds: Sequence[str], throw: Sequence[int]) -> Problem:
    """Items count through weights and bends alone.

    Where a boss holds dice, they are the first that it could hold.
    """
    problem = read_problem(bare)
    for die, face, kind in zip(problem.dice, throw, kinds, strict=False):
        if face == BLANK and BLANK not in die.values:
            raise BadInput(f'"0" is not a face of {bench.content[kind].name}, which has no blank side.')
    equipped = read_problem(bench.start(kinds)) if bench.items else problem
    held = [position for position, die in enumerate(problem.dice) if not die.wild and any(die.values)]
    del held[sum(die.held for die in problem.dice) :]
    dice = (
        replace(die, weights=equipped.dice[n].weights, held=n in held) for n, die in enumerate(problem.dice)
    )
    table = HandTable(problem.table.rules, problem.table.one_hand, equipped.table.bends)
    return replace(
        problem, dice=tuple(dice), faces=tuple(throw) or (None,) * len(kinds), sides=(), table=table
    )


def _hand_goal(content: Content, text: str) -> Contain:
    sized = re.fullmatch(r"(.+):([0-9]{1,9})", text)
    hand = content.get(content.resolve(sized[1] if sized else text, "hand"), HandDef)
    if not sized:
        return Contain(hand.id)
    if not isinstance(hand.pattern, Alike | Among | Matching):
        raise BadInput(f"{quoted(text)}: {hand.name} has only one size, so leave out the number.")
    if not hand.pattern.least <= int(sized[2]) <= MOST_DICE:
        raise BadInput(f"{quoted(text)}: {hand.name} takes {hand.pattern.least} to {MOST_DICE} dice.")
    return Contain(hand.id, int(sized[2]))


def _answer(content: Content, problem: Problem, goal: Goal, advice: Advice) -> str:
    how = f"with {counted(problem.rerolls, 'reroll')}"
    if isinstance(goal, Beat):
        aim = f"to score more than {goal.bar}"
    elif isinstance(goal, Contain):
        aim = f"of {content[goal.hand].name}" + (f" ({goal.least} dice or more)" if goal.least > 1 else "")
    else:
        return f"Mean score {how}: {f'{advice.value:.2f}' if advice.exact else _estimate(advice, 0, '')}"
    if not advice.exact:
        return f"Chance {aim} {how}: {_estimate(advice, 2, '%')}"
    rarely = f", or 1 in {1 / advice.value:,.0f}" if 0 < advice.value < 0.1 else ""
    return f"Chance {aim} {how}: {100 * advice.value:.4g}%{rarely}"


def _estimate(advice: Advice, places: int, unit: str) -> str:
    value, margin = (f"{number.scaleb(places):f}{unit}" for number in rounded(advice.value, advice.margin))
    return f"{value}, give or take {margin} (sampled, as there are too many dice to solve exactly)"


def _instructions(throw: Sequence[int], advice: Advice) -> list[str]:
    if advice.move is None:
        return []
    keep, turn = advice.move.keep, dict(advice.move.turn)
    shown = [str(turn.get(position, face)) for position, face in enumerate(throw)]
    lines = [f"Turn the Wild that shows {throw[position]} to {face}." for position, face in turn.items()]
    if len(keep) in (0, len(throw)):
        return [*lines, "Keep all the dice." if keep else "Reroll all the dice."]
    rest = (face for position, face in enumerate(shown) if position not in keep)
    return [*lines, f"Keep {' '.join(shown[position] for position in keep)}, and reroll {' '.join(rest)}."]
