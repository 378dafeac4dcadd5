"""Reading one `.po` file, and finding the lines of it that cannot be used."""

from codecs import BOM_UTF8
from collections.abc import Callable, Iterator
from gettext import c2py
from io import BytesIO
from typing import NamedTuple

from babel.messages.pofile import PoFileError, read_po

from systems.store.language import Key
from systems.store.tags import has_stray_tag, parse_template

_ENDINGS = ("s", "verb")
"""A placeholder with one of these writes only an English ending, so a translation has no need of it."""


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


def read_catalogue(data: bytes, code: str) -> Catalogue:
    """Lines that are empty or marked fuzzy are left out. A file that cannot be read is one fault."""
    try:
        found = read_po(BytesIO(data.removeprefix(BOM_UTF8)), abort_invalid=True)
        if b"plural-forms" not in data.lower():
            found.locale = code
        catalogue = Catalogue({}, c2py(found.plural_expr), [], {})
        for count in range(200):
            catalogue.plural(count)
    except PoFileError as error:
        return Catalogue(
            {}, bool, [(error.lineno + 1, "it is not a line of a catalogue, so the file is not used")], {}
        )
    except (ValueError, LookupError, ArithmeticError) as error:
        return Catalogue({}, bool, [(None, f"the file cannot be read, so it is not used: {error!s:.80}")], {})
    for message in found:
        english, forms = _as_forms(message.id), _as_forms(message.string or "")
        if message.id and all(forms) and not message.fuzzy:
            if fault := next((fault for form in forms for fault in _faults(english, form)), None):
                told = f'the translation of "{english[0]:.60}" {fault}, so the English is shown'
                catalogue.faults.append((message.lineno, told))
            else:
                catalogue.messages[message.context or "", english[0]] = forms
                catalogue.lines[message.context or "", english[0]] = message.lineno
    return catalogue


def _as_forms(text: str | tuple[str, ...] | list[str]) -> tuple[str, ...]:
    return (text,) if isinstance(text, str) else tuple(text)
