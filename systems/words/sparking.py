"""The effect, filter keys and counts that have to do with sparks."""

from dataclasses import replace

from components.core import Entity
from components.dice import Die
from components.hands import Hand
from components.plot import Activations
from systems.engine.activation import CELL_LIMIT, abilities_on
from systems.engine.registrar import Registrar
from systems.grammar.amounts import ONE, Steady
from systems.grammar.context import Context, Words
from systems.grammar.counts import Count, Counter
from systems.grammar.effect import Aimed
from systems.grammar.english import times_text
from systems.grammar.filters import Filter, Viewpoint
from systems.hands.playing import current_hands
from systems.plot.sparks import SPARK, hears_sparks, spark, sparking_dice, sparks_of
from systems.store.numbers import whole
from systems.store.places import cell_of
from systems.words.flags import flag
from systems.words.scoring import count_of, per
from systems.world.areas import area_of
from systems.world.outcome import Signal


class PassSpark(Aimed):
    """Sparks items, or makes dice spark the items beside them, `times` over and that again for `each`.

    In answer to a spark it passes that one on, with its die and its hand, but never to anything that it has
    already passed through. At any other time the spark is that of the best hand on the table.
    """

    times: Steady = ONE
    each: Count | None = None

    def filter_within(self, inherited: Filter) -> Filter:
        """Unless it asks for dice, it means items."""
        found = super().filter_within(inherited)
        return found if found.noun or self.on != "targets" else replace(found, noun="item")

    def suits(self, context: Context, target: Entity) -> bool:
        if context.world.has(target, Die):
            return True
        return target not in context.signal.path and hears_sparks(context.world, target)

    def act(self, context: Context, target: Entity) -> Entity | None:
        world, holder = context.world, context.holder
        times = min(whole(self.times.times(context.level) * count_of(self.each, context)), CELL_LIMIT)
        (die, hand), path = _spark_in_hand(context), (*context.signal.path, holder)
        if world.has(target, Die):
            heard = [heard for _ in range(times) for heard in sparks_of(world, target, hand, path)]
            return target if any(heard) else None
        return (
            target
            if spark(world, target, Signal(SPARK, die, context.at, holder, hand, path=path), times)
            else None
        )

    def describe(self, words: Words) -> str:
        times, whom = self.times.times(words.level), self.whom(words)
        often = "" if times == 1 else f" {times_text(times)}"
        sends = self.filter_within(words.filter).noun == "die" or self.on in ("subject", "hand")
        return per(
            f"makes {whom} <spark>spark</spark>{often}" if sends else f"<spark>sparks</spark> {whom}{often}",
            self.each,
            words,
        )


def _spark_in_hand(context: Context) -> tuple[Entity | None, Hand | None]:
    if context.signal.trigger == SPARK:
        return context.signal.subject, context.signal.hand
    hands = current_hands(context.world)
    best = next((hand for hand in hands if len(hand.dice) > 1), hands[0] if hands else None)
    return (None, None) if best is None else (best.dice[0], best)


def _is_sparking(viewer: Viewpoint, entity: Entity) -> bool:
    return entity in sparking_dice(viewer.world, current_hands(viewer.world))


def _listens(viewer: Viewpoint, entity: Entity) -> bool:
    return hears_sparks(viewer.world, entity)


def _is_in_shape(viewer: Viewpoint, entity: Entity) -> bool:
    return cell_of(viewer.world, entity) in area_of(viewer.world, viewer.source).members


def _sparks_heard(context: Context, count: Count) -> int:
    world = context.world
    return sum(
        times
        for thing in count.selected(context, "item")
        for position, times in enumerate(world.of(thing, Activations).counts)
        if position in abilities_on(world, thing, SPARK)
    )


def register(game: Registrar) -> None:
    game.effect("spark", PassSpark)
    game.filter(
        flag(
            "sparking",
            _is_sparking,
            "<spark>sparking</spark> {}",
            "non-<spark>sparking</spark> {}",
            "A die that sparks with these hands.",
        ),
        flag(
            "hears_sparks",
            _listens,
            "{} that hears <spark>sparks</spark>",
            "{} that ignores <spark>sparks</spark>",
            "It has a spark ability.",
        ),
        flag(
            "in_shape",
            _is_in_shape,
            "{} in its shape",
            "{} outside its shape",
            "It stands in the asker's shape.",
        ),
    )
    game.counter(
        Counter(
            "sparks",
            _sparks_heard,
            "<spark>spark</spark> answered by {it} this round",
            "<spark>sparks</spark> answered by {it} this round",
            "How many sparks the selected items have answered this round, the present one included.",
            "item",
        )
    )
