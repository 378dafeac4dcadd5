"""Finds a mod's icons, drawings, sounds and fonts, without decoding any."""

import os
import posixpath
import re
import struct
import tomllib
from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path
from unicodedata import normalize

from game.drawings.limits import LARGEST_ICON
from game.mods.packages import Package
from game.mods.problems import Unreadable
from game.paths import ASSETS
from systems.store.names import unknown

LONGEST_EFFECT = 10
"""A recording is cut off after this many seconds."""
MOTIFS = (
    "stars", "aurora", "rainbow", "sun", "moon", "planet", "clouds", "peaks", "volcano", "skyline",
    "pyramids", "mesas", "icebergs", "islands", "hills", "dunes", "waves", "crystals", "trees", "pines",
    "palms", "cacti", "gears", "graves", "ruins", "mushrooms", "tents", "windmills", "coral", "castle",
    "lighthouse", "rain", "snow", "embers", "motes", "bubbles",
)  # fmt: skip
"""The window can paint these in a world's backdrop."""

_PNG = b"\x89PNG\r\n\x1a\n"


@cache
def _stock_sounds() -> list[str]:
    return list(tomllib.loads((ASSETS / "sounds" / "effects.toml").read_text("utf-8")))


def _folded(name: str) -> str:
    """macOS writes an accent apart from its letter."""
    return normalize("NFD", name).casefold()


def find_file(packages: Sequence[Package], name: str, start: int) -> tuple[str, bytes]:
    """Returns the file's path on the disk and its first bytes. Letter case is forgiven, as on Windows."""
    inside = posixpath.normpath(name.replace("\\", "/"))
    if inside.startswith(("/", "../")) or ":" in inside:
        raise ValueError(f'the path "{name:.80}" leads outside the mod')
    for package in packages:
        alike = (own for own in sorted(package.names) if _folded(own) == _folded(inside))
        if found := inside if inside in package.names else next(alike, None):
            try:
                return str(package.folder / found), package.head(found, start)
            except Unreadable as error:
                raise ValueError(f'"{name:.80}": {error}') from None
    suffix = posixpath.splitext(inside)[1]
    raise ValueError(unknown("file", name, sorted(own for own in packages[0].names if own.endswith(suffix))))


def find_fonts(package: Package) -> tuple[Path, ...]:
    """A zip that cannot be unpacked has no fonts to offer."""
    names = sorted(name for name in package.names if name.lower().endswith((".ttf", ".otf", ".ttc")))
    try:
        return tuple(package.folder / name for name in names)
    except Unreadable:
        return ()


@cache
def _stock_icons() -> dict[str, None]:
    from fonticon_mdi7 import MDI7  # It is slow to import, and cached content needs no checking.

    return dict.fromkeys(name.replace("_", "-") for name in vars(MDI7) if not name.startswith("_"))


def is_stock_icon(name: str) -> bool:
    return name.replace("_", "-") in _stock_icons()


def stock_icon(name: str) -> str:
    if not is_stock_icon(name):
        raise ValueError(unknown("icon", name, _stock_icons()))
    return name


def find_icon(packages: Sequence[Package], name: str) -> str:
    """Returns a Material Design Icons name as it is, or the full path of a PNG in the mod."""
    if not name.lower().endswith(".png"):
        return stock_icon(name)
    path, head = find_file(packages, name, 24)
    if len(head) < 24 or not head.startswith(_PNG):
        raise ValueError(f'"{name:.80}" is not a PNG picture')
    if max(struct.unpack(">II", head[16:])) > LARGEST_ICON:
        raise ValueError(f'"{name:.80}" is larger than {LARGEST_ICON} pixels a side')
    return path


@lru_cache(maxsize=16)
def _drawings(names: frozenset[str]) -> dict[str, str]:
    """Maps each file in `art/` by its name without the suffix. An SVG sorts after a PNG, and so wins."""
    found = (re.fullmatch(r"art/([^/]+)\.(?:svg|png)", name, re.IGNORECASE) for name in names)
    return {match[1].lower(): match[0] for match in sorted(filter(None, found), key=lambda m: m[0].lower())}


def find_art(packages: Sequence[Package], identifier: str, name: str | None) -> str | None:
    """Returns the full path of the file named, or else of the one that the id's own mod has for it."""
    if name is None:
        own = packages[-1]
        found = _drawings(own.names).get(identifier.partition(":")[2].lower())
        try:
            # Joining with a Path is much slower.
            return found and os.path.join(own.folder, found.replace("/", os.sep))  # noqa: PTH118
        except Unreadable as error:
            raise ValueError(str(error)) from None
    if name and not name.lower().endswith((".svg", ".png")):
        raise ValueError(f'"{name:.80}" is not an SVG or a PNG file')
    return find_file(packages, name, 1)[0] if name else None


def find_sound(packages: Sequence[Package], name: str) -> str:
    """Returns a stock sound's name as it is, or the full path of a recording or a recipe in the mod."""
    if "." in name:
        return find_file(packages, name, 1)[0]
    if name not in _stock_sounds():
        raise ValueError(unknown("sound", name, _stock_sounds()))
    return name
