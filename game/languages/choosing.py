"""Which languages the game and its mods have, and putting one together from all their catalogues."""

import locale
import re
import warnings
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from game.mods.loader import ModStatus
from game.mods.packages import LOCALE, open_package
from game.mods.problems import ModError, Unreadable
from game.paths import ASSETS, DATA
from systems.store.language import ENGLISH, Key, Language

CODE = re.compile(r"([A-Za-z]{2,3})(?:[-_]([A-Za-z]{2,4}))?(?:[-_.@].*)?")


class Source(NamedTuple):
    """It is one catalogue: `locale/CODE.po`, or any `.po` file under `locale/CODE/`."""

    code: str
    name: str
    data: bytes


def normalised(code: str) -> str:
    """`pt-br` and `pt_BR.UTF-8` are both `pt_BR`."""
    found = CODE.fullmatch(code.strip())
    if found is None:
        return code
    variant = found[2] and (found[2].upper() if len(found[2]) < 4 else found[2].title())
    return "_".join(filter(None, (found[1].lower(), variant)))


def system_language() -> str:
    with warnings.catch_warnings(action="ignore"), suppress(ValueError):  # Python has nothing in its place.
        return locale.getdefaultlocale(("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))[0] or ENGLISH
    return ENGLISH


def sources_in(mod: Path) -> Iterator[Source]:
    with suppress(Unreadable):  # Loading the mod reports it.
        package = open_package(mod, linked=mod.is_relative_to(DATA))
        try:
            for name in sorted(package.names):
                path = PurePosixPath(name)
                if path.parts[0].lower() == LOCALE and path.suffix.lower() == ".po":
                    yield Source(normalised(path.parts[1]), name, package.read(name))
        finally:
            package.close()


def _sources(mods: Iterable[ModStatus]) -> Iterator[Source]:
    """A past release's mods have no catalogues, so today's serve for all that is worded alike."""
    for path in sorted((ASSETS / LOCALE).glob("*.po")):
        yield Source(path.stem, path.name, path.read_bytes())
    # A shipped mod that is off is still listed, and a saved run may still have it.
    for mod in (mod for mod in mods if mod.state == "on" or mod.path.is_relative_to(DATA)):
        yield from sources_in(DATA / mod.id if mod.path.is_relative_to(DATA) else mod.path)


def language_codes(mods: Iterable[ModStatus]) -> list[str]:
    return [ENGLISH, *sorted({source.code for source in _sources(mods)} - {ENGLISH})]


def check_language(wanted: str, mods: Iterable[ModStatus]) -> None:
    """Raises `ModError` if nothing has this language."""
    code, known = normalised(wanted), language_codes(mods)
    if code not in known and code.partition("_")[0] not in known:
        raise ModError(f'There is no language "{wanted:.40}"; choose from {", ".join(known)}.')


def language_name(code: str) -> str:
    """Return it as its own speakers write it."""
    from babel import Locale, UnknownLocaleError

    try:
        name = Locale.parse(code).display_name or code
    except (ValueError, UnknownLocaleError):
        return code
    return name[:1].upper() + name[1:]


def _separators(code: str) -> dict[int, str]:
    from babel import UnknownLocaleError
    from babel.numbers import get_decimal_symbol, get_group_symbol

    try:
        group, point = get_group_symbol(code), get_decimal_symbol(code)
    except (ValueError, UnknownLocaleError):
        return {}
    return {ord(","): "\xa0" if group.isspace() else group, ord("."): point}


def load_language(wanted: str, mods: Iterable[ModStatus]) -> Language:
    """`es_MX` is `es` with any catalogues of its own on top, and a later mod's lines replace an earlier's.

    A language that nothing has is English.
    """
    code = normalised(wanted)
    family = code.partition("_")[0]
    if family == ENGLISH:
        return Language()
    from game.languages.catalogues import read_catalogue  # Babel is slow to import.

    sources = sorted(
        (each for each in _sources(mods) if each.code in (family, code)), key=lambda each: each.code
    )
    if not sources:
        return Language()
    catalogues = [read_catalogue(source.data, source.code) for source in sources]
    messages: dict[Key, tuple[str, ...]] = {
        key: forms for each in catalogues for key, forms in each.messages.items()
    }
    fullest = max(catalogues, key=lambda each: len(each.messages))
    return Language(code, messages, fullest.plural, _separators(code))
