"""Versions of mods, and bounds on them. A version may be any text, and `packaging` is slow to import."""

import re
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from packaging.version import Version

MOD_ID = re.compile(r"[a-z][a-z0-9_-]{0,39}")
_DEPENDENCY = re.compile(rf"({MOD_ID.pattern})(?:\s*([<>=!~].*))?")


def as_number(version: str) -> "Version | None":
    """The version as PEP 440 reads it, or None for other text, such as "autumn edition"."""
    from packaging.version import Version

    try:
        return Version(version)
    except ValueError:
        return None


def age_order(version: str) -> tuple[object, ...]:
    """A key that sorts the newest version last. One that is no number is older than any that is."""
    number = as_number(version)
    if number is not None:
        return 1, number
    return 0, [int(digits) for digits in re.findall("[0-9]+", version)], version


class Dependency(NamedTuple):
    """An entry of `depends` or `optional`: a mod's id, and bounds such as ">= 2.0, < 3" or none."""

    id: str
    bounds: str

    @classmethod
    def parse(cls, text: str) -> "Dependency":
        """Raises `ValueError`, with what to write instead."""
        found = _DEPENDENCY.fullmatch(text.strip())
        if found is None or (found[2] and not _are_bounds(found[2])):
            raise ValueError(
                'must be a mod\'s id in lower case, with or without bounds: "frogs" or "frogs >= 2.0, < 3"'
            )
        return cls(found[1], found[2] or "")

    def allows(self, version: str) -> bool:
        if not self.bounds:
            return True
        from packaging.specifiers import SpecifierSet

        number = as_number(version)
        return number is not None and SpecifierSet(self.bounds).contains(number, prereleases=True)


def _are_bounds(text: str) -> bool:
    from packaging.specifiers import SpecifierSet

    try:
        SpecifierSet(text)
    except ValueError:
        return False
    return True
