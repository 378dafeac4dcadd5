"""The things that `each` and `when` can count."""

from collections import Counter as Tallies
from collections.abc import Callable

from components.core import Entity, Level, Number
from components.economy import Wallet
from components.hands import HandPlays, HandUpgrades
from components.modifiers import BossModifier
from components.plot import Activations, Busy, Growth
from components.progress import Progress, Records, Round, Running, Stakes
from systems.dice.faces import face_of
from systems.economy.consumables import held_consumables
from systems.economy.prices import sell_price
from systems.engine.context import Context
from systems.engine.places import augments_of, occupant_at, slot_at
from systems.engine.world import World
from systems.hands.playing import current_hands, is_matched
from systems.progress.rounds import banks_left, rerolls_left
from systems.progress.rules import world_number
from systems.vocabulary.counts import Count, Counter
from systems.vocabulary.filters import Noun


def _summing(
    measure: Callable[[World, Entity], Number], noun: Noun = "thing"
) -> Callable[[Context, Count], Number]:
    return lambda context, count: sum(measure(context.world, e) for e in count.selected(context, noun))


def _of_run(read: Callable[[World], Number]) -> Callable[[Context, Count], Number]:
    return lambda context, count: read(context.world)


def _faces(context: Context, count: Count) -> list[int]:
    return [face for die in count.selected(context, "die") if (face := face_of(context.world, die))]


def _traits(context: Context, count: Count) -> int:
    definitions = (context.world.definition(item) for item in count.selected(context, "item"))
    return len({trait for definition in definitions for trait in getattr(definition, "traits", ())})


def _hands(context: Context, count: Count) -> int:
    hands, content = current_hands(context.world), context.world.content
    return sum(not count.of or content.hand(h.hand).is_among(count.of, len(h.faces)) for h in hands)


def _by_hand(context: Context, count: Count, counts: tuple[tuple[str, int], ...]) -> int:
    """For the hands in `of`, or else the one just played, or else all."""
    heard = context.signal.hand
    named = count.of or (() if heard is None else (heard.hand,))
    return sum(n for hand, n in counts if not named or context.world.content.hand(hand).is_among(named, 0))


def _empty_cells(context: Context, count: Count) -> int:
    return sum(slot_at(context.world, cell) is None for cell in context.area(count.shape).cells)


def _is_matched_here(context: Context, count: Count) -> bool:
    occupant = occupant_at(context.world, context.at)
    return occupant is not None and is_matched(context.world, occupant)


def _is_busy_here(context: Context, count: Count) -> bool:
    return context.world.has(slot_at(context.world, context.at), Busy)


