import dataclasses
import shutil

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from game.caches import files
from game.caches.files import CacheFile, stamp_of
from game.caches.methods import cached_methods
from game.mods import finding
from game.mods.documents import Document
from game.mods.loader import load_mods
from game.paths import DATA
from game.view.catalog import catalog
from systems.grammar.behaviour import Definition


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(files, "FOLDER", tmp_path / "caches")
    return tmp_path / "caches"


def test_a_file_gives_back_what_was_written_with_the_same_stamp():
    CacheFile("work", "one").write(b"result")
    assert CacheFile("work", "one").read() == b"result"
    assert CacheFile("work", "two").read() == b""


@pytest.mark.parametrize("damage", [lambda data: b"", lambda data: data[:-1], lambda data: data[:-1] + b"?"])
def test_a_damaged_file_reads_as_empty(folder, damage):
    CacheFile("work").write(b"result")
    (path,) = folder.iterdir()
    path.write_bytes(damage(path.read_bytes()))
    assert CacheFile("work").read() == b""


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.integers(0, 40), st.integers(0, 40), st.binary(max_size=8))
def test_no_change_to_a_file_gives_another_result(folder, start, end, noise):
    CacheFile("work").write(b"result")
    (path,) = folder.iterdir()
    whole = path.read_bytes()
    path.write_bytes(changed := whole[:start] + noise + whole[end:])
    assert CacheFile("work").read() == (b"result" if changed == whole else b"")


def test_the_game_loads_where_no_cache_can_be_written(folder):
    folder.write_text("A file is in the way.")
    assert load_mods().content["base:skull"].name == "Skull"


def test_a_stamp_follows_the_files_but_not_their_bytecode(tmp_path):
    (tmp_path / "inner/__pycache__").mkdir(parents=True)
    stamps = [stamp_of(tmp_path)]
    for text in ("1", "12"):
        (tmp_path / "inner/a.toml").write_text(text)
        stamps.append(stamp_of(tmp_path))
    (tmp_path / "inner/a.toml").rename(tmp_path / "inner/b.toml")
    stamps.append(stamp_of(tmp_path))
    (tmp_path / "inner/__pycache__/a.pyc").write_text("")
    assert len(set(stamps)) == 4
    assert stamp_of(tmp_path) == stamps[-1]


def test_cached_methods_follow_a_class_that_has_changed():
    for fields in (["x"], ["x"], ["x", "y"]):
        with cached_methods("test"):
            point = dataclasses.make_dataclass("Point", fields, frozen=True)
        made = point(*range(len(fields)))
        assert made == point(*range(len(fields)))
    assert repr(made) == "Point(x=0, y=1)"
    assert "exec" not in vars(dataclasses)


def test_a_second_load_checks_nothing_and_gives_the_same_content(monkeypatch):
    first, parse, parsed = load_mods().content, Document.parse, []
    monkeypatch.setattr(Document, "parse", lambda file, data: parsed.append(file) or parse(file, data))
    monkeypatch.setattr(Definition, "model_validate", lambda *_, **__: pytest.fail("It was checked again."))
    second = load_mods().content
    assert set(parsed) == {"mod.toml"}
    assert catalog(second) == catalog(first)


def test_an_edit_to_a_shipped_mod_shows_at_the_next_load(tmp_path, monkeypatch):
    shutil.copytree(DATA / "base", tmp_path / "data/base")
    monkeypatch.setattr(finding, "DATA", tmp_path / "data")
    for name in ("Old", "Newer"):
        (tmp_path / "data/base/extra.toml").write_text(f'[trait.extra]\nname = "{name}"\ncolour = "#102030"')
        assert load_mods().content["base:extra"].name == name


def test_a_players_mod_leaves_nothing_in_the_caches(tmp_path, folder):
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine/mod.toml").write_text('id = "mine"\napi = 2')
    (tmp_path / "mine/patch.toml").write_text('[patch."base:skull"]\nset = { name = "Yorick" }')
    assert load_mods([tmp_path / "mine"]).content["base:skull"].name == "Yorick"
    assert load_mods().content["base:skull"].name == "Skull"
    assert not [path for path in folder.iterdir() if b"Yorick" in path.read_bytes()]
