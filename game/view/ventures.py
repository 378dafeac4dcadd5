"""Views of the dare and of the encounter."""

from fractions import Fraction
from typing import NamedTuple

from components.core import Cell
from components.progress import Stakes
from components.ventures import Dare
from game.view.trial import upshot_of
from systems.definitions.ventures import Choice, DareDef, EncounterDef
from systems.economy.dares import dared_target
from systems.flow.commands import TakeDare
from systems.progress.encounters import chance_to_win, present_encounter, why_closed
from systems.progress.staking import name_stake, staked
from systems.store.errors import Refused, SystemFailed
from systems.store.places import cell_of
from systems.store.tags import parse_template
from systems.world.world import World


class DareView(NamedTuple):
    """`target` is what its level opens with. Once it is taken, that is the level's target as it stands."""

    id: str
    text: str
    target: int
    money: int
    prize: str | None
    taken: bool


class ChoiceView(NamedTuple):
    """`cells` and `kinds` are those of its stake. `chance` is that of its throw.

    `named` is the one thing at stake, if its price speaks of that.
    """

    name: str
    price: str
    reward: str
    cells: tuple[Cell, ...]
    kinds: tuple[str, ...]
    chance: Fraction | None
    closed: str | None
    named: str | None


class EncounterView(NamedTuple):
    id: str
    choices: tuple[ChoiceView, ...]


def view_dare(world: World) -> DareView | None:
    dare = world.one(Dare)
    if dare.kind is None:
        return None
    target = world.one(Stakes).target if dare.taken else _first_target(world)
    money = world.content.get(dare.kind, DareDef).money
    return DareView(dare.kind, world.content.text(dare.kind), target, money, dare.prize, dare.taken)


def _first_target(world: World) -> int:
    """The dare is tried, since it may raise the target again as the first round starts."""
    try:
        return upshot_of(world, TakeDare()).target
    except (Refused, SystemFailed):  # Taking it will say why.
        return dared_target(world)


def view_encounter(world: World) -> EncounterView | None:
    encounter = present_encounter(world)
    if encounter is None:
        return None
    return EncounterView(encounter.id, tuple(_choice(world, encounter, each) for each in encounter.choices))


def _choice(world: World, encounter: EncounterDef, choice: Choice) -> ChoiceView:
    words, things = encounter.words(world.content), staked(world, choice.stake)
    stake = name_stake(world, choice.stake)
    is_named = any(piece.name == "stake" for piece in parse_template(choice.price))
    return ChoiceView(
        choice.name,
        choice.write(choice.price, words, stake),
        choice.write(choice.reward, words, stake),
        tuple(cell for thing in things if (cell := cell_of(world, thing))),
        tuple(map(world.kind, things)),
        chance_to_win(world, choice),
        why_closed(world, encounter, choice),
        world.kind(things[0]) if len(things) == 1 and is_named else None,
    )
