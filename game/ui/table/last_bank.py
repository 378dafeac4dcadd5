"""The question that comes before a bank that would end the run while something could still be tried."""

from collections.abc import Callable

from game.commands import Choose, Push, Reroll, Unlock, Use, UseItem
from game.ui.dialog import Choice
from game.ui.kit import numbers, theme
from game.ui.table.play import Play


def things_to_try(play: Play) -> list[str]:
    can = play.queries.any_legal
    tries = {
        "reroll": can(Reroll) or (play.scene.state.rerolls > 0 and can(Unlock)),
        "push": can(Push),
        "turn a Wild": can(Choose),
        "use a consumable": can(Use),
        "use an item": can(UseItem),
    }
    return [words for words, possible in tries.items() if possible]


def ask_before_losing(play: Play, bank: Callable[[], None]) -> bool:
    """Returns whether there was a question to ask. If so, `bank` is called should the player insist."""
    session = play.services.session
    state, preview = session.state, session.state.preview
    if preview is None or not session.bank_may_lose() or not (tries := things_to_try(play)):
        return False
    result = (
        "it would flop"
        if preview.flop
        else f"it falls {numbers.short(state.target - state.score - preview.total)} short"
    )
    luck = "" if preview.certain else " unless chance helps"
    listed = f"{', '.join(tries[:-1])} or {tries[-1]}" if len(tries) > 1 else tries[0]
    message = f"This is your last bank, and {result}{luck}. You can still {listed}."
    choices = Choice("Keep trying"), Choice("Bank anyway", bank, theme.RED)
    play.services.navigation.ask("End the run?", message, choices, "skull")
    return True
