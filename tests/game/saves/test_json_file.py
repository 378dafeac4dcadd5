import errno
import json
import os
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.saves import files
from game.saves.errors import Damaged, SaveError, TooNew
from game.saves.json_file import Format, JsonFile

NOTE = Format("note", 1, files.MEGABYTE)


def names_in(folder):
    return sorted(path.name for path in folder.iterdir())


def word(document):
    return document["word"]


@pytest.fixture
def store(home):
    return JsonFile(home / "note.json", NOTE)


@pytest.fixture
def written_twice(store):
    store.write({"word": "first"})
    store.write({"word": "second"})
    return store


def test_the_last_good_copy_is_one_write_behind(written_twice, home):
    assert written_twice.read(word) == "second"
    assert json.loads(written_twice.last_good.read_text()) == {"format": 1, "word": "first"}
    assert names_in(home) == ["note.json", "note.json.bak"]


@pytest.mark.parametrize(
    "damage",
    [
        b"",
        b'{"format": 1, "wo',
        b"\x89PNG\xff\0",
        b"[]",
        b'{"format": true}',
        b'{"format": 1}',
        b"[" * 99_999,
    ],
    ids=["empty", "cut short", "binary", "a list", "no format", "no field", "too deep"],
)
def test_damage_is_set_aside_and_the_last_good_copy_restored(written_twice, home, damage):
    written_twice.path.write_bytes(damage)
    found = written_twice.recover(word)
    assert found.value == "first"
    assert "note.damaged-1.json" in found.notice
    assert (home / "note.damaged-1.json").read_bytes() == damage
    assert written_twice.read(word) == "first"


def test_reading_a_damaged_file_changes_nothing_and_names_the_last_good_one(written_twice):
    written_twice.path.write_text("{")
    with pytest.raises(Damaged, match=r"note\.json\.bak"):
        written_twice.read(word)
    assert written_twice.path.read_text() == "{"


def test_no_damaged_file_is_ever_overwritten(home):
    home.mkdir()
    for text in ("one", "two"):
        (home / "note.json").write_text(text)
        JsonFile(home / "note.json", NOTE).write({"word": "new"})
    assert [path.read_text() for path in sorted(home.glob("*damaged*"))] == ["one", "two"]


def test_a_newer_format_is_refused_and_left_alone(store, home):
    JsonFile(store.path, Format("note", 2, files.MEGABYTE)).write({"word": "future"})
    before = store.path.read_bytes()
    for attempt in (lambda: store.recover(word), lambda: store.write({"word": "past"})):
        with pytest.raises(TooNew, match="newer version"):
            attempt()
    assert store.path.read_bytes() == before
    assert names_in(home) == ["note.json"]


def test_an_older_format_migrates_step_by_step(store):
    store.write({"text": "a"})
    steps = {1: lambda old: {"word": old["text"]}, 2: lambda old: {"word": old["word"] + "b"}}
    assert JsonFile(store.path, Format("note", 3, files.MEGABYTE, steps)).read(word) == "ab"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_a_file_saved_by_an_editor_reads_the_same(written_twice, encoding):
    written_twice.path.write_bytes('{\r\n"format": 1,\r\n"word": "été"}\r\n'.encode(encoding))
    assert written_twice.read(word) == "été"


def test_the_size_limit_holds_both_ways(written_twice):
    with pytest.raises(SaveError, match="over 1 MB"):
        written_twice.write({"word": "x" * files.MEGABYTE})
    written_twice.path.write_text(" " * 2 * files.MEGABYTE)
    with pytest.raises(Damaged, match="larger than 1 MB"):
        written_twice.read(word)


@pytest.mark.parametrize(("number", "cause"), [(errno.ENOSPC, "disk is full"), (errno.EROFS, "read-only")])
def test_a_failed_write_names_the_cause_and_keeps_the_file(written_twice, home, monkeypatch, number, cause):
    def fail(_descriptor):
        raise OSError(number, "")

    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(SaveError, match=cause):
        written_twice.write({"word": "third"})
    assert written_twice.read(word) == "second"
    assert len(names_in(home)) == 2


def test_a_rename_that_windows_refuses_at_first_is_tried_again(store, monkeypatch):
    refusals, replace = [PermissionError(), PermissionError()], Path.replace

    def held_open(source, target):
        if refusals:
            raise refusals.pop()
        return replace(source, target)

    monkeypatch.setattr(files, "_RETRY_SECONDS", (0, 0))
    monkeypatch.setattr(Path, "replace", held_open)
    store.write({"word": "through"})
    assert store.read(word) == "through"


def test_a_drive_without_hard_links_still_gets_a_last_good_copy(written_twice, monkeypatch):
    def unsupported(*_paths):
        raise OSError(errno.EPERM, "")

    monkeypatch.setattr(os, "link", unsupported)
    written_twice.write({"word": "third"})
    assert "second" in written_twice.last_good.read_text()


def test_a_folder_is_not_a_file(store):
    store.path.mkdir(parents=True)
    for attempt in (lambda: store.read(word), lambda: store.write({})):
        with pytest.raises(SaveError, match="not an ordinary file"):
            attempt()


@given(st.binary(max_size=40) | st.text('{}[]":,1format-e\\ ', max_size=40).map(str.encode))
def test_noise_is_refused_in_one_line(tmp_path_factory, noise):
    path = tmp_path_factory.getbasetemp() / "noise.json"
    path.write_bytes(noise)
    with pytest.raises(SaveError) as refusal:
        JsonFile(path, NOTE).read(word)
    assert "\n" not in str(refusal.value)
