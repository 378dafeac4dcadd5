"""Effects on the level's supplies, the hands and the player's pockets."""

from dataclasses import replace
from typing import Annotated, Literal

from components.core import Entity
from components.economy import LastUsed
from components.events import Noted
from components.progress import Progress, Round, Stakes
from systems.definitions.pieces import ConsumableDef
from systems.definitions.rules import mode_of
from systems.economy.consumables import has_pocket_room, held_consumables
from systems.engine.registrar import Registrar
from systems.grammar.amounts import ONE, Scaling, Steady
from systems.grammar.context import Context, Words
from systems.grammar.counts import Count
from systems.grammar.effect import Effect
from systems.grammar.english import a_or_an, counted, ending, figure_text, signed, times_text
from systems.hands.playing import current_hands, most_played, upgrade_hand
from systems.hands.table import fewest_dice
from systems.progress.targets import raise_target
from systems.store.language import tr, tr_plural
from systems.store.numbers import magnitude, whole
from systems.store.places import dice
from systems.words.direct import give_consumable
from systems.words.scoring import count_of, per
from systems.world.model import ONE_OR_MORE, HandOrTag, ref_to


def _in_level(context: Context) -> bool:
    return context.world.one(Progress).stage == "level"


class Rerolls(Effect):
    """Grants rerolls for this round, or for the next if this one is over."""

    amount: Scaling
    each: Count | None = None

    def apply(self, context: Context) -> None:
        amount = whole(self.amount.at(context.level) * count_of(self.each, context))
        now = context.world.one(Round)
        if amount and _in_level(context):
            context.world.put(replace(now, rerolls_granted=now.rerolls_granted + amount))
            context.world.emit(
                Noted(
                    tr_plural("{amount} reroll", "{amount} rerolls", amount, amount=signed(amount)),
                    context.at,
                )
            )

    def describe(self, words: Words) -> str:
        amount = self.amount.at(words.level)
        amount = amount if self.each else whole(amount)
        text = per(f"{signed(amount)} reroll{ending(amount)}", self.each, words)
        return f"{text} this round" if words.type == "consumable" else text


class Banks(Effect):
    """Grants banks for this level, or takes them."""

    amount: Steady

    def apply(self, context: Context) -> None:
        amount, stakes = whole(self.amount.at(context.level)), context.world.one(Stakes)
        if amount and _in_level(context):
            context.world.put(replace(stakes, banks_spent=stakes.banks_spent - amount))
            context.world.emit(
                Noted(tr_plural("{amount} bank", "{amount} banks", amount, amount=signed(amount)), context.at)
            )

    def describe(self, words: Words) -> str:
        amount = whole(self.amount.at(words.level))
        return f"{signed(amount)} bank{ending(amount)} this level"


class Target(Effect):
    """Raises the level's target by a share of its opening value. A negative share cuts what is left."""

    share: Scaling

    def apply(self, context: Context) -> None:
        if _in_level(context):
            raise_target(context.world, self.share.at(context.level), context.source)

    def describe(self, words: Words) -> str:
        share = self.share.at(words.level)
        return f"{'raises' if share > 0 else 'lowers'} the target by {figure_text(magnitude(share), '%')}"


class LowerBar(Effect):
    """Takes a share off the bar."""

    share: Scaling

    def apply(self, context: Context) -> None:
        now = context.world.one(Round)
        bar = max(0, whole(now.bar * (1 - self.share.at(context.level))))
        if bar != now.bar:
            context.world.put(replace(now, bar=bar))
            context.world.emit(Noted(tr("Bar {bar}", bar=bar), context.at))

    def describe(self, words: Words) -> str:
        share = self.share.at(words.level)
        return (
            "drops the <bar>bar</bar> to 0"
            if share >= 1
            else f"lowers the <bar>bar</bar> by {figure_text(share, '%')}"
        )


class UpgradeHand(Effect):
    """Upgrades the hand just played (else the table's best), the most played, a random one, or all `of`."""

    which: Literal["played", "most_played", "random", "all"] = "played"
    of: Annotated[tuple[HandOrTag, ...], ONE_OR_MORE] = ()
    amount: Steady = ONE

    def apply(self, context: Context) -> None:
        for hand in self._hands(context):
            if times := self.amount.times(context.level):
                upgrade_hand(context.world, hand, times)

    def _hands(self, context: Context) -> list[str]:
        world = context.world
        if self.which == "played":
            heard = context.signal.hand
            return [heard.hand] if heard else [hand.hand for hand in current_hands(world)[:1]]
        if self.which == "most_played":
            return most_played(world)[:1]
        sizes = fewest_dice(world, self.of)
        if self.which == "all":
            return list(sizes)
        return world.sample([hand for hand, size in sizes.items() if size <= len(dice(world))], 1)

    def describe(self, words: Words) -> str:
        named = words.facets(self.of)
        whom = {
            "played": "that hand" if words.heard_hand else "the best hand on the table",
            "most_played": "your most played hand of 2+ dice",
            "random": f"a random {words.one_hand(self.of)}",
            "all": named or "every hand",
        }[self.which]
        times = self.amount.times(words.level)
        return f"upgrades {whom}" if times == 1 else f"upgrades {whom} {times_text(times)}"


class Pocket(Effect):
    """Gives consumables while there is room: one of `kinds`, or any."""

    kinds: Annotated[tuple[Annotated[str, ref_to("consumable")], ...], ONE_OR_MORE] = ()
    count: Steady = ONE

    def apply(self, context: Context) -> list[Entity]:
        world, given = context.world, []
        pool = world.content.all(ConsumableDef, mode_of(world).pool)
        kinds = self.kinds or [consumable.id for consumable in pool if not consumable.instant]
        for _ in range(self.count.times(context.level)):
            if has_pocket_room(world) and (kind := world.pick(kinds)) is not None:
                given.append(give_consumable(world, kind, context.at))
        return list(filter(None, given))

    def describe(self, words: Words) -> str:
        what = words.any_of(self.kinds) or "random consumable"
        count = self.count.times(words.level)
        return f"gives {a_or_an(what) if count == 1 else counted(count, what)}"


class CopyConsumable(Effect):
    """Gives a copy of a consumable, if there is room: a random one that is `held`, or the one `last_used`."""

    which: Literal["held", "last_used"] = "held"

    def apply(self, context: Context) -> list[Entity]:
        world = context.world
        held = [world.kind(each) for each in held_consumables(world)]
        kinds = held if self.which == "held" else [world.one(LastUsed).kind]
        others = [kind for kind in kinds if kind not in (None, world.kind(context.source))]
        if not has_pocket_room(world) or (kind := world.pick(others)) is None:
            return []
        return list(filter(None, [give_consumable(world, kind, context.at)]))

    def describe(self, words: Words) -> str:
        which = "a random consumable that you hold" if self.which == "held" else "the last consumable used"
        return f"gives a copy of {which}"


def register(game: Registrar) -> None:
    game.effect("rerolls", Rerolls)
    game.effect("banks", Banks)
    game.effect("target", Target)
    game.effect("lower_bar", LowerBar)
    game.effect("upgrade_hand", UpgradeHand)
    game.effect("pocket", Pocket)
    game.effect("copy_consumable", CopyConsumable)
