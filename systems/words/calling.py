"""A thing may call a face or a hand at random, and its other abilities then ask for that one."""

from typing import Annotated, Literal

from pydantic import StrictBool

from components.core import Entity
from components.dice import Die
from components.events import Noted
from components.plot import Called
from systems.dice.faces import values_of
from systems.engine.registrar import Registrar
from systems.grammar.context import Context, Words, called_text
from systems.grammar.counts import Count, Counter
from systems.grammar.effect import Effect
from systems.grammar.filters import Criterion, Viewpoint
from systems.hands.playing import current_hands
from systems.hands.table import fewest_dice
from systems.store.places import dice
from systems.world.model import ONE_OR_MORE, HandOrTag
from systems.world.working import face_of
from systems.world.world import World


class Call(Effect):
    """Calls a random `face` that your dice have, or a `hand` that they are enough for, among any in `of`.

    The call stands until the next. The filter key `called` and the count `called_hands` ask for it.
    """

    what: Literal["face", "hand"]
    of: Annotated[tuple[HandOrTag, ...], ONE_OR_MORE] = ()

    def apply(self, context: Context) -> None:
        world = context.world
        options = _faces(world) if self.what == "face" else self._hands(world)
        if (called := world.pick(options)) is not None:
            world.add(context.source, called)
            world.emit(Noted(called_text(world.content, called), context.at))

    def _hands(self, world: World) -> list[Called]:
        return [
            Called(hand=hand)
            for hand, size in fewest_dice(world, self.of).items()
            if size <= len(dice(world)) and (self.of or size > 1)
        ]

    def describe(self, words: Words) -> str:
        return f"calls a random {'face' if self.what == 'face' else words.one_hand(self.of)}"


def _faces(world: World) -> list[Called]:
    values = {value for die in dice(world) for value in values_of(world, die) if value}
    return [Called(face=value) for value in sorted(values)]


def _shows_the_call(context: Viewpoint, entity: Entity, wanted: bool) -> bool:
    face = face_of(context.world, entity)
    return face is not None and (face == context.world.of(context.source, Called).face) == wanted


def _called_hands(context: Context, count: Count) -> int:
    hands = (context.signal.hand,) if context.signal.hand else current_hands(context.world)
    return sum(hand.hand == context.world.of(context.source, Called).hand for hand in hands)


def register(game: Registrar) -> None:
    game.component("called", Called)
    game.effect("call", Call)
    game.filter(
        Criterion(
            "called",
            StrictBool,
            _shows_the_call,
            lambda words, wanted: "{} showing the called face" if wanted else "{} showing an uncalled face",
            "A die that shows the face that the asker has called.",
            reads=(Die, Called),
            passes_only=lambda words, wanted: "die",
        )
    )
    game.counter(
        Counter(
            "called_hands",
            _called_hands,
            "hand of the called kind",
            "hands of the called kind",
            "1 if it has called the hand just played; with none, how many such are on the table.",
            yes="with the called hand",
            no="without the called hand",
        )
    )
