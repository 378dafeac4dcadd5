"""Several versions of a mod, bounds on them, and the shipped mods of release 1.0."""

import json
import pickle
import runpy
import subprocess
import zipfile
from functools import partial

import pytest

from game.cli.options import Common
from game.cli.simulate import _content_in_a_job
from game.mods.loader import ModError, load_mods
from game.mods.releases import archives_of
from game.paths import DATA
from game.testing import Table, bare_world, code_of, content_with

OLD = {"base": "1.0.0", "burn": "1.0.0", "enemies": "1.0.0"}
NEW = {"base": "2.0.0", "burn": "2.0.0", "enemies": "2.0.0"}


def frogs(workshop, *versions, folder="frogs"):
    return [
        workshop.mod("frogs", manifest=f'version = "{version}"', folder=f"{folder} {number}")
        for number, version in enumerate(versions)
    ]


@pytest.mark.parametrize(
    ("versions", "newest"),
    [
        (["1.9", "1.10", "1.2"], "1.10"),
        (["2.0", "2.0rc1"], "2.0"),
        (["winter edition", "0.1"], "0.1"),
        (["build 10", "build 9"], "build 10"),
    ],
)
def test_a_new_run_takes_the_newest_and_the_list_has_one_row(workshop, versions, newest):
    frogs(workshop, *versions)
    assert workshop.load().mods["frogs"] == newest
    [row] = [mod for mod in workshop.statuses if mod.id == "frogs"]
    assert (row.state, set(row.other_versions)) == ("on", set(versions) - {newest})


def test_one_version_twice_is_a_clash(workshop):
    frogs(workshop, "1", "1")
    workshop.load()
    assert [mod.state for mod in workshop.statuses if mod.id == "frogs"] == ["on", "broken"]


def test_a_save_takes_its_own_version_even_over_a_named_one(workshop):
    frogs(workshop, "1", "3")
    named = frogs(workshop, "2", folder="../work")

    def version(saved):
        return load_mods(named, home=workshop.home, only={"base": "2.0.0", "frogs": saved}).content.mods

    assert [version(saved)["frogs"] for saved in "1234"] == ["1", "2", "3", "2"]
    assert workshop.load(*named).mods["frogs"] == "2"


def test_naming_a_mod_does_not_allow_the_python_of_its_other_versions(workshop):
    workshop.mod("frogs", {"__init__.py": "raise SystemExit('ran')"}, 'version = "1"')
    named = frogs(workshop, "2", folder="../work")
    loaded = load_mods(named, home=workshop.home, only={"base": "2.0.0", "frogs": "1"})
    assert loaded.content.mods["frogs"] == "2"


@pytest.mark.parametrize(
    ("line", "version", "error"),
    [
        ('depends = "frogs >= 2.0"', "2", None),
        ('depends = "frogs>=2,<3"', "2.10b1", None),
        ('depends = "frogs"', "winter edition", None),
        ('optional = "toads >= 2"', "1", None),
        ('depends = "frogs >= 2.0"', "1.9", 'it needs "frogs >= 2.0", not version 1.9'),
        ('depends = "frogs >= 2.0"', "winter", 'it needs "frogs >= 2.0", not version winter'),
        ('optional = "frogs < 2"', "2", 'it works only with "frogs < 2", not version 2'),
        ('depends = "frogs => 2"', "2", 'with or without bounds: "frogs" or "frogs >= 2.0, < 3"'),
        ('depends = "frogs 2"', "2", 'with or without bounds: "frogs" or "frogs >= 2.0, < 3"'),
    ],
)
def test_bounds(workshop, line, version, error):
    frogs(workshop, version)
    errors = workshop.errors({}, line)
    if error is None:
        assert (errors, "cats" in workshop.content.mods) == ([], True)
    else:
        assert errors[0].startswith("cats/mod.toml:3: ") and errors[0].endswith(error)


@pytest.mark.parametrize(("release", "mods"), [(None, NEW), ("2.0", NEW), ("1.0", OLD), ("1.0.0", OLD)])
def test_a_release_chooses_the_shipped_mods(release, mods):
    assert Table(release=release).run.content.mods == bare_world(release=release).content.mods == mods


def test_an_unknown_release_is_refused():
    with pytest.raises(ModError, match=r'no release "0\.9"; choose 1\.0 or 2\.0'):
        load_mods(release="0.9")


@pytest.mark.release("1.0")
def test_a_mark_pins_a_test_to_a_release():
    assert Table().run.content.mods == OLD


def test_a_mod_for_api_1_is_tested_on_1_0_and_played_with_the_new_content(workshop):
    mod = workshop.mod("cats", {"mod.toml": 'id = "cats"\napi = 1'})
    assert Table(mods=mod).run.content.mods["base"] == "1.0.0"
    assert Table(mods=mod, release="2.0").run.content.mods["base"] == "2.0.0"
    assert workshop.load().mods == {"base": "2.0.0", "cats": "0"}
    assert code_of("burn", mod) is code_of("burn", release="1.0") is not code_of("burn")


def test_no_archive_is_opened_unless_it_is_needed(monkeypatch):
    monkeypatch.setattr(zipfile, "ZipFile", None)
    loaded = load_mods()
    assert (loaded.content.mods, loaded.mods[0].other_versions) == (NEW, ("1.0.0",))


def test_the_archives_are_those_that_the_script_makes_from_the_commit():
    script = runpy.run_path(str(DATA.parent / "scripts" / "archive_release.py"))
    try:
        made = {release: script["archives"](release) for release in script["COMMITS"]}
    except (OSError, subprocess.CalledProcessError):
        pytest.skip("needs git, and the project's history")
    for release, files in made.items():
        assert {archive.path.name: archive.path.read_bytes() for archive in archives_of(release)} == files


def test_every_id_of_1_0_is_still_defined():
    assert content_with(release="1.0").definitions.keys() <= content_with().definitions.keys()


def test_the_commands_take_a_release(command, workshop):
    listed = json.loads(command("mod", "list", "--json", "--release", "1.0")[1])
    assert {mod["id"]: mod["version"] for mod in listed} == OLD
    mod = workshop.mod("cats", manifest='depends = "base < 2"', folder="../cats")
    for words in (["mod", "check", mod], ["score", "123", "--mod", mod], ["mod", "schema", "--mod", mod]):
        assert (command(*words)[0] > 0, command(*words, "--release", "1.0")[0]) == (True, 0)


def test_a_job_of_simulate_that_is_spawned_loads_the_same_release():
    load = pickle.loads(pickle.dumps(partial(_content_in_a_job, Common(release="1.0"))))
    assert load().mods == OLD
