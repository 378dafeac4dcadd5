"""Release 1.0's runs and saves play today as they did then."""

import json
from pathlib import Path

import pytest

from game.run import Run, RunOptions
from game.saves.replays import replay_fault
from game.saves.run_format import from_document
from game.testing import content_with
from game.view.plain import event_json
from tests.release_1_0.replies import PARTS, digest, project

pytestmark = pytest.mark.release("1.0")

HERE = Path(__file__).parent
SHAPE = json.loads((HERE / "shape.json").read_text("utf-8"))


def files(folder):
    return pytest.mark.parametrize("path", sorted((HERE / folder).iterdir()), ids=lambda path: path.stem)


def differing_parts(run, events, digests):
    reply = {"events": list(map(event_json, events)), "state": run.view(), "legal": run.legal()}
    today = (digest(project(SHAPE, reply[part], part)) for part in PARTS)
    return [part for part, now, then in zip(PARTS, today, digests, strict=True) if now != then]


@files("runs")
def test_every_reply_is_the_recorded_one(path):
    """A line holds three digests and a command. The first has the run's options in the command's place."""
    (*digests, options), *steps = (line.split(" ", 3) for line in path.read_text("utf-8").splitlines())
    run = Run.start(content_with(), RunOptions(**json.loads(options)))
    parts = differing_parts(run, run.opening_events, digests)
    assert not parts, f"{path.stem}: the opening reply differs in {parts}"
    for number, (*digests, command) in enumerate(steps, 1):
        where = f"{path.stem}, command {number}, {command}"
        assert run.why_not(json.loads(command)) is None, where
        parts = differing_parts(run, run.apply(json.loads(command)), digests)
        assert not parts, f"{where}: the reply differs in {parts}"


@files("saves")
def test_a_save_opens_and_replays(path):
    assert replay_fault(from_document(json.loads(path.read_bytes()), content_with())) is None


def test_only_what_was_added_later_is_left_out():
    events = [{"type": "sparked"}, {"type": "target_changed", "amount": 1, "target": 2, "new": 3}]
    assert project(SHAPE, events, "events") == [{"type": "target_changed", "amount": 1, "target": 2}]
    state = {"money": 4, "new": 1, "dice": [{"face": 2, "new": 1}]}
    assert project(SHAPE, state, "state") == {"money": 4, "dice": [{"face": 2}]}
