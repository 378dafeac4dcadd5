"""What a definition looks for in its shape, as guessed from its parts. No item is known by name."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import chain

from systems.grammar.behaviour import Behaviour
from systems.grammar.counts import COUNTERS
from systems.grammar.triggers import TRIGGERS
from systems.world.vocabulary import Vocabulary
from systems.world.world import World

_RELAYING = ("spark", "mimic", "activate")


@dataclass(frozen=True, slots=True)
class Appetite:
    """It wants `nouns`, as in filters or `empty`, with one of `traits`.

    One that `relays` passes sparks on to its targets, or copies their answers. One that `harms` destroys
    them, whether they were bought or not.
    """

    nouns: frozenset[str]
    traits: frozenset[str]
    relays: bool
    harms: bool

    def takes(self, noun: str, traits: Iterable[str] = ()) -> bool:
        if noun == "item" and self.traits and self.traits.isdisjoint(traits):
            return False
        return noun in self.nouns


def appetite_of(world: World, definition: Behaviour) -> Appetite:
    known: dict[str, Appetite] = world.content.derived.setdefault("appetites", {})
    if definition.id not in known:
        known[definition.id] = _read_appetite(world.content.vocabulary, definition)
    return known[definition.id]


def _read_appetite(vocabulary: Vocabulary, definition: Behaviour) -> Appetite:
    """Parts are read by their fields' names, so that a mod's own effects are understood too."""
    parts: list[object] = [*definition.abilities, *definition.effects, *definition.changes]
    parts += [count for part in parts for count in (getattr(part, "each", None), *getattr(part, "when", ()))]
    triggers = (vocabulary[TRIGGERS][ability.trigger] for ability in definition.abilities)
    nouns: set[str | None] = {trigger.subject for trigger in triggers if not trigger.delivered}
    nouns |= {"die" for ability in definition.abilities if ability.about.mentions("in_shape")}
    filters = [definition.filter]
    for part in parts:
        if getattr(part, "on", "targets") == "targets":
            counter = vocabulary[COUNTERS].get(getattr(part, "count", ""))
            nouns |= {getattr(part, "acts_on", None), counter.noun if counter else None}
            if hasattr(part, "touching") or (counter and counter.name == "empty_cells"):
                nouns.add("empty")
            filters += filter(None, (getattr(part, "filter", None), getattr(part, "about", None)))
    nouns |= {each.noun for each in filters}
    traits = (value for each in filters for criterion, value in each.tests if criterion.name == "traits")
    verbs = {effect.do for effect in definition.effects if getattr(effect, "on", "") == "targets"}
    relays = (not verbs.isdisjoint(_RELAYING) and "die" not in nouns) or getattr(definition, "mimics", False)
    harms = not verbs.isdisjoint(("destroy", "destroy_die")) and not definition.filter.mentions("spawned")
    sorts = [sort for sort in ("item", "die", "free", "empty") if sort in nouns]
    return Appetite(
        frozenset(sorts or ("item", "die")), frozenset(chain.from_iterable(traits)), relays, harms
    )
