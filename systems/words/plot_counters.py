"""What `each` and `when` can count on the plot."""

from collections import Counter as Tallies
from collections.abc import Callable

from components.core import Entity, Level, Number
from components.plot import Activations, Busy, Growth
from components.progress import Receipts
from systems.definitions.pieces import traits_of
from systems.economy.prices import sell_price
from systems.engine.registrar import Registrar
from systems.grammar.context import Context
from systems.grammar.counts import Count, Counter
from systems.grammar.filters import Noun
from systems.hands.playing import is_matched
from systems.progress.receipts import receipts_after
from systems.store.places import augments_of, cell_of, empty_among, occupant_at, slot_at
from systems.world.working import face_of
from systems.world.world import World


def _summing(
    measure: Callable[[World, Entity], Number], noun: Noun = "thing"
) -> Callable[[Context, Count], Number]:
    return lambda context, count: sum(measure(context.world, e) for e in count.selected(context, noun))


def _faces(context: Context, count: Count) -> list[int]:
    return [face for die in count.selected(context, "die") if (face := face_of(context.world, die))]


def _traits(context: Context, count: Count) -> int:
    definitions = (context.world.definition(item) for item in count.selected(context, "item"))
    return len({trait for definition in definitions for trait in traits_of(definition)})


def _points_given(context: Context, count: Count) -> list[Number]:
    """Return what each selected thing has given since the last bank."""
    world = context.world
    lines = receipts_after(world.one(Receipts), world.outcome.events).running
    given = {(line.source, line.at): line.points for line in lines}
    return [given.get((world.kind(each), cell_of(world, each)), 0) for each in count.selected(context)]


def _empty_cells(context: Context, count: Count) -> int:
    return len(empty_among(context.world, context.area(count.shape).cells))


def _is_matched_here(context: Context, count: Count) -> bool:
    occupant = occupant_at(context.world, context.at)
    return occupant is not None and is_matched(context.world, occupant)


def _is_busy_here(context: Context, count: Count) -> bool:
    return context.world.has(slot_at(context.world, context.at), Busy)


_COUNTERS = (
    Counter("target", lambda c, count: len(count.selected(c)), "{thing}", "{things}", "The things selected."),
    Counter(
        "done",
        lambda c, count: len(c.done),
        "of them",
        "of them",
        "What the last effect acted on.",
        yes="if it did",
        no="if it could not",
        each="for each",
    ),
    Counter(
        "pips",
        lambda c, count: sum(_faces(c, count)),
        "pip on {it}",
        "pips on {it}",
        "The faces of the selected dice, added up.",
        "die",
    ),
    Counter(
        "different_faces",
        lambda c, count: len(set(_faces(c, count))),
        "different face on {it}",
        "different faces on {it}",
        "How many different faces the selected dice show.",
        "die",
    ),
    Counter(
        "same_faces",
        lambda c, count: max(Tallies(_faces(c, count)).values(), default=0),
        "{thing} showing the commonest face there",
        "{things} showing the same face",
        "The most selected dice that show one face.",
        "die",
    ),
    Counter(
        "kinds",
        lambda c, count: len({c.world.kind(entity) for entity in count.selected(c)}),
        "kind of {thing}",
        "kinds of {thing}",
        "How many different kinds are selected.",
    ),
    Counter(
        "traits",
        _traits,
        "trait among {it}",
        "traits among {it}",
        "How many different traits the selected items have.",
        "item",
    ),
    Counter(
        "levels",
        _summing(lambda world, entity: world.of(entity, Level).value),
        "<rank>rank</rank> of {it}",
        "<rank>ranks</rank> among {things}",
        "The selected things' own levels, added up.",
    ),
    Counter(
        "own_level",
        lambda c, count: c.world.of(c.source, Level).value,
        "<rank>rank</rank>",
        "<rank>ranks</rank>",
        "Its own level.",
        each="per <rank>rank</rank>",
    ),
    Counter(
        "augments",
        _summing(lambda world, entity: len(augments_of(world, entity))),
        "<augment>augment</augment> on {it}",
        "<augment>augments</augment> on {it}",
        "The augments, materials and marks on the selected things.",
    ),
    Counter(
        "value",
        _summing(sell_price),
        "$# of sell value in {it}",
        "$# of sell value in {it}",
        "What the selected things would sell for.",
    ),
    Counter(
        "activations",
        _summing(lambda world, entity: sum(world.of(entity, Activations).counts)),
        "activation of {it} this round",
        "activations of {it} this round",
        "How often the selected things have activated this round.",
    ),
    Counter(
        "growth",
        lambda c, count: c.world.of(c.source, Growth).amount,
        "<growth>growth</growth>",
        "<growth>growth</growth>",
        "What it has stored up itself.",
        each="per <growth>growth</growth>",
    ),
    Counter(
        "their_growth",
        _summing(lambda world, entity: world.of(entity, Growth).amount, "item"),
        "<growth>growth</growth> of {it}",
        "<growth>growth</growth> among {things}",
        "What the selected items have stored up, or with `on` or `is` a die.",
        "item",
        each="per <growth>growth</growth> of {it}",
    ),
    Counter(
        "their_points",
        lambda c, count: sum(_points_given(c, count)),
        "point given by {it} this round",
        "points given by {it} this round",
        "The points that the selected things have given so far this round.",
    ),
    Counter(
        "best_points",
        lambda c, count: max(_points_given(c, count), default=0),
        "point given this round by the best {thing}",
        "points given this round by the best {thing}",
        "The most points that any one of the selected things has given so far this round.",
    ),
    Counter(
        "empty_cells",
        _empty_cells,
        "empty cell{where}",
        "empty cells{where}",
        "The cells in the shape that have no slot.",
    ),
    Counter(
        "matched_here",
        _is_matched_here,
        "<matched>matched</matched> die here",
        "<matched>matched</matched> dice here",
        "1 if the die in its own cell is matched.",
        yes="if the die is <matched>matched</matched>",
        no="if the die is <matched>unmatched</matched>",
    ),
    Counter(
        "active_here",
        _is_busy_here,
        "active item here",
        "active items here",
        "1 if the item in its own cell has activated this round.",
        yes="if the item activated",
        no="if the item was idle",
    ),
)


def register(game: Registrar) -> None:
    game.counter(*_COUNTERS)
