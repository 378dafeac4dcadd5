"""Reading one `.po` file, and finding the lines of it that cannot be used."""

import re
from codecs import BOM_UTF8
from collections.abc import Callable, Iterator
from gettext import c2py
from typing import NamedTuple

from babel.messages.pofile import PoFileError, read_po

from systems.store.language import Key
from systems.store.tags import has_stray_tag, parse_template

_ENDINGS = ("s", "verb")
"""A placeholder with one of these writes only an English ending, so a translation has no need of it."""
_QUOTED = re.compile(rb'(?:msg\S+ +)?".*"|#.*|')
"""Babel takes a text's first and last letters for its quotes, whatever they are."""
_BAD_LINE = 'this line is out of place, or is not written as in msgstr "text", with straight quotes'
_TOO_MANY_FORMS = "this has more plural forms than the header allows; see to its Language or Plural-Forms"
_BAD_LETTERS = "it is not in UTF-8, nor in a charset that its header names; save it as UTF-8"


class Catalogue(NamedTuple):
    """`faults` are its lines that fall back on English, each with its number and the reason.

    `lines` has the number of the line of each of its `messages`.
    """

    messages: dict[Key, tuple[str, ...]]
    plural: Callable[[int], int]
    faults: list[tuple[int | None, str]]
    lines: dict[Key, int | None]


def _placeholders(template: str) -> set[tuple[str, str]]:
    return {(piece.name, piece.spec) for piece in parse_template(template) if piece.name is not None}


def _faults(english: tuple[str, ...], translation: str) -> Iterator[str]:
    try:
        offered = set[tuple[str, str]]().union(*map(_placeholders, english))
    except ValueError:  # It is no template, as flavour is not, so its braces are plain text.
        return
    try:
        used = _placeholders(translation)
    except ValueError:
        yield "has a brace without its partner"
        return
    counted = {"count"} if len(english) > 1 else set()
    names = {name for name, _ in offered} | counted
    for name, spec in sorted(used):
        if name not in names or not ((name, spec) in offered or "|" in spec or not spec):
            yield f"has {{{name}{f':{spec}' * bool(spec)}}}, which the English lacks"
    needed = {name for name, spec in offered if spec not in _ENDINGS and "|" not in spec} - counted
    for name in sorted(needed - {name for name, _ in used}):
        yield f"lacks {{{name}}}"
    if has_stray_tag(translation) and not any(map(has_stray_tag, english)):
        yield "has a tag without its partner"


def _unusable(line: int | None, cause: str) -> Catalogue:
    return Catalogue({}, bool, [(line, f"the file is not used, as {cause}")], {})


def read_catalogue(data: bytes, code: str) -> Catalogue:
    """Lines that are empty or marked fuzzy are left out. A file that cannot be read is one fault."""
    lines = data.removeprefix(BOM_UTF8).splitlines()
    try:
        found = read_po(lines, abort_invalid=True)
        if b"plural-forms" not in data.lower():
            found.locale = code
        catalogue = Catalogue({}, c2py(found.plural_expr), [], {})
        if min(map(catalogue.plural, range(200))) < 0:
            return _unusable(None, "its Plural-Forms gives a number below 0")
    except PoFileError as error:
        return _unusable(error.lineno + 1, _TOO_MANY_FORMS if "num_plurals" in str(error) else _BAD_LINE)
    except UnicodeError:
        return _unusable(None, _BAD_LETTERS)
    except (ValueError, LookupError, ArithmeticError) as error:
        return _unusable(None, f"it cannot be read: {error!s:.80}")
    for number, line in enumerate(lines, 1):
        if not _QUOTED.fullmatch(line.strip()):
            return _unusable(number, _BAD_LINE)
    for message in found:
        english, forms = _as_forms(message.id), _as_forms(message.string or "")
        if message.id and any(forms) and not message.fuzzy:
            faults = (fault for form in forms for fault in _faults(english, form))
            if fault := next(faults, None) if all(forms) else f"needs {len(forms)} plural forms":
                told = f'the translation of "{english[0]:.60}" {fault}, so the English is shown'
                catalogue.faults.append((message.lineno, told))
            else:
                catalogue.messages[message.context or "", english[0]] = forms
                catalogue.lines[message.context or "", english[0]] = message.lineno
    return catalogue


def _as_forms(text: str | tuple[str, ...] | list[str]) -> tuple[str, ...]:
    return (text,) if isinstance(text, str) else tuple(text)
