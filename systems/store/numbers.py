"""Exact arithmetic: whole numbers, millionths, and the cap on both."""

from fractions import Fraction
from functools import lru_cache

from components.core import Number
from systems.store.language import localised

CAP: int = 10**999
MILLION = 1_000_000
_FLOOR = -CAP
_CAP_IN_MILLIONTHS = CAP * MILLION


def whole(value: Number) -> int:
    """Round down, and stop at the cap."""
    rounded = value if type(value) is int else value.numerator // value.denominator
    return rounded if _FLOOR < rounded < CAP else CAP if rounded > 0 else _FLOOR


def exact_only(value: Number) -> Number:
    """For a number from a mod's code. Some floats would pass here, and fail in the engine later."""
    if isinstance(value, (int, Fraction)):
        return value
    if isinstance(value, float):
        raise TypeError(f"{value} is a float, and the rules have none; use // or Fraction(1, 2)")
    raise TypeError(f"{value!r:.40} is not a number")


def millionths(value: Number) -> Number:
    """Round down to millionths, and stop at the cap. A whole result is an int, which is much faster."""
    numerator, denominator = value.as_integer_ratio()
    if denominator == 1:
        return whole(numerator)
    if MILLION % denominator == 0 and _FLOOR < numerator < CAP:
        return value
    scaled, rest = divmod(numerator * MILLION, denominator)
    if scaled % MILLION == 0 or abs(scaled) >= _CAP_IN_MILLIONTHS:
        return whole(scaled // MILLION)
    return Fraction(scaled, MILLION) if rest else value


def added(first: Number, second: Number) -> Number:
    """Return `millionths(first + second)`. Whole numbers do the work, at a fifth of the cost of fractions."""
    if type(first) is int and type(second) is int:
        return whole(first + second)
    (one, over), (other, under) = first.as_integer_ratio(), second.as_integer_ratio()
    return _from_millionths((one * under + other * over) * MILLION // (over * under))


def multiplied(first: Number, second: Number) -> Number:
    """Return `millionths(first * second)`, as `added` does for a sum."""
    (one, over), (other, under) = first.as_integer_ratio(), second.as_integer_ratio()
    return _from_millionths(one * other * MILLION // (over * under))


def product(first: Number, second: Number) -> Number:
    """Return `first * second`. Making a fraction is slow, and the same ones come again and again."""
    if type(first) is int and type(second) is int:
        return first * second
    (one, over), (other, under) = first.as_integer_ratio(), second.as_integer_ratio()
    return _fraction(one * other, over * under)


_fraction = lru_cache(maxsize=4096)(Fraction)


@lru_cache(maxsize=4096)
def _from_millionths(scaled: int) -> Number:
    return millionths(Fraction(scaled, MILLION))


def multiplied_out(points: int, mult: Number, xmult: Number) -> int:
    """What a round scores, from all its points: those of the pot, the hands and the plot."""
    return max(0, whole(whole(points * (1 + mult)) * xmult))


def magnitude(value: Number) -> Number:
    return -value if value < 0 else value


def round_up(value: Number) -> int:
    return -whole(-value)


def power(base: Number, exponent: int) -> Number:
    """`base ** exponent`, by squaring in millionths once an exact result would be too long."""
    if exponent == 1:
        return millionths(base)
    if exponent <= 64:
        return millionths(base**exponent) if exponent > 0 else 1
    half = power(base, min(exponent, 1 << 40) // 2)
    return millionths(half * half * (base if exponent % 2 else 1))


def decimal_text(value: Number) -> str:
    """As the protocol writes a fraction: `1.15`, `-0.5`, `3`."""
    scaled = value.numerator * MILLION // value.denominator
    units, rest = divmod(abs(scaled), MILLION)
    return f"{'-' if scaled < 0 else ''}{units}.{rest:06}".rstrip("0").rstrip(".")


def short_text(value: Number) -> str:
    """As a description writes a figure: `1.15`, `12,500`, `4.56e18`."""
    if magnitude(value) < 1000:
        return localised(decimal_text(Fraction(whole(value * 1000), 1000)))
    if magnitude(value) < 10**9:
        return localised(f"{whole(value):,}")
    digits = str(abs(whole(value)))
    return localised(f"{'-' if value < 0 else ''}{digits[0]}.{digits[1:3]}e{len(digits) - 1}")


def incremented(counts: tuple[tuple[str, int], ...], name: str, by: int = 1) -> tuple[tuple[str, int], ...]:
    """A frozen table of counts, with one of them raised."""
    table = dict(counts)
    table[name] = table.get(name, 0) + by
    return tuple(table.items())
