"""Feeds damaged saves, profiles and protocol lines to their readers, and uses whatever they accept.

python -m tests.game.saves.fuzzing [CASES] [SEED] [READER]
"""

import json
import sys

from game.cli.protocol import decode
from game.cli.terminal.profile_pages import ProfilePages
from game.mods.loader import Loaded
from game.mods.resuming import resume
from game.run import Run, RunOptions
from game.saves.autosaver import Autosaver
from game.saves.json_file import JsonFile
from game.saves.profile import Profile, peek_settings
from game.saves.replays import replay_fault
from game.saves.run_format import RUN_FORMAT
from game.testing import Table, content_with
from tests.fuzzing import Target, fuzz
from tests.game.saves.runs import KEPT_SAVE, saved
from tests.release_2_0.recorder import HOME, PACKED_MOD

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
    """The JSON with one value changed or gone, or cut short, and a note of which. Each field is as likely."""
    if chance.random() < 0.05:
        return text[: (length := chance.randrange(len(text)))], f"cut at {length}"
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
    mods = [PACKED_MOD] if "tide_pool" in versions else []
    return Loaded(content_with(*mods, release="1.0" if versions.get("base") == "1.0.0" else None), ())


def opened(text, folder):
    (folder / "run.json").write_text(text)
    return JsonFile(folder / "run.json", RUN_FORMAT).read(lambda document: resume(document, loaded_for))


def read_save(text, folder):
    play_on(opened(text, folder), ["reroll", "bank", "buy", "refresh", "continue", "travel", "roll"])


def read_replay(text, folder):
    replay_fault(opened(text, folder))


def read_settings(text, folder):
    (folder / "settings.json").write_text(text)
    chosen = tuple(peek_settings(folder).mod_settings.items())
    play_on(Run.start(content_with(PACKED_MOD), RunOptions(seed="fuzz", settings=chosen)), ["travel"])


def use_profile(name, text, folder):
    """A file that is refused must be kept, and one that is accepted must be shown and written again."""
    (folder / f"{name}.json").write_text(text)
    saver = Autosaver()
    profile = Profile(folder, saver)
    pages = ProfilePages(content_with(), profile)
    list(map(list, (pages.collection("items"), pages.marks(), pages.achievements(), pages.challenges())))
    assert not profile.notices or text in (path.read_text() for path in folder.glob("*.json"))
    getattr(profile, name).change(lambda old: old)
    saver.flush()
    assert profile.notices or getattr(Profile(folder, saver), name).value == getattr(profile, name).value
    saver.close()


def read_history(text, folder):
    use_profile("history", text, folder)


def read_discoveries(text, folder):
    use_profile("discoveries", text, folder)


def read_line(text, folder):
    run = Table().run
    run.apply(decode(text))
    play_on(run, ["roll", "bank"])


def kept(name, *homes):
    return [(home / name).read_text("utf-8") for home in homes]


def targets():
    shop, homes = saved(Table(level=5).shop(money=50).run), (KEPT_SAVE.parent, HOME)
    return [
        Target(read_save, damage, [*kept("run.json", KEPT_SAVE.parent), shop]),
        Target(read_save, damage, kept("run.json", HOME)),
        Target(read_replay, damage, [shop]),
        Target(read_settings, damage, kept("settings.json", *homes)),
        Target(read_history, damage, kept("history.json", *homes)),
        Target(read_discoveries, damage, kept("discoveries.json", HOME)),
        Target(read_line, damage, list(map(json.dumps, COMMANDS))),
    ]


if __name__ == "__main__":
    fuzz(targets(), *sys.argv[1:])
