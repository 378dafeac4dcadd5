"""Asking before doing: mechanics put proposals to the interceptors."""

from typing import TypeVar

from components.core import Entity
from components.events import Prevented
from components.plot import Preventions
from components.proposals import Proposal
from systems.grammar.behaviour import behaviour_of
from systems.grammar.context import Context
from systems.store.errors import Refused
from systems.store.language import tr
from systems.store.places import cell_of
from systems.world.world import World

P = TypeVar("P", bound=Proposal)


class _Prevented(Refused):
    """The prevention at this `position` among those of `by` refuses it."""

    def __init__(self, reason: str, by: Entity, position: int) -> None:
        super().__init__(reason, by)
        self.position = position


def _uses_spent(world: World, source: Entity) -> tuple[int, ...]:
    """Return how often each of its preventions has acted."""
    spent, number = world.of(source, Preventions), len(behaviour_of(world, source).preventions)
    return (spent.count,) if number == 1 else (*spent.each, *[0] * number)[:number]


def _spend_a_use(world: World, source: Entity, refusal: Refused) -> None:
    spent = world.of(source, Preventions)
    each = list(spent.each)
    if isinstance(refusal, _Prevented) and len(uses := _uses_spent(world, source)) > 1:
        each = list(uses)
        each[refusal.position] += 1
    world.add(source, Preventions(spent.count + 1, tuple(each)))


def permit(world: World, proposal: P) -> P | None:
    """The proposal as the interceptors left it, or None if one refused it."""
    try:
        return world.vet(proposal)
    except Refused as refusal:
        if refusal.by is not None:
            _spend_a_use(world, refusal.by, refusal)
        entity = proposal.entity
        world.emit(Prevented(entity, world.kind(entity), cell_of(world, entity), proposal.name, str(refusal)))
        return None


def is_opposed(world: World, kind: type[Proposal]) -> bool:
    """Whether anything could alter or refuse such a proposal. If not, the commonest ones need not be made."""
    hooks = world.interceptors[kind]
    return (
        len(hooks) != 1
        or hooks[0].function is not apply_preventions
        or f"prevents {kind.name}" in world.index
    )


def refuse_if_prevented(world: World, what: str, subject: Entity | None, cause: Entity | None = None) -> None:
    """Raise `Refused` if some definition's `prevents` covers this. Limited ones are used up last."""
    key = f"prevents {what}"
    if key not in world.index:
        return
    found = []
    for source in world.sources_near(key, subject):
        used = _uses_spent(world, source)
        for position, prevention in enumerate(behaviour_of(world, source).preventions):
            context = Context(world, source, prevention.shape, prevention.filter)
            if what in prevention.what and prevention.stops(context, subject, cause, used[position]):
                found.append((prevention.uses is not None, source, position))
    if found:
        _, source, position = min(found)
        raise _Prevented(tr("{name} prevents that.", name=world.definition(source).name), source, position)


def apply_preventions(world: World, proposal: Proposal) -> None:
    """The interceptor that gives `prevents` in content its force."""
    refuse_if_prevented(world, proposal.name, proposal.entity, proposal.cause)
