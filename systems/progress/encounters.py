"""Encounters: which one a world holds, whether a choice is open, and what comes of it."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from components import events as told
from components.core import Entity, Number, Seed
from components.dice import FACES, Die, Sides, Weights
from components.economy import Option, Wallet
from components.events import Event
from components.progress import Progress, Route
from components.ventures import EncounterEnded
from systems.definitions.needs import run_context
from systems.definitions.rules import difficulty_of, mode_of
from systems.definitions.ventures import Choice, EncounterDef
from systems.dice.faces import values_of
from systems.engine.activation import delete_whole, resolve
from systems.engine.gains import pay
from systems.engine.registrar import Registrar
from systems.engine.spawning import spawn_defined
from systems.grammar.context import Context
from systems.grammar.counts import all_hold, describe_conditions
from systems.grammar.effect import Body, run_body
from systems.progress.staking import name_stake, staked
from systems.shapes import ALL
from systems.store.chance import Draws
from systems.store.language import reads_english, tr, tr_later
from systems.store.tags import read_tags
from systems.world.world import World

_LACKS = {
    "item": tr_later("You have no item to offer."),
    "die": tr_later("You cannot spare your last die."),
    "row": tr_later("Your plot is too small to spare that row."),
}


def encounter_of_dot(world: World, column: int, row: int) -> str | None:
    """The encounter that the map shows for a dot. It depends on no stream, so looking changes nothing.

    A world's own come first. The rest are dealt out among the columns, so that no route meets one twice.
    """
    mode, difficulty = mode_of(world), difficulty_of(world)
    if mode.encounter_step is None or difficulty is None or column == 0:
        return None
    place, known = world.one(Route).columns[column][row].world, world.content.all(EncounterDef, mode.pool)
    order = Draws(world.one(Seed).text, "map encounters").sample(known, len(known))
    roaming = [each for each in order if not each.worlds]
    hand = roaming[(column - 1) % difficulty.worlds :: difficulty.worlds] or roaming
    fitting = [each for each in order if place in each.worlds] or hand
    return fitting[row % len(fitting)].id if fitting else None


def encounter_due(world: World) -> str | None:
    """The encounter that follows the level just won."""
    mode, route = mode_of(world), world.one(Route)
    is_due = route.world and mode.step_of(world.one(Progress).level) == mode.encounter_step
    return encounter_of_dot(world, *route.position) if is_due else None


def lay_out_choices(world: World, kind: str) -> None:
    """Each choice is an option of the pick, and has the encounter as its kind."""
    for _ in world.content.get(kind, EncounterDef).choices:
        world.spawn(Option(kind))


def present_encounter(world: World) -> EncounterDef | None:
    offered = (world.content[option.kind] for _, option in world.query(Option))
    return next((each for each in offered if isinstance(each, EncounterDef)), None)


def why_closed(world: World, encounter: EncounterDef, choice: Choice) -> str | None:
    if choice.costs > max(0, money := world.one(Wallet).money):
        return tr("That costs ${price}, and you have ${money}.", price=choice.costs, money=money)
    if choice.stake and not staked(world, choice.stake):
        return tr(_LACKS[choice.stake.partition("_")[2]])
    if not all_hold(choice.when, run_context(world)):
        when = read_tags(describe_conditions(choice.when, encounter.words(world.content)))
        return f"You can choose that only {when}." if reads_english() else tr("You cannot choose that now.")
    return None


def _thrown_die(world: World, choice: Choice) -> tuple[Sequence[int], Sequence[Number]]:
    """Return the values and the weights of its sides. A wild side counts as the die's highest."""
    die = next((each for each in staked(world, choice.stake) if world.has(each, Die)), None)
    if die is None:
        return FACES, [1] * len(FACES)
    values, wild = values_of(world, die), world.of(die, Sides).wild
    best = [max(values) if side in wild else value for side, value in enumerate(values, 1)]
    return best, world.of(die, Weights).values


def chance_to_win(world: World, choice: Choice) -> Fraction | None:
    if choice.throw is None:
        return None
    values, weights = _thrown_die(world, choice)
    winning = (w for value, w in zip(values, weights, strict=True) if value >= choice.throw.at_least)
    return Fraction(sum(winning)) / sum(weights)


def make_choice(world: World, encounter: EncounterDef, position: int) -> None:
    choice, money = encounter.choices[position], world.one(Wallet).money
    stake, stake_name = staked(world, choice.stake), name_stake(world, choice.stake)
    face, won, takes, gives, after = None, None, choice.takes, choice.gives, choice.after
    if choice.throw:
        values, weights = _thrown_die(world, choice)
        face = values[world.draws("encounters").weighted(weights)]
        won = face >= choice.throw.at_least
        if not won:
            takes, gives, after = (*takes, *choice.throw.loses), (), choice.throw.after
    pay(world, -choice.costs, encounter.id)
    taken, given = _run(world, encounter, takes, stake), _run(world, encounter, gives, stake)
    ended = EncounterEnded(
        encounter.id,
        position,
        choice.write(after, encounter.words(world.content), stake_name),
        face,
        won,
        money=world.one(Wallet).money - money,
        lost=tuple(_lost((*taken, *given))),
        burdens=tuple(event.kind for event in taken if isinstance(event, told.ModifierApplied)),
        gained=tuple(_gained(world, given)),
        changed=_changed((*taken, *given)),
    )
    world.emit(ended)


def _run(world: World, encounter: EncounterDef, body: Body, stake: tuple[Entity, ...]) -> list[Event]:
    first, source = len(world.outcome.events), spawn_defined(world, encounter.id)
    run_body(body, Context(world, source, ALL, encounter.filter, stake=stake))
    resolve(world)
    delete_whole(world, source)
    return world.outcome.events[first:]


def _lost(events: Sequence[Event]) -> Iterator[str]:
    for event in events:
        if isinstance(event, told.Destroyed | told.SlotDestroyed):
            yield event.kind
        elif isinstance(event, told.Transformed):
            yield event.was


def _gained(world: World, events: Sequence[Event]) -> Iterator[str]:
    """Whatever is acquired has an event of its own as well, but for a consumable."""
    for event in events:
        match event:
            case told.Created() | told.Transformed() | told.SlotMade() | told.ModifierApplied():
                yield event.kind
            case told.Acquired() if world.content[event.kind].type == "consumable":
                yield event.kind
            case told.HandUpgraded():
                yield event.hand


def _changed(events: Sequence[Event]) -> tuple[str, ...]:
    changes = (event for event in events if isinstance(event, told.Levelled | told.Forged | told.Augmented))
    return tuple({event.entity: event.kind for event in changes}.values())


def register(game: Registrar) -> None:
    game.event(EncounterEnded)
