"""The colours and wording of figures, which are the same wherever a figure appears."""

from decimal import Decimal

from components.core import Number
from game.ui.kit import numbers, theme
from game.view.state import ModifierView, RunState
from systems.store.language import tr, tr_later
from systems.store.numbers import decimal_text

FIGURE_COLORS = {
    "points": "#2b8cf0",
    "mult": "#f0405a",
    "xmult": "#d94fc0",
    "money": theme.GOLD,
    "power": "#7d55d6",
    "pot": "#f0702b",
}
_GAINS = {"mult": tr_later("<mult>{amount} mult</mult>"), "xmult": tr_later("<total>{amount} total</total>")}
RANK_COLORS = {"miniboss": theme.ORANGE, "boss": theme.RED}
HAND_COLORS = theme.GOLD, theme.CYAN, theme.PINK, theme.GREEN, theme.ORANGE


def as_decimal(value: Number) -> Decimal:
    return Decimal(value if isinstance(value, int) else decimal_text(value))


def neutral(figure: str) -> int:
    """Returns the gain that leaves the figure as it is."""
    return 1 if figure == "xmult" else 0


def guards_of(state: RunState) -> list[ModifierView]:
    return [modifier for modifier in state.modifiers if modifier.source in RANK_COLORS]


def gain_tag(figure: str, amount: Decimal) -> str:
    """Returns the amount with its sign, and no word."""
    sign = "−" if amount < 0 else "+"
    return {"money": f"{sign}$", "xmult": "×"}.get(figure, sign) + numbers.fraction(amount.copy_abs())


def gain_label(figure: str, amount: Decimal) -> str:
    tag = gain_tag(figure, amount)
    return tr(_GAINS[figure], amount=tag) if figure in _GAINS else tag


def level_name(state: RunState) -> str:
    return tr("Level {level}", level=numbers.short(state.level))


def harms(figure: str, amount: Decimal) -> bool:
    return amount < neutral(figure)


def gain_color(figure: str, amount: Decimal) -> str:
    return theme.darker(theme.RED, 0.5) if harms(figure, amount) else FIGURE_COLORS[figure]
