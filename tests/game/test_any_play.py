"""Whatever is played, and however often it is reloaded, a run equals the one that was played straight."""

import json
import os
import subprocess
import sys

import pytest
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule, run_state_machine_as_test

from game.run import Run, RunOptions
from game.testing import Refused, content_with
from systems.definitions.openings import DiceSetDef, DifficultyDef
from systems.definitions.pieces import ModifierDef
from tests.game.saves.runs import loaded, saved

ELSEWHERE = """
import json, sys
from game.saves.replays import replay_fault
from tests.game.saves.runs import loaded, saved
for halfway, last in json.load(sys.stdin):
    run = loaded(halfway)
    for command in json.loads(last)["commands"][len(run.commands):]:
        run.apply(command)
    assert saved(run) == last and replay_fault(run) is None
"""


def ids(kind):
    return st.sampled_from([each.id for each in content_with().all(kind, "main")])


SMALL = st.integers(0, 6)
CELL = st.tuples(st.integers(7, 13), st.integers(5, 9)).map(list)
FIELDS = {
    **dict.fromkeys(["roll", "reroll", "push", "bank", "wait", "undo", "continue", "refresh"], ()),
    **dict.fromkeys(["lock", "unlock"], (("die", SMALL),)),
    **dict.fromkeys(["rotate", "sell", "upgrade"], (("at", CELL),)),
    **dict.fromkeys(["move", "merge"], (("from", CELL), ("to", CELL))),
    "choose": (("die", SMALL), ("face", SMALL)),
    "travel": (("to", SMALL),),
    "pick": (("option", SMALL),),
    "buy": (("offer", SMALL), ("at", CELL)),
    "use": (("consumable", SMALL), ("at", CELL)),
}
GUESSES = st.one_of(st.fixed_dictionaries({"do": st.just(verb), **dict(f)}) for verb, f in FIELDS.items())


class Play(RuleBasedStateMachine):
    """`straight` gets only the accepted commands. `troubled` is also refused, looked at and reloaded."""

    def __init__(self, mode, endings):
        super().__init__()
        self.mode, self.endings = mode, endings

    @initialize(seed=st.text(max_size=3), difficulty=ids(DifficultyDef), dice_set=ids(DiceSetDef))
    def start(self, seed, difficulty, dice_set):
        options = RunOptions(self.mode, seed, difficulty, dice_set, sandbox=True)
        self.straight, self.troubled = (Run.start(content_with(), options) for _ in range(2))
        self.halfway = saved(self.troubled)
        self.both({"do": "setup", "money": 200, "target": 20})

    def both(self, command):
        assert self.troubled.apply(command) == self.straight.apply(command)

    @rule(level=st.integers(1, 40), modifier=ids(ModifierDef))
    def jump(self, level, modifier):
        self.both({"do": "setup", "level": level, "money": 200, "target": 20, "modifiers": [modifier]})

    @rule(chance=st.randoms(use_true_random=True))
    def play_legally(self, chance):
        for _ in range(8):
            if legal := self.troubled.legal():
                verb = chance.choice(sorted({command["do"] for command in legal}))
                self.both(chance.choice([command for command in legal if command["do"] == verb]))

    @rule(command=GUESSES)
    def guess(self, command):
        if self.troubled.why_not(command):
            assert command not in self.troubled.legal([command["do"]])
            with pytest.raises(Refused):
                self.troubled.apply(command)
        else:
            assert command["do"] in ("move", "merge") or command in self.troubled.legal([command["do"]])
            self.both(command)

    @rule()
    def try_every_legal_command(self):
        legal = self.troubled.legal()
        assert bool(legal) != (self.troubled.view()["phase"] == "lost")
        for command in legal:
            with self.troubled.fork("trial"):
                self.troubled.apply(command)

    @rule()
    def reload(self):
        self.halfway = saved(self.troubled)
        self.troubled = loaded(self.halfway)

    def teardown(self):
        if hasattr(self, "straight"):
            assert (saved(self.troubled), self.troubled.view()) == (
                saved(self.straight),
                self.straight.view(),
            )
            self.endings.append((self.halfway, saved(self.straight)))


def test_any_play_equals_the_straight_run_here_and_in_another_process():
    endings, examples = [], int(os.environ.get("TUMBLEPLOT_EXAMPLES", 7))
    budget = settings(max_examples=examples, stateful_step_count=20, suppress_health_check=list(HealthCheck))
    for mode in ("classic", "journey"):
        run_state_machine_as_test(lambda mode=mode: Play(mode, endings), settings=budget)
    done = subprocess.run(
        [sys.executable, "-c", ELSEWHERE],
        input=json.dumps(endings),
        env=os.environ | {"PYTHONHASHSEED": "1" if os.environ.get("PYTHONHASHSEED") != "1" else "2"},
        capture_output=True,
        text=True,
    )
    assert endings and done.returncode == 0, done.stderr
