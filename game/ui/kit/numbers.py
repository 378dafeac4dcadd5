"""Whole numbers of any size, written short. Digits are cut, never rounded up, so a miss never looks a hit."""

from decimal import Decimal

from systems.store.language import localised, tr, tr_later

_SUFFIXES = {2: tr_later("{number}M"), 3: tr_later("{number}B"), 4: tr_later("{number}T")}


def short(value: int) -> str:
    """Shortens a number as it grows: 1,200, then 1.23M, then 4.56e18."""
    if value < 0:
        return "−" + short(-value)
    if value < 1_000_000:
        return localised(f"{value:,}")
    digits = str(Decimal(value))
    exponent = len(digits) - 1
    if suffix := _SUFFIXES.get(exponent // 3):
        return tr(suffix, number=_with_point(digits, exponent % 3 + 1))
    return f"{_with_point(digits, 1)}e{exponent}"


def _with_point(digits: str, whole: int) -> str:
    return localised(f"{digits[:whole]}.{digits[whole:3]}".rstrip("0").rstrip("."))


def fraction(value: str | Decimal | int) -> str:
    """Returns a multiplier, to two places while it is small."""
    number = Decimal(value)
    if abs(number) >= 1000:
        return short(int(number))
    hundredths = int(number * 100)
    text = f"{abs(hundredths) // 100}.{abs(hundredths) % 100:02}".rstrip("0").rstrip(".")
    return localised("−" + text if hundredths < 0 else text)


def money(value: int) -> str:
    return f"−${short(-value)}" if value < 0 else f"${short(value)}"


def signed(value: int) -> str:
    return short(value) if value < 0 else "+" + short(value)


def span(low: int, high: int) -> str:
    return (
        short(low) if short(low) == short(high) else tr("{low} to {high}", low=short(low), high=short(high))
    )


def change(before: int, after: int) -> str:
    """Returns a percentage, or a factor once that is shorter, or the gain itself if there was nothing."""
    if before <= 0:
        return signed(after - before)
    if after >= 10 * before:
        return f"×{short(after // before)}"
    percentage = (200 * abs(after - before) + before) // (2 * before)
    return f"{'−' if after < before else '+'}{short(percentage)}%" if percentage else "0%"


def share(part: int, whole: int) -> float:
    """Returns how full a bar is, from 0 to 1."""
    return 1.0 if part >= whole else max(0, part) / max(1, whole)


def between(start: int, end: int, progress: float) -> int:
    """Returns what a counter shows part of the way from one number to another."""
    return end if progress >= 1 else start + (end - start) * int(progress * 10_000) // 10_000


def percent(chance: float) -> str:
    """Only the impossible reads as 0%, and only the certain as 100%."""
    return "<1%" if 0 < chance < 0.01 else f"{int(chance * 100 + 1e-9)}%"
