"""The question that comes before a bank that would end the run while something could still be tried."""

from collections.abc import Callable

from game.commands import Choose, Push, Reroll, Unlock, Use, UseItem
from game.ui.dialog import Choice
from game.ui.kit import numbers, theme
from game.ui.table.play import Play
from systems.store.language import one_of, tr, tr_context
from systems.store.tags import joined


def things_to_try(play: Play) -> list[str]:
    can = play.queries.any_legal
    tries = {
        tr_context("you can still", "reroll"): can(Reroll) or (play.scene.state.rerolls > 0 and can(Unlock)),
        tr_context("you can still", "push"): can(Push),
        tr_context("you can still", "turn a Wild"): can(Choose),
        tr_context("you can still", "use a consumable"): can(Use),
        tr_context("you can still", "use an item"): can(UseItem),
    }
    return [words for words, possible in tries.items() if possible]


def ask_before_losing(play: Play, bank: Callable[[], None]) -> bool:
    """Returns whether there was a question to ask. If so, `bank` is called should the player insist."""
    session = play.services.session
    may_lose = session.bank_may_lose()  # It comes first, since it brings an old preview up to date.
    state, preview = session.state, session.state.preview
    if preview is None or not may_lose or not (tries := things_to_try(play)):
        return False
    short = numbers.short(state.target - state.score - preview.total)
    if preview.flop and preview.certain:
        result = tr("This is your last bank, and it would flop.")
    elif preview.flop:
        result = tr("This is your last bank, and it would flop unless chance helps.")
    elif preview.certain:
        result = tr("This is your last bank, and it falls {short} short.", short=short)
    else:
        result = tr("This is your last bank, and it falls {short} short unless chance helps.", short=short)
    message = joined([result, tr("You can still {tries}.", tries=one_of(tries))])
    choices = Choice(tr("Keep trying")), Choice(tr("Bank anyway"), bank, theme.RED)
    play.services.navigation.ask(tr("End the run?"), message, choices, "skull")
    return True
