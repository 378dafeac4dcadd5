import json
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

from game.cli import main
from game.drawings.borrowing import art_of
from game.mods.loader import load_mods
from game.view.catalog import catalog_entry

DOT = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64"><circle cx="32" cy="32" r="20"/></svg>'
TABBY = '[item.tabby]\nname = "Tabby"\n'
CATS = {"a.toml": f'{TABBY}[trait.furry]\nname = "Furry"\n', "art/tabby.svg": DOT, "art/furry.svg": DOT}


@pytest.fixture
def run(capsys):
    def command(*words):
        try:
            code = main(["mod", *map(str, words)])
        except SystemExit as stop:
            code = stop.code
        return code or 0, "".join(capsys.readouterr())

    return command


@pytest.mark.parametrize(
    ("line", "files", "found"),
    [
        ("", ["art/tabby.png", "art/tabby.svg"], "art/tabby.svg"),
        ("", ["Art/Tabby.PNG"], "Art/Tabby.PNG"),
        ("", ["tabby.svg", "art/other.svg"], None),
        ('art = "cat.svg"', ["cat.svg", "art/tabby.svg"], "cat.svg"),
        ('art = ""', ["art/tabby.svg"], None),
    ],
)
def test_a_drawing_is_named_or_found_by_its_id(workshop, line, files, found):
    root = workshop.mod("cats", {"a.toml": TABBY + line, **dict.fromkeys(files, DOT)})
    content = workshop.load()
    assert catalog_entry(content, content["cats:tabby"])["art"] == (found and str(root.resolve() / found))


def test_a_zip_has_drawings_too(workshop):
    workshop.zip("cats.zip", {"mod.toml": 'id = "cats"\napi = 2', **CATS})
    assert Path(workshop.load()["cats:tabby"].art).read_text() == DOT


@pytest.mark.parametrize(
    ("change", "found"), [('art = "cat.svg"', "cat.svg"), ('icon = "cat"', None), ("price = 1", "acorn.svg")]
)
def test_a_patch_replaces_hides_or_keeps_a_drawing(workshop, change, found):
    workshop.mod("cats", {"a.toml": f'[patch."base:acorn"]\nset = {{ {change} }}', "cat.svg": DOT})
    art = workshop.load()["base:acorn"].art
    assert (art and Path(art).name) == found


@pytest.mark.parametrize(
    ("name", "cause"),
    [("../x.svg", "outside the mod"), ("x.svg", "x.svg"), ("a.toml", "not an SVG or a PNG")],
)
def test_a_wrong_name_is_an_error(workshop, name, cause):
    (error,) = workshop.errors({"a.toml": f'{TABBY}art = "{name}"'})
    assert cause in error


@pytest.mark.parametrize("line", ["", 'art = "art/tabby.svg"'])
def test_a_broken_drawing_loads_but_fails_the_check(workshop, run, line):
    root = workshop.mod("cats", {"a.toml": TABBY + line, "art/tabby.svg": DOT[:-9]})
    assert "cats:tabby" in workshop.load().definitions
    code, said = run("check", root)
    assert code == 1 and "art/tabby.svg" in said and "cut short" in said and "1 error" in said


@pytest.mark.parametrize(
    ("only", "ids"),
    [
        ([], ["cats:tabby", "cats:furry"]),
        (["--only", "trait"], ["cats:furry"]),
        (["--only", "tabby"], ["cats:tabby"]),
    ],
)
def test_the_sheet_has_a_cell_for_each_drawing(workshop, run, tmp_path, only, ids):
    _, said = run("sheet", workshop.mod("cats", CATS), tmp_path / "s.png", "--json", *only)
    assert json.loads(said)["ids"] == ids
    with Image.open(tmp_path / "s.png") as sheet:
        assert sheet.size == (190 * len(ids), 220) and sheet.getpixel((95, 89)) == (0, 0, 0)


@pytest.mark.parametrize(
    ("file", "only", "cause"),
    [
        ("s.txt", "tabby", "end in .png"),
        ("no/s.png", "tabby", "cannot be written"),
        ("s.png", "taby", "did you mean"),
    ],
)
def test_the_sheet_refuses_bad_input(workshop, run, tmp_path, file, only, cause):
    code, said = run("sheet", workshop.mod("cats", CATS), tmp_path / file, "--only", only)
    assert code == 2 and cause in said and not (tmp_path / file).exists()


def test_a_past_release_borrows_the_drawings_of_today():
    old, live = load_mods(release="1.0").content, load_mods().content
    assert old["base:acorn"].art is None
    assert Path(art_of("base:acorn", old, live)).name == "acorn.svg"
    assert art_of("base:nothing", old, live) is None


def test_loading_does_not_import_the_renderer():
    code = "import sys, game.cli, game.mods.loader as m; m.load_mods(); sys.exit('resvg_py' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