COUNTERS = (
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
        "level of {it}",
        "levels among {things}",
        "The selected things' own levels, added up.",
    ),
    Counter(
        "augments",
        _summing(lambda world, entity: len(augments_of(world, entity))),
        "augment on {it}",
        "augments on {it}",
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
        "growth",
        "growth",
        "What it has stored up itself.",
        each="per growth",
    ),
    Counter(
        "their_growth",
        _summing(lambda world, entity: world.of(entity, Growth).amount, "item"),
        "growth of {it}",
        "growth among {things}",
        "What the selected items have stored up.",
        "item",
        each="per growth of {it}",
    ),
    Counter(
        "empty_cells",
        _empty_cells,
        "empty cell{where}",
        "empty cells{where}",
        "The cells in the shape that have no slot.",
    ),
    Counter(
        "hands",
        _hands,
        "{hand} in the throw",
        "{hands} in the throw",
        "The hands on the table; `of` narrows them.",
    ),
    Counter(
        "hand_size",
        lambda c, count: len(c.signal.hand.dice) if c.signal.hand else 0,
        "die in it",
        "dice in it",
        "The dice in the hand that set off a `hand` trigger.",
    ),
    Counter(
        "hand_score",
        lambda c, count: (
            c.signal.hand.score if c.signal.hand else sum(h.score for h in current_hands(c.world))
        ),
        "point of hand score",
        "points of hand score",
        "The score of the hand just played, or else of all those on the table.",
    ),
    Counter(
        "plays",
        lambda c, count: _by_hand(c, count, c.world.one(HandPlays).counts),
        "{such} played this run",
        "{suches} played this run",
        "How often the hands in `of`, or else the one just played, or else any, have been played.",
    ),
    Counter(
        "hand_upgrades",
        lambda c, count: _by_hand(c, count, c.world.one(HandUpgrades).counts),
        "upgrade to {that}",
        "upgrades to {that}",
        "As `plays`, for upgrades.",
    ),
    Counter(
        "money", _of_run(lambda world: world.one(Wallet).money), "$# held", "$# held", "The player's money."
    ),
    Counter(
        "pushes",
        _of_run(lambda world: world.one(Round).pushes),
        "push this round",
        "pushes this round",
        "Pushes so far this round.",
        yes="after a push",
        no="if you have not pushed",
    ),
    Counter(
        "pot",
        _of_run(lambda world: world.one(Round).pot),
        "point in the pot",
        "points in the pot",
        "The pot.",
    ),
    Counter(
        "bar",
        _of_run(lambda world: world.one(Round).bar),
        "point of the bar",
        "points of the bar",
        "The bar.",
    ),
    Counter(
        "points",
        _of_run(lambda world: world.one(Running).points),
        "point made so far this round",
        "points made so far this round",
        "The round's running points.",
    ),
    Counter(
        "mult",
        _of_run(lambda world: world.one(Running).mult),
        "mult made so far this round",
        "mult made so far this round",
        "The round's running mult.",
    ),
    Counter("rerolls_left", _of_run(rerolls_left), "reroll left", "rerolls left", "Rerolls left this round."),
    Counter(
        "rerolls_used",
        _of_run(lambda world: world.one(Round).rerolls_spent),
        "reroll used this round",
        "rerolls used this round",
        "Rerolls spent this round.",
    ),
    Counter(
        "banks_left",
        _of_run(banks_left),
        "bank left",
        "banks left",
        "Banks left. During a pulse, the one being spent still counts.",
    ),
    Counter(
        "last_bank",
        _of_run(lambda world: banks_left(world) == 1),
        "last bank",
        "last banks",
        "1 in the level's last round.",
        yes="on your last bank",
        no="with banks to spare",
    ),
    Counter(
        "round",
        _of_run(lambda world: world.one(Stakes).rounds),
        "round of this level",
        "rounds of this level",
        "Which round of the level this is, from 1.",
    ),
    Counter(
        "flopped",
        _of_run(lambda world: world.one(Round).flopped),
        "flop this round",
        "flops this round",
        "1 if this round flopped.",
        yes="after a flop",
        no="unless it was a flop",
    ),
    Counter(
        "first_flop",
        _of_run(lambda world: world.one(Round).flopped and world.one(Stakes).flops == 1),
        "first flop",
        "first flops",
        "1 if this round has just ended in the level's first flop.",
        yes="if it is the level's first",
        no="unless it is the level's first",
    ),
    Counter(
        "flops",
        _of_run(lambda world: world.one(Records).flops),
        "flop this run",
        "flops this run",
        "Flops so far this run.",
    ),
    Counter(
        "destroyed",
        _of_run(lambda world: world.one(Records).destroyed),
        "item destroyed this run",
        "items destroyed this run",
        "Items destroyed so far this run.",
    ),
    Counter(
        "world", _of_run(world_number), "world reached", "worlds reached", "Which world this is, from 1."
    ),
    Counter(
        "consumables",
        _of_run(lambda world: len(held_consumables(world))),
        "consumable held",
        "consumables held",
        "The consumables in hand.",
    ),
    Counter(
        "playing",
        _of_run(lambda world: world.one(Progress).stage == "level"),
        "level under way",
        "levels under way",
        "1 during a level.",
        yes="during a level",
        no="between levels",
    ),
    Counter(
        "guards",
        _of_run(lambda world: len(world.query(BossModifier))),
        "boss rule",
        "boss rules",
        "The bosses and minibosses in force.",
        yes="against a boss or miniboss",
        no="with no boss or miniboss",
    ),
    Counter(
        "matched_here",
        _is_matched_here,
        "matched die here",
        "matched dice here",
        "1 if the die in its own cell is matched.",
        yes="if the die is matched",
        no="if the die is unmatched",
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
