"""Parts of a definition that load and are described, but can never act. Each comes with the key to mend."""

from collections.abc import Iterator
from difflib import get_close_matches

from components.dice import Echo, Mirror, Wild
from components.glass import Fragile
from components.plot import Doomed, Foreign
from components.proposals import Move, Rotate
from systems.definitions.hands import HandDef
from systems.definitions.modes import ModeDef
from systems.definitions.pieces import ConsumableDef, ItemDef, ModifierDef, Rulebook
from systems.engine.command import COMMANDS
from systems.grammar.ability import Ability
from systems.grammar.behaviour import Behaviour, Definition
from systems.grammar.effect import Aimed, Effect, every_effect
from systems.grammar.filters import Filter
from systems.grammar.triggers import TRIGGERS
from systems.progress.targets import TARGET
from systems.words.ruling import AddBoost
from systems.world.content import Content
from systems.world.outcome import USE

Fault = tuple[str, str]

_HOSTS: dict[type, tuple[str, ...]] = {
    **dict.fromkeys((Mirror, Echo, Wild, Fragile), ("die",)),
    Doomed: ("augment", "material", "mark"),
    Foreign: ("item",),
}
_WITH_A_HAND = ("hand", "spark")
_BEFORE_A_LEVEL = ("applied", "world_start", "shop_start", "bought", "refresh", "spent", "sold", "used")
_ASKED_FOR_BY_NAME = {"slot", "augment", "material", "mark", "modifier"}
_EFFECTS_TOO = (Move.name, Rotate.name)
_ONLY_FOR_A_TRIGGER = ("when", "chance", "from_level", "hands", "about", "hears")


def dead_parts(content: Content, identifier: str) -> Iterator[Fault]:
    definition = content.get(identifier, Definition)
    yield from _never_offered(content, definition)
    for need in definition.needs:
        yield from (("needs", message) for message in _in_filter(content, need.filter))
    if isinstance(definition, HandDef):
        yield from _in_hand(definition)
    if not isinstance(definition, Behaviour):
        return
    for component in definition.components:
        if definition.type not in (hosts := _HOSTS.get(type(component), (definition.type,))):
            yield "components", f"{type(component).__name__.lower()} works only on: {', '.join(hosts)}"
    yield from _in_preventions(content, definition)
    if isinstance(definition, ConsumableDef):
        return
    for key in _ONLY_FOR_A_TRIGGER if definition.trigger is None else ():
        if key in definition.model_fields_set:
            yield key, f'"{key}" belongs to a trigger and a body; it does not reach changes, prevents or also'
    for position, ability in enumerate(definition.abilities):
        is_main = position == 0 and definition.trigger is not None
        for key, message in _in_ability(content, definition, ability):
            yield key if is_main else "also", message


def _in_hand(hand: HandDef) -> Iterator[Fault]:
    if not (hand.among or hand.test):
        for key in sorted(hand.model_fields_set & {"least", "most"}):
            yield key, f'"{key}" goes only with "among" or "test"'
    elif hand.most < hand.least:
        yield "most", '"most" is below "least", so no dice can make it'


def _in_preventions(content: Content, definition: Behaviour) -> Iterator[Fault]:
    for what in (what for each in definition.prevents if each.uses is not None for what in each.what):
        if what in content.vocabulary[COMMANDS] and what not in _EFFECTS_TOO:
            yield "prevents", f'a refused command spends no "uses", so "{what}" stays forbidden; try "when"'


def _in_filter(content: Content, filter: Filter | None) -> Iterator[str]:
    if filter is None or filter.noun is not None:
        return
    kinds = [kind for key, value in filter.tests if key.name == "kinds" for kind in value]
    for sort in sorted({content[kind].type for kind in kinds} & _ASKED_FOR_BY_NAME):
        yield f'a filter sees only items and dice unless it is told otherwise; add is = "{sort}"'


def _never_offered(content: Content, definition: Definition) -> Iterator[Fault]:
    """A mod's Python may draw from a pool of its own, so only a near miss counts."""
    drawn = {mode.pool for mode in content.all(ModeDef)}
    for pool in definition.pools:
        for meant in () if pool in drawn else get_close_matches(pool, drawn, 1, 0.7):
            yield "pools", f'no mode draws from the pool "{pool}"; did you mean "{meant}"?'
    is_sold = isinstance(definition, ItemDef) and not drawn.isdisjoint(definition.pools)
    if is_sold and "price" not in definition.model_fields_set:
        yield "name", "it has no price, so shops give it away"


def _in_ability(content: Content, owner: Behaviour, ability: Ability) -> Iterator[Fault]:
    trigger = content.vocabulary[TRIGGERS][ability.trigger]
    if trigger.name == "pulse" and isinstance(owner, Rulebook):
        yield "trigger", 'only what is on the plot is pulsed; try "round_start", whose gains go into the bank'
    if trigger.name == "applied" and not isinstance(owner, ModifierDef):
        yield "trigger", 'only a modifier hears "applied"'
    if isinstance(owner, ItemDef) and (ability.shape or owner.shape).is_self and ability.filter.noun == "die":
        yield "filter", 'with no shape an item targets its own cell, where no die is; add shape = "king 1"'
    if ability.hands and trigger.name not in _WITH_A_HAND:
        yield "hands", '"hands" narrows only the triggers "hand" and "spark"'
    if (ability.about.noun or ability.about.tests) and trigger.subject is None:
        yield "about", f'"{trigger.name}" happens to no one thing, so "about" is ignored; try "filter"'
    chances = [ability.chance, *(effect.chance for effect in (*ability.body, *ability.debuff))]
    if any(chance and chance.base > 1 for chance in chances):
        yield "chance", "a chance runs from 0 to 1: write 0.25 for 25%"
    for key, effects in (("body", ability.body), ("debuff", ability.debuff), ("else", ability.otherwise)):
        for effect in every_effect(effects):
            yield from ((key, message) for message in _in_effect(content, owner, ability, effect))


def _in_effect(content: Content, owner: Behaviour, ability: Ability, effect: Effect) -> Iterator[str]:
    is_guard = isinstance(owner, ModifierDef) and owner.tier is not None
    if is_guard and ability.trigger == "applied" and effect.do in ("target", "banks"):
        yield f'a guard is applied before its level\'s {effect.do} is set; use the trigger "level_start"'
    is_brief = (
        isinstance(effect, AddBoost) and effect.figure == TARGET.name and effect.scope in ("round", "level")
    )
    if is_brief and ability.trigger not in _BEFORE_A_LEVEL:
        yield 'the figure "target" is read only as a level starts; within one, use do = "target"'
    if effect.asks and ability.trigger != USE:
        yield 'only a consumable lets the player choose a face or a side, or an item with trigger = "use"'
    if not isinstance(effect, Aimed):
        return
    if (
        effect.on == "subject"
        and not ability.target
        and content.vocabulary[TRIGGERS][ability.trigger].subject is None
    ):
        yield f'"{ability.trigger}" happens to no one thing, so it has no "subject"'
    if effect.on == "hand" and ability.trigger not in _WITH_A_HAND:
        yield 'on = "hand" needs the trigger "hand" or "spark"'
    if {effect.acts_on, effect.filter_within(ability.filter).noun} == {"item", "die"}:
        sort = "items" if effect.acts_on == "item" else "dice"
        yield f'"{effect.do}" acts only on {sort}, and its filter passes none'
