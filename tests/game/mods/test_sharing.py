"""Packing, installing and allowing mods, and finding those that pip installed."""

import io
import json
import zipfile

import pytest

MANIFEST = 'id = "cats"\nname = "Cats"\nversion = "1.2"\napi = 2'
TABBY = '[item.tabby]\nname = "Tabby"\nprice = 4\ntrigger = "spark"\nbody = { do = "points", amount = 5 }'
FILES = {"mod.toml": MANIFEST, "items.toml": TABBY}


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return folder


def zip_of(path, files):
    with zipfile.ZipFile(path, "w") as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return path


@pytest.fixture
def python(tmp_path):
    """It leaves a file behind if it runs."""
    ran = tmp_path / "ran"
    return ran, {"__init__.py": f"open({str(ran)!r}, 'w').close()\ndef register(mod): pass"}


@pytest.fixture
def state(command):
    return lambda: {mod["id"]: mod["state"] for mod in json.loads(command("mod", "list", "--json")[1])}[
        "cats"
    ]


def test_a_packed_mod_installs_without_its_junk(tmp_path, command, home, state, monkeypatch):
    monkeypatch.chdir(write(tmp_path / "work", FILES | {".git/HEAD": "", "__pycache__/a.pyc": ""}))
    packs = []
    for _ in range(2):
        assert command("mod", "pack", ".")[:2] == (0, "Packed cats-1.2.zip\n")
        packs.append((tmp_path / "work/cats-1.2.zip").read_bytes())
    assert packs[0] == packs[1]
    assert command("mod", "install", "cats-1.2.zip")[0] == command("mod", "install", "cats-1.2.zip")[0] == 0
    with zipfile.ZipFile(home / "mods/cats-1.2.zip") as installed:
        assert installed.namelist() == ["cats/items.toml", "cats/mod.toml"]
    assert state() == "on"


def test_a_mod_with_an_error_is_not_packed(tmp_path, command):
    mod = write(tmp_path / "work", FILES | {"items.toml": TABBY.replace("spark", "spork")})
    status, _, error = command("mod", "pack", mod, "--output", tmp_path / "out.zip")
    assert (status, "items.toml:4" in error, (tmp_path / "out.zip").exists()) == (2, True, False)


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"items.toml": TABBY}, "there is no mod.toml"),
        (FILES | {"../out.toml": ""}, "leads outside the mod"),
        (FILES | {"items.toml": TABBY.replace("spark", "spork")}, "cats/items.toml:4"),
        (FILES | {"mod.toml": MANIFEST.replace("cats", "burn")}, 'the game has a mod called "burn"'),
        (FILES | {"mod.toml": MANIFEST + '\ndepends = "dogs"'}, 'it needs the mod "dogs"'),
        (FILES | {"__init__.py": "\ndef register(mod:"}, "cats/__init__.py:2: SyntaxError"),
        (FILES | {"__init__.py": "", "items.toml": "[item"}, "cats/items.toml:1"),
    ],
)
def test_a_bad_zip_changes_nothing(tmp_path, command, home, files, cause):
    command("mod", "install", zip_of(tmp_path / "good.zip", FILES))
    before = {path: path.read_bytes() for path in (home / "mods").iterdir()}
    status, _, error = command("mod", "install", zip_of(tmp_path / "bad.zip", files))
    assert status == 2 and "bad.zip was not installed" in error and cause in error
    assert {path: path.read_bytes() for path in (home / "mods").iterdir()} == before


def test_a_zip_with_a_damaged_member_is_refused(tmp_path, command, home):
    path = zip_of(tmp_path / "cats.zip", FILES | {"notes.txt": "purr purr"})
    path.write_bytes(path.read_bytes().replace(b"purr purr", b"hiss hiss"))
    status, _, error = command("mod", "install", path)
    assert (status, "notes.txt" in error, (home / "mods").exists()) == (2, True, False)


def test_a_zip_with_a_damaged_index_is_not_installed_without_that_file(tmp_path, command, home):
    path = zip_of(tmp_path / "cats.zip", FILES | {"notes.txt": "purr"})
    path.write_bytes(b".otes.txt".join(path.read_bytes().rsplit(b"notes.txt", 1)))
    status, _, error = command("mod", "install", path)
    assert (status, "is damaged" in error, (home / "mods").exists()) == (2, True, False)


def test_a_zip_whose_index_swallows_its_last_file_is_refused(tmp_path, command, home):
    path = zip_of(tmp_path / "cats.zip", FILES | {"notes.txt": "purr"})
    data = bytearray(path.read_bytes())
    last_but_one = data.rindex(b"PK\1\2", 0, data.rindex(b"PK\1\2"))
    data[last_but_one + 32] = 255  # This byte is the length of the entry's comment.
    path.write_bytes(data)
    status, _, error = command("mod", "install", path)
    assert (status, "its index is damaged" in error, (home / "mods").exists()) == (2, True, False)


def test_python_stays_off_until_allowed_and_again_after_each_install(tmp_path, command, python, state):
    ran, code = python
    assert (
        "tumbleplot mod allow cats" in command("mod", "install", zip_of(tmp_path / "a.zip", FILES | code))[1]
    )
    assert (state(), ran.exists()) == ("untrusted", False)
    assert command("mod", "allow", "cats")[:2] == (0, "cats is allowed.\n")
    assert (state(), ran.exists()) == ("on", True)
    command(
        "mod",
        "install",
        zip_of(tmp_path / "b.zip", FILES | code | {"mod.toml": MANIFEST.replace("1.2", "2")}),
    )
    assert state() == "untrusted"


def test_allowing_a_mod_covers_whichever_of_its_versions_has_python(tmp_path, command, python):
    ran, code = python
    for version, more in (("1.9", {}), ("1.10", code)):
        files = FILES | more | {"mod.toml": MANIFEST.replace("1.2", version)}
        command("mod", "install", zip_of(tmp_path / "cats.zip", files))
    assert command("mod", "allow", "cats")[:2] == (0, "cats is allowed.\n")
    assert ran.exists()


def test_a_save_whose_mod_is_not_yet_allowed_says_how_to_allow_it(tmp_path, command, python, monkeypatch):
    packed, save = zip_of(tmp_path / "a.zip", FILES | python[1]), tmp_path / "save.json"
    lines = io.BufferedReader(io.BytesIO(b'{"do": "travel", "to": 0}'))
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(lines))
    assert command("play", "--json", "--mod", packed, "--save", save)[::2] == (0, "")
    command("mod", "install", packed)
    status, _, error = command("play", "--json", "--load", save)
    assert status == 2 and "tumbleplot mod allow cats" in error


def test_allowing_names_the_nearest_mod(command):
    status, _, error = command("mod", "allow", "bern")
    assert status == 2 and 'did you mean "burn"' in error


@pytest.mark.parametrize("package", ["pip_cats", "pip_cats.inner"])
def test_a_package_from_pip_is_found_without_running_it(
    tmp_path, command, python, state, monkeypatch, package
):
    (ran, code), site = python, tmp_path / "site"
    write(site / "pip_cats", code)
    write(site.joinpath(*package.split(".")), FILES | code)
    listing = {
        "METADATA": "Name: pip-cats\nVersion: 1",
        "entry_points.txt": f"[tumbleplot.mods]\ncats = {package}",
    }
    write(site / "pip_cats-1.dist-info", listing)
    monkeypatch.syspath_prepend(site)
    assert (state(), ran.exists()) == ("untrusted", False)
    command("mod", "allow", "cats")
    assert state() == "on"
