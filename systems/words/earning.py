"""The effect that pays in a mod's currency."""

from systems.definitions.extras import CurrencyDef, CurrencyRef
from systems.economy.currencies import earn
from systems.engine.registrar import Registrar
from systems.grammar.amounts import Scaling
from systems.grammar.context import Context, Words
from systems.grammar.english import signed
from systems.store.numbers import whole
from systems.words.scoring import Counting, count_of, per


class Earn(Counting):
    """Pays in a `currency`, or takes it."""

    currency: CurrencyRef
    amount: Scaling

    def apply(self, context: Context) -> None:
        amount = self.amount.at(context.level) * count_of(self.each, context)
        earn(context.world, self.currency, whole(amount), context.at)

    def describe(self, words: Words) -> str:
        amount, currency = self.amount.at(words.level), words.content.get(self.currency, CurrencyDef)
        noun = currency.one if currency.one and amount in (1, -1) else currency.name
        return per(f"{signed(amount)} {noun}", self.each, words)


def register(game: Registrar) -> None:
    game.effect("earn", Earn)
