"""The mods that a window has loaded, and the means to load them again."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from types import ModuleType

from game.languages.choosing import load_language
from game.languages.prose import translated
from game.mods.loader import Loaded, load_mods
from game.mods.resuming import resume
from game.run import Run
from game.saves.json_file import Document
from systems.store.language import ENGLISH, tr, use_language
from systems.world.content import Content


class Library:
    """`named`, `without` and `release` come from the command line, and `choices` from the settings.

    Making one puts its language in use.
    """

    def __init__(
        self,
        home: Path,
        named: Sequence[Path] = (),
        without: Sequence[str] = (),
        choices: Mapping[str, bool] | None = None,
        release: str | None = None,
        language: str = ENGLISH,
    ) -> None:
        self.home, self.named, self.without, self.release = home, named, without, release
        self._choices = choices
        loaded = self._load()
        self._wanted, self.language = language, load_language(language, loaded.mods)
        use_language(self.language)
        loaded = self._translated(loaded)
        self.content, self.mods = loaded.content, loaded.mods
        self.fonts = [font for mod in self.mods for font in mod.fonts]
        self._by_versions = {frozenset(self.content.mods.items()): loaded}

    def _load(self, only: Mapping[str, str] | None = None) -> Loaded:
        return load_mods(
            self.named, self.without, home=self.home, choices=self._choices, release=self.release, only=only
        )

    def _translated(self, loaded: Loaded) -> Loaded:
        return replace(loaded, content=translated(loaded.content, self.language))

    def _load_once(self, versions: Mapping[str, str]) -> Loaded:
        key = frozenset(versions.items())
        if key not in self._by_versions:
            self._by_versions[key] = self._translated(self._load(versions))
        return self._by_versions[key]

    def packages_of(self, content: Content) -> Mapping[str, ModuleType]:
        """Returns the Python of the mods that this content was loaded from, by id."""
        return next((each.modules for each in self._by_versions.values() if each.content is content), {})

    @property
    def recipe(self) -> Callable[[], "Library"]:
        """It loads the same mods again, and can be handed to another process."""
        return partial(
            Library, self.home, self.named, self.without, self._choices, self.release, self._wanted
        )

    def reloaded(self, choices: Mapping[str, bool], language: str = "") -> "Library":
        return Library(self.home, self.named, self.without, choices, self.release, language or self._wanted)

    @property
    def notices(self) -> list[str]:
        broken = (mod for mod in self.mods if mod.state == "broken")
        return [
            tr('The mod "{name}" is switched off. {errors}', name=mod.name, errors=next(iter(mod.errors), ""))
            for mod in broken
        ]

    def open_run(self, document: Document) -> Run:
        """A run goes on with the mods that it began with, whatever has been added or updated since."""
        return resume(document, self._load_once)
