"""Feeds damaged saves, settings and protocol lines to their readers, under a cap on memory and time.

    python -m tests.game.saves.fuzzing [CASES] [SEED]

Prints each case that raised anything but a refusal, or ran out of time, and exits with 1 if there was one.
"""

import json
import random
import resource
import signal
import sys
import tempfile
from pathlib import Path

from game.cli.protocol import decode
from game.mods.loader import Loaded
from game.mods.resuming import resume
from game.saves.errors import SaveError
from game.saves.json_file import JsonFile
from game.saves.profile import peek_settings
from game.saves.run_format import RUN_FORMAT
from game.testing import Refused, Table, content_with
from tests.game.saves.runs import KEPT_SAVE, saved

MOST_BYTES = 2 * 1024**3
MOST_SECONDS = 3
NUMBERS = [0, -1, 1, 2, 7, 40, 10**6, 10**30, -(10**30), 10**1050]
WORDS = [
    "",
    "os.system",
    "base:skull",
    "base:city",
    "base:pair",
    "base:miser",
    "shop",
    "map",
    "\ud800",
    "-1/3",
]
VALUES = [*NUMBERS, *WORDS, None, True, 0.5, float("nan"), [], {}, [[]], [1, 1], {"@": "kind"}]
COMMANDS = [
    {"do": "setup", "level": 3, "banks": 2, "modifiers": ["clock"], "plot": [{"at": [1, 1], "die": "glass"}]},
    {"do": "setup", "plot": [{"at": [1, 1], "die": "odd", "level": 2, "marks": {"1": "star_mark"}}]},
    {"do": "give", "kind": "skull", "at": [0, 0]},
    {"do": "move", "from": [0, 14], "to": [1, 14]},
    {"do": "use", "consumable": 0, "at": [0, 14], "face": 1},
    {"do": "rig", "faces": [1, 2, 3, 4, 5, 6]},
]


def places(value):
    for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from places(value[key])


def damage(text, chance):
    """The JSON with one value changed or gone, and a note of which. Every field is as likely to be hit."""
    document, by_name = json.loads(text), {}
    for holder, key in places(document):
        name = (key, *holder) if isinstance(holder, dict) else (type(holder[key]), len(holder))
        by_name.setdefault(
            name if isinstance(key, int) or not isinstance(holder[key], dict) else key, []
        ).append((holder, key))
    holder, key = chance.choice(chance.choice(list(by_name.values())))
    before, alike = f"{holder!r:.80}", {int: NUMBERS, str: WORDS}.get(type(holder[key]), VALUES)
    if chance.random() < 0.15:
        del holder[key]
        return json.dumps(document), f"no {key} in {before}"
    holder[key] = chance.choice(alike if chance.random() < 0.8 else VALUES)
    return json.dumps(document), f"{key} = {holder[key]!r:.20} in {before}"


def play_on(run, verbs):
    for verb in verbs:
        for command in run.legal([verb])[:1]:
            run.apply(command)
    json.dumps([run.view(), run.legal()])


def loaded_for(versions):
    return Loaded(content_with(release="1.0" if versions.get("base") == "1.0.0" else None), ())


def read_save(text, folder):
    (folder / "run.json").write_text(text)
    run = JsonFile(folder / "run.json", RUN_FORMAT).read(lambda document: resume(document, loaded_for))
    play_on(run, ["reroll", "bank", "buy", "refresh", "continue", "travel", "roll"])


def read_settings(text, folder):
    (folder / "settings.json").write_text(text)
    peek_settings(folder)


def read_line(text, folder):
    run = Table().run
    run.apply(decode(text))
    play_on(run, ["roll", "bank"])


def out_of_time(*_):
    raise SystemExit(f"more than {MOST_SECONDS} s")


def fuzz(cases, seed):
    chance, faults = random.Random(seed), []
    samples = {
        read_save: [KEPT_SAVE.read_text("utf-8"), saved(Table(level=5).shop(money=50).run)],
        read_settings: [KEPT_SAVE.with_name("settings.json").read_text("utf-8")],
        read_line: list(map(json.dumps, COMMANDS)),
    }
    with tempfile.TemporaryDirectory() as folder:
        for _ in range(cases):
            reader = chance.choice([*samples, read_save, read_save])
            text, note = damage(chance.choice(samples[reader]), chance)
            signal.setitimer(signal.ITIMER_PROF, MOST_SECONDS)
            try:
                reader(text[: chance.randrange(len(text))] if chance.random() < 0.05 else text, Path(folder))
            except (SaveError, Refused):
                pass
            except (Exception, SystemExit) as error:
                faults.append(f"{reader.__name__}: {note!a}: {error!r:.100}")
            signal.setitimer(signal.ITIMER_PROF, 0)
    return faults


if __name__ == "__main__":
    resource.setrlimit(resource.RLIMIT_DATA, (MOST_BYTES, MOST_BYTES))
    signal.signal(signal.SIGPROF, out_of_time)
    found = fuzz(*map(int, [*sys.argv[1:], *("1000", "0")[len(sys.argv) - 1 :]]))
    sys.exit("\n".join(found) or None)
