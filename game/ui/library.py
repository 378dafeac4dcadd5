"""The mods that a window has loaded, and the means to load them again."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from game.mods.loader import Loaded, load_mods
from game.run import Run
from game.saves.json_file import Document
from game.saves.run_format import from_document, mods_of


class Library:
    """`named` and `without` come from the command line, and `choices` from the settings."""

    def __init__(
        self,
        home: Path,
        named: Sequence[Path] = (),
        without: Sequence[str] = (),
        choices: Mapping[str, bool] | None = None,
    ) -> None:
        self.home, self.named, self.without, self._choices = home, named, without, choices
        loaded = self._load()
        self.content, self.mods = loaded.content, loaded.mods

    def _load(self, only: Sequence[str] | None = None) -> Loaded:
        return load_mods(self.named, self.without, home=self.home, choices=self._choices, only=only)

    def reloaded(self, choices: Mapping[str, bool]) -> "Library":
        return Library(self.home, self.named, self.without, choices)

    @property
    def notices(self) -> list[str]:
        broken = (mod for mod in self.mods if mod.state == "broken")
        return [f'The mod "{mod.name}" is switched off. {next(iter(mod.errors), "")}' for mod in broken]

    def open_run(self, document: Document) -> Run:
        """A run goes on with the mods that it began with, whatever has been switched on since."""
        wanted = mods_of(document)
        fewer = set(wanted) < set(self.content.mods)
        return from_document(document, self._load(wanted).content if fewer else self.content)
