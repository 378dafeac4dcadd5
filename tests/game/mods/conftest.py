import zipfile

import pytest

from game.cli import main
from game.mods.loader import survey_mods
from game.view.catalog import catalog_entry, catalogued


class Workshop:
    """Writes mods into the player's `mods/`, and loads them."""

    def __init__(self, home):
        self.home = home

    def mod(self, identifier, files=(), manifest="", folder=None):
        root = self.home / "mods" / (folder or identifier)
        for name, text in {"mod.toml": f'id = "{identifier}"\napi = 2\n{manifest}', **dict(files)}.items():
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            (root / name).write_bytes(text if isinstance(text, bytes) else text.encode())
        return root

    def zip(self, name, files):
        path = self.home / "mods" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
            for member, text in files.items():
                archive.writestr(member, text)
        return path

    def load(self, *named, without=("burn", "enemies"), **choices):
        loaded = survey_mods(named, without, home=self.home, choices=choices)
        self.content, self.mods = loaded.content, {mod.id: mod for mod in loaded.mods}
        self.statuses = loaded.mods
        return loaded.content

    def errors(self, files, manifest=""):
        """Those of a mod called cats with these files, which must leave the game able to start."""
        self.mod("cats", files, manifest)
        assert "base" in self.load(cats=True).mods
        return list(self.mods["cats"].errors)


@pytest.fixture(autouse=True)
def short_trial_catalog(monkeypatch):
    """Describing the base game is half of each `mod check`, and has tests of its own."""

    def catalog(content):
        return [
            catalog_entry(content, each) for each in catalogued(content) if not each.id.startswith("base:")
        ]

    monkeypatch.setattr("game.mods.trial.catalog", catalog)


@pytest.fixture
def workshop(home):
    return Workshop(home)


@pytest.fixture
def command(capsys):
    def run(*arguments):
        status = main([str(argument) for argument in arguments])
        return (status, *capsys.readouterr())

    return run
