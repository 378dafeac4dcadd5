"""Names a key by its position on a US keyboard, where the player's layout gives it no usable name."""

from collections.abc import Collection


def _numbered(first: int, names: str) -> dict[int, str]:
    return {code: name for code, name in enumerate(names, first) if name != " "}


PC_POSITIONS = (
    _numbered(2, "1234567890-=")
    | _numbered(16, "QWERTYUIOP")
    | _numbered(30, "ASDFGHJKL  `")
    | _numbered(44, "ZXCVBNM")
)
"""These are scan codes, which Windows and Linux share."""
MAC_POSITIONS = _numbered(0, "ASDFHGZXCV BQWERYT123465=97-80 OU IP LJ K    NM   `")
# Some layouts put these on the letter keys, in a further layer.
_NAMED_KEYS = frozenset({"Up", "Down", "Left", "Right", "Enter", "Esc", "Tab", "Space", "Backspace"})


def effective_name(by_layout: str | None, by_position: str | None, chosen: Collection[str]) -> str | None:
    """A name that the player has `chosen` for an action always stands.

    The top row gives digits even where it is marked with a minus, as on AZERTY.
    """
    if by_layout is None or by_position is None:
        return by_layout or by_position
    is_letter_or_digit = len(by_layout) == 1 and by_layout.isascii() and by_layout.isalnum()
    is_zoom = by_layout in ("-", "=") and not by_position.isdigit()
    is_named_key = by_layout in _NAMED_KEYS
    return by_layout if is_letter_or_digit or is_zoom or is_named_key or by_layout in chosen else by_position
