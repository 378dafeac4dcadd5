"""For `mod check`: decodes the pictures, recordings and fonts of a mod, which loading it does not."""

from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

from game.drawings.pictures import BadPicture
from game.drawings.render import render_bare
from game.fonts import FontFile, missing_letters
from game.mods.documents import KeyPath
from game.mods.finding import Found
from game.mods.media import LONGEST_EFFECT, find_file, find_fonts
from game.mods.packages import Package
from game.mods.patches import PATCH
from game.mods.problems import Problem
from systems.world.content import Content

_PICTURES = (".png", ".svg")
_TRIAL_SIZE = 64
_RECORDINGS = (".wav", ".mp3", ".ogg", ".oga", ".opus", ".flac", ".aiff", ".m4a", ".aac", ".wma")
_MOST_LETTERS_SHOWN = 8


def media_problems(mod: Found) -> Iterator[Problem]:
    if mod.package is None:
        return
    fonts = {path: FontFile(str(path)) for path in find_fonts(mod.package)}
    for path, font in fonts.items():
        if not font.readable:
            name = path.relative_to(mod.package.folder).as_posix()
            yield Problem(mod.id, name, None, "it is not a TrueType or OpenType font that can be read")
    for document in filter(None, (mod.heading, *mod.documents)):
        for key, text in _strings(document.table):
            is_file = text.lower().endswith((*_PICTURES, *_RECORDINGS))
            fault = _file_fault(mod.package, text) if is_file else _letters_fault(text, [*fonts.values()])
            if fault:
                yield Problem(mod.id, document.file, document.line_of(key), fault, warning=not is_file)


def drawing_problems(mod: Found, content: Content) -> Iterator[Problem]:
    """Decodes the drawings that were found by an id, which no file of the mod names."""
    for document in mod.documents:
        for kind, tables in document.table.items():
            for name, table in tables.items() if kind != PATCH else ():
                found = content.definitions.get(f"{mod.id}:{name.rpartition(':')[2]}")
                if found and found.art and "art" not in table and found.art != found.icon:
                    path = Path(found.art)
                    if fault := _decoding_fault(path, path.stat().st_mtime_ns):
                        yield Problem(mod.id, f"{path.parent.name}/{path.name}", None, fault)


def _strings(value: object, key: KeyPath = ()) -> Iterator[tuple[KeyPath, str]]:
    if isinstance(value, str):
        yield key, value
    elif isinstance(value, dict | list):
        for name, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _strings(inner, (*key, name))


def _letters_fault(text: str, fonts: Sequence[FontFile]) -> str | None:
    if not (missing := missing_letters(text, fonts)):
        return None
    shown = ", ".join(f"{letter} (U+{ord(letter):04X})" for letter in missing[:_MOST_LETTERS_SHOWN])
    more = " and more" * (len(missing) > _MOST_LETTERS_SHOWN)
    return f'no shipped font has {shown}{more}, so players may see "?"; add a .ttf or .otf font to the mod'


def _file_fault(package: Package, name: str) -> str | None:
    try:
        path, _ = find_file([package], name, 1)
    except ValueError:
        return None  # Loading reports a file that is missing.
    fault = _decoding_fault(Path(path), Path(path).stat().st_mtime_ns)
    return fault and f'"{name:.80}": {fault}'


@cache
def _decoding_fault(path: Path, _modified: int) -> str | None:
    """Many definitions may name one file, so it is decoded only once."""
    if path.suffix.lower() not in _PICTURES:
        return _recording_fault(path)
    try:
        render_bare(path, _TRIAL_SIZE)
    except BadPicture as error:
        return str(error)
    return None


def _recording_fault(path: Path) -> str | None:
    import soundfile  # It loads a native library, which most mods do without.

    try:
        with soundfile.SoundFile(path) as file:
            heard = len(file.read(min(file.frames, LONGEST_EFFECT * file.samplerate), dtype="int16"))
    except (OSError, RuntimeError, ValueError, TypeError):
        return "it is damaged, or is not a WAV, MP3, Ogg or FLAC file"
    return None if heard else "it holds no sound"
