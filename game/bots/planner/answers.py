"""Answers to intents: guesses at a better arrangement, and what each is worth in this round."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from math import log
from random import Random

from components.core import Cell
from components.economy import Wallet
from components.plot import Foreign
from components.progress import Round, Stakes
from game.bots.bot import Commands
from game.bots.intruders import menace
from game.bots.layout import Layout
from game.bots.planner.appraisal import COST_OF_AN_INTRUDER, WORTH_OF_A_DOLLAR
from game.bots.planner.rounds import approximately
from game.run import Json, Run
from game.view.intents import view_intents
from systems.engine.schedule import Phase, run_phase
from systems.flow.usual_play import fair_sample
from systems.flow.usual_round import hide_the_future, play_up_to_the_bank, usual_player
from systems.plot.intents import intents_in_force
from systems.store.errors import Refused
from systems.store.places import beside, dice, free_cells, items, occupant_at, slot_cells
from systems.world.world import World

_BANDS_OF_LUCK = 6
_ROUNDS_TRIED, _MIDDLING_ROUND = (0, 1, 2), (1,)
_FINALISTS = 1
_SWAPS_TRIED = 120
_NUDGES = 5
_COST_OF_A_LOST_ITEM = 0.4
_WORTH_THE_TROUBLE = 0.02


def answer_intents(run: Run, rng: Random, shares: Mapping[Cell, float]) -> Commands:
    """Rearrange the plot if that does better against what is intended for this round."""
    if not (run.world.query(Foreign) or any(intent.cells for intent in view_intents(run.world))):
        return
    best = _worth(run, [])
    for guesses in (_rearrangements(run.world, rng, shares), _nudges(run.world, rng)):
        tried = [(_worth(run, moves), moves) for moves in _likeliest(run, guesses)]
        worth, moves = max(tried, key=lambda each: each[0], default=(best, []))
        if worth > best + _WORTH_THE_TROUBLE:
            best = worth
            yield from moves


def _likeliest(run: Run, guesses: Iterable[list[Json]]) -> list[list[Json]]:
    """One middling round is enough to weed out most guesses."""
    some = [moves for moves in guesses if moves]
    if len(some) > _FINALISTS + 1:
        return sorted(some, key=lambda moves: -_worth(run, moves, _MIDDLING_ROUND))[:_FINALISTS]
    return some


def _rearrangements(world: World, rng: Random, shares: Mapping[Cell, float]) -> Iterator[list[Json]]:
    """Yield layouts that heed the marks, sieges, and the layout that is today's once it has been carried."""
    layout = Layout(world, shares)
    for intent, context in intents_in_force(world):
        layout.heed(intent.cells(context), intent.answer)
    for tries in (_SWAPS_TRIED, _SWAPS_TRIED * 3):
        yield layout.moves_to(layout.improved(rng, tries))
    yield from map(layout.moves_to, layout.sieges())
    back = {to: start for intent in view_intents(world) for start, to in intent.steps}
    if set(back) == set(back.values()):
        yield layout.moves_to({back.get(at, at): piece for at, piece in layout.placement.items()})


def _nudges(world: World, rng: Random) -> Iterator[list[Json]]:
    """Yield single moves of what is marked, and moves of the dice to its side."""
    marked = [at for intent in view_intents(world) for at in intent.cells if occupant_at(world, at)]
    slotted = sorted(slot_cells(world))
    dice_at = [at for at in slotted if occupant_at(world, at) in dice(world)]
    for at in rng.sample(marked, min(len(marked), _NUDGES)):
        to = rng.choice([*free_cells(world), *slotted])
        yield [{"do": "move", "from": at, "to": to}]
    for at in marked[:1]:
        gaps = [cell for cell in beside(at) if cell in slotted and cell not in dice_at]
        spare = [cell for cell in dice_at if cell not in beside(at)]
        yield [{"do": "move", "from": die, "to": gap} for die, gap in zip(spare, gaps, strict=False)]


def _belongings(world: World) -> float:
    owned = sum(not world.has(item, Foreign) for item in items(world))
    money = approximately(world.one(Wallet).money)
    return _COST_OF_A_LOST_ITEM * owned + WORTH_OF_A_DOLLAR * money - COST_OF_AN_INTRUDER * menace(world)


def _worth(run: Run, moves: list[Json], rounds: Sequence[int] = _ROUNDS_TRIED) -> float:
    """Return the logarithm of the share of the target that a round makes, with what is owned afterwards."""
    world, share, kept = run.world, 0.0, 0.0
    with run.fork("answer"):
        try:
            for move in moves:
                run.apply(move)
        except Refused:
            return float("-inf")
        player, lucks = fair_sample(usual_player(world), _BANDS_OF_LUCK)
        for luck in (lucks[band] for band in rounds):
            with world.transaction(keep=False):
                hide_the_future(world, f"answer {luck}")
                before = world.one(Stakes)
                play_up_to_the_bank(world, player, luck)
                world.put(replace(world.one(Round), bar=0))
                run_phase(world, Phase.BANK)
                run_phase(world, Phase.ROUND_END)
                after = world.one(Stakes)
                lacking = approximately(max(1, after.target - before.score))
                share += approximately(after.score - before.score) / lacking
                kept += _belongings(world)
    return log(max(share, 1e-9)) + kept / len(rounds)
