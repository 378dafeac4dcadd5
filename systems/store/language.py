"""The language that the player reads. As with gettext, one is in use for the whole process.

Write `tr("That costs ${price}.", price=5)`: a whole sentence, with named placeholders. A whole number is
written with the language's separators. `tumbleplot mod extract` finds these calls, so each takes a literal.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache, partial

from systems.store.tags import fill_template

ENGLISH = "en"

Key = tuple[str, str]
"""It is a message's context or "", and its English."""


def _english_plural(count: int) -> int:
    return int(count != 1)


@dataclass(frozen=True, eq=False)
class Language:
    """`messages` have a form for each of the plurals that `plural` chooses among, or just one."""

    code: str = ENGLISH
    messages: Mapping[Key, tuple[str, ...]] = field(default_factory=dict)
    plural: Callable[[int], int] = _english_plural
    separators: Mapping[int, str] = field(default_factory=dict)
    """This turns English's comma and point into the language's own."""

    def message(self, english: str, context: str = "") -> str:
        return self.messages.get((context, english), (english,))[0]

    def form(self, forms: tuple[str, ...], count: int) -> str:
        return forms[min(self.plural(abs(count)), len(forms) - 1)]


_in_use = Language()


def use_language(language: Language) -> None:
    global _in_use
    _in_use = language


def language_in_use() -> Language:
    return _in_use


def reads_english() -> bool:
    """Whether a message may quote the generated rule, which has no other language."""
    return _in_use.code == ENGLISH


def localised(number: str) -> str:
    """Give a number that is written in the English way this language's separators."""
    return number.translate(_in_use.separators) if _in_use.separators else number


def _written(values: Mapping[str, object], name: str, spec: str) -> str:
    value = values[name]
    if "|" in spec:
        forms = tuple(spec.split("|"))
        return _in_use.form(forms, value) if isinstance(value, int) else forms[-1]
    if isinstance(value, str):
        return value
    return localised(f"{value:,}") if isinstance(value, int) else str(value)


def _filled(template: str, values: Mapping[str, object]) -> str:
    if values:
        return fill_template(template, partial(_written, values))
    return _tagged(template) if "<" in template else template


@lru_cache(1024)
def _tagged(template: str) -> str:
    return fill_template(template, partial(_written, {}))


def tr(english: str, /, **values: object) -> str:
    """Translate a message, and fill its placeholders."""
    return _filled(_in_use.message(english), values)


def tr_context(context: str, english: str, /, **values: object) -> str:
    """As `tr`, for a word that means several things: `tr_context("button", "Bank")`."""
    return _filled(_in_use.message(english, context), values)


def tr_plural(one: str, many: str, count: int, /, **values: object) -> str:
    """As `tr`, in the form for this count, which fills `{count}`."""
    forms = _in_use.messages.get(("", one))
    template = _in_use.form(forms, count) if forms else (one, many)[_english_plural(abs(count))]
    return _filled(template, {"count": count, **values})


def tr_later(english: str, /) -> str:
    """Mark a message that is made before the language is known, as in a constant. Give it to `tr` later."""
    return english


def tr_context_later(_context: str, english: str, /) -> str:
    """As `tr_later`, for a message that `tr_context` will be given."""
    return english


def all_of(parts: Iterable[str]) -> str:
    *most, last = parts
    return tr("{most} and {last}", most=", ".join(most), last=last) if most else last


def one_of(parts: Iterable[str]) -> str:
    *most, last = parts
    return tr("{most} or {last}", most=", ".join(most), last=last) if most else last
