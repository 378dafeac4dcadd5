"""The names that macOS and Windows give to a mod's files."""

from pathlib import Path
from unicodedata import normalize

import pytest

from tests.game.mods.test_loading import LUCKY_CAT, MANIFEST, REGISTER, png


@pytest.fixture(params=["folder", "zip"])
def install(request, workshop):
    def write(files):
        if request.param == "folder":
            workshop.mod("cats", files)
        else:
            workshop.zip("cats.zip", {"mod.toml": MANIFEST, **files})
        return workshop.load(cats=True)

    return write


def cat_with(icon):
    return LUCKY_CAT.replace('"cat"', f'"{icon}"')


@pytest.mark.parametrize(("written", "named"), [("NFC", "NFD"), ("NFD", "NFC"), ("NFD", "NFD")])
def test_accents_may_be_apart_from_their_letters(install, written, named):
    icon = "été/Café.png"
    content = install({"i.toml": cat_with(normalize(written, icon)), normalize(named, icon): png(8)})
    assert Path(content["cats:lucky_cat"].icon).read_bytes() == png(8)


@pytest.mark.parametrize("stored", ["cafe\u0301".encode(), "café".encode("cp437")])
def test_a_zip_need_not_say_how_its_names_are_encoded(workshop, stored):
    blank = "#" * len(stored)
    files = {"mod.toml": MANIFEST, "i.toml": cat_with("café.png"), f"{blank}.png": png(8)}
    path = workshop.zip("cats.zip", files)
    path.write_bytes(path.read_bytes().replace(f"{blank}.png".encode(), stored + b".png"))
    assert Path(workshop.load()["cats:lucky_cat"].icon).read_bytes() == png(8)


@pytest.mark.parametrize("name", ["notes 12:26.txt", "a:b.txt", "to do 1:2/x.py", "Icon\r"])
def test_a_stray_file_does_no_harm(workshop, name):
    files = {"mod.toml": MANIFEST, "new 12:26.toml": LUCKY_CAT, "__init__.py": REGISTER, name: ""}
    workshop.zip("cats.zip", files)
    assert workshop.load(cats=True)["cats:lucky_cat"].price == 6


@pytest.mark.parametrize("name", ["items.toml", "more/Items.TOML", "__init__.py"])
def test_a_file_saved_as_text_gets_a_warning(install, workshop, name):
    assert "cats" in install({f"{name}.txt": LUCKY_CAT, "readme.txt": ""}).mods
    assert workshop.mods["cats"].warnings == (
        f"cats/{name}.txt: warning: it is not read, as its name ends in .txt; rename it to {name}",
    )


def test_a_manifest_saved_as_text_is_named(workshop):
    workshop.zip("cats.zip", {"cats/mod.toml.txt": MANIFEST})
    folder = workshop.mod("dogs")
    (folder / "mod.toml").rename(folder / "mod.toml.txt")
    workshop.load()
    for name in ("cats.zip", "dogs"):
        assert workshop.mods[name].errors[0].endswith("saved as mod.toml.txt; rename it to mod.toml")
