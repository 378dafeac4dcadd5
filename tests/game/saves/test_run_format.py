import json
import os
import subprocess
import sys
from dataclasses import replace

import pytest

from game.cli import main
from game.saves.errors import Damaged, Mismatch, SaveError
from game.saves.json_file import JsonFile
from game.saves.run_format import RUN_FORMAT, from_document
from game.testing import content_with
from tests.game.saves.runs import KEPT_SAVE, loaded, saved

pytestmark = pytest.mark.release("1.0")
unix_only = pytest.mark.skipif(os.name == "nt", reason="needs fork, SIGKILL and resource limits")


def resume(form=RUN_FORMAT, content=None):
    return JsonFile(KEPT_SAVE, form).read(lambda document: from_document(document, content or content_with()))


def check_kept(run):
    state = run.view()
    figures = [state[name] for name in ("seed", "level", "target", "score", "pot", "money", "xmult")]
    assert figures == ["format-1", 7, 5000, 447, 219, 17, "1.15"]
    assert [die["face"] for die in state["dice"]] == [5, 1, 3, 2, 1, 2, 4]
    assert [sum(die[field] for die in state["dice"]) for field in ("held", "locked")] == [3, 1]
    assert sum("health" in item for item in state["items"]) == 3
    assert [slot["at"] for slot in state["slots"] if slot.get("burning")] == [[13, 5]]
    run.apply({"do": "bank"})


def test_a_real_save_of_format_1_resumes():
    check_kept(resume())


def test_it_resumes_after_the_content_is_rebalanced(tmp_path):
    (tmp_path / "mod.toml").write_text('id = "rebalance"\napi = 2')
    patches = (
        '[patch."base:journey"]\nset.targets = { first = 9, growth = 2 }\n[patch."base:skull"]\nset.price = 1'
    )
    (tmp_path / "patches.toml").write_text(patches)
    check_kept(resume(content=content_with(tmp_path)))


def test_a_later_format_would_reach_it_through_its_migration():
    seen = []
    step = {RUN_FORMAT.version: lambda document: seen.append(document["format"]) or document}
    check_kept(
        resume(replace(RUN_FORMAT, version=RUN_FORMAT.version + 1, migrations=RUN_FORMAT.migrations | step))
    )
    assert seen == [RUN_FORMAT.version]


def test_a_save_loads_and_saves_again_unchanged():
    text = saved(resume())
    assert saved(loaded(text)) == text


@pytest.mark.parametrize(
    ("old", "new", "error", "reason"),
    [
        ('"base:skull"', '"base:gone"', Mismatch, "no longer defines"),
        ('"mods":{', '"mods":{"cats":"1",', SaveError, 'needs the mod "cats"'),
        ('"dice_set":"base:standard"', '"dice_set":"base:skull"', Damaged, "no dice set"),
        ('"face":5', '"face":9', Damaged, "bad face"),
        ('"money":17', '"money":"17"', Damaged, "should be a valid integer"),
        ('"position":[2,0]', '"position":[99,0]', Damaged, "off the map"),
        ('"next":[0', '"next":[9', Damaged, "leads nowhere"),
    ],
)
def test_an_unsound_save_is_refused_with_the_cause(old, new, error, reason):
    with pytest.raises(SaveError, match=reason) as refusal:
        loaded(KEPT_SAVE.read_text("utf-8").replace(old, new))
    assert refusal.type is error


@pytest.mark.parametrize("old", ['"wallet"', '"base:skull"', '"burn"'])
def test_loading_never_imports_what_a_save_names(old, tmp_path, monkeypatch):
    (tmp_path / "planted.py").write_text("class Wallet: pass")
    monkeypatch.syspath_prepend(tmp_path)
    for name in ("planted", "planted.Wallet", "planted:Wallet"):
        with pytest.raises(SaveError):
            loaded(KEPT_SAVE.read_text("utf-8").replace(old, json.dumps(name)))
    assert "planted" not in sys.modules


def test_a_save_cannot_switch_on_a_python_mod_that_the_player_has_not_allowed(home, tmp_path):
    mod, witness, save = home / "mods" / "planted", tmp_path / "ran", tmp_path / "run.json"
    mod.mkdir(parents=True)
    (mod / "mod.toml").write_text('id = "planted"\napi = 2')
    (mod / "__init__.py").write_text(f"open({str(witness)!r}, 'w').close()\ndef register(mod): pass", "utf-8")
    save.write_text(KEPT_SAVE.read_text("utf-8").replace('"mods":{', '"mods":{"planted":"1",'))
    assert (main(["replay", str(save)]), witness.exists()) == (2, False)


@unix_only
@pytest.mark.parametrize(
    "script",
    ["tests.game.saves.fuzzing 175", "tests.game.mods.fuzzing 112", "tests.benchmarks.kills 10 terminal"],
)
def test_readers_survive_fuzz_and_saves_survive_sigkill(script):
    done = subprocess.run(
        [sys.executable, "-m", *script.split()], capture_output=True, text=True, timeout=120
    )
    assert done.returncode == 0, done.stdout + done.stderr
