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


def permit(world: World, proposal: P) -> P | None:
    """The proposal as the interceptors left it, or None if one refused it."""
    try:
        return world.vet(proposal)
    except Refused as refusal:
        if refusal.by is not None:
            world.add(refusal.by, Preventions(world.of(refusal.by, Preventions).count + 1))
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
        for prevention in behaviour_of(world, source).preventions:
            context = Context(world, source, prevention.shape, prevention.filter)
            if what in prevention.what and prevention.stops(context, subject, cause):
                found.append((prevention.uses is not None, source))
    if found:
        _, source = min(found)
        raise Refused(tr("{name} prevents that.", name=world.definition(source).name), by=source)


def apply_preventions(world: World, proposal: Proposal) -> None:
    """The interceptor that gives `prevents` in content its force."""
    refuse_if_prevented(world, proposal.name, proposal.entity, proposal.cause)
