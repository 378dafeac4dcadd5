"""Has release 1.0's bots play, and records their runs. `scripts/record_runs.py` runs this under that release.

Some of 1.0's results were wrong, and have been corrected. The bots are steered round those.
This file uses the names that 1.0 had, so leave it out of any renaming.
"""

import json
from pathlib import Path
from random import Random

from replies import PARTS, digest, learn

from components.events import Event
from game.run import Run, RunOptions
from game.saves.run_format import to_document
from game.simulation.playout import BOTS
from game.testing import content_with
from game.view.plain import event_json

HERE = Path(__file__).parent
DIFFICULTIES = ["beginner", "intermediate", "advanced", "expert", "master"]
DICE_SETS = ["standard", "gardener", "gambler", "banker", "glassblower"]
DICE_SETS += ["reaper", "horde", "tightrope", "alchemist", "twins"]
ENTRANTS = [
    *(("random", 150, "classic", None, None) for _ in range(3)),
    *(("greedy", 250, "classic", None, None) for _ in range(3)),
    ("planner", 250, "classic", None, None),
    *(("random", 300, "journey", DIFFICULTIES[n // 4], dice) for n, dice in enumerate(DICE_SETS)),
    *(("greedy", 450, "journey", DIFFICULTIES[n % 5], dice) for n, dice in enumerate(DICE_SETS)),
    ("greedy", 600, "journey", "beginner", "gardener"),
    ("planner", 600, "journey", "beginner", "standard"),
    ("planner", 500, "journey", "intermediate", "reaper"),
    ("planner", 400, "journey", "advanced", "alchemist"),
]
MIMICS = {"base:parrot", "base:mockingbird", "base:two_headed_snake"}
PLAIN_PARTS = {"Kind", "Item", "Placed", "Stood", "Level", "Growth", "Earned", "Activations"}


def _things(state):
    return [*state["items"], *state["dice"], *state["slots"]]


def _fiery(state):
    return any(kind.startswith("burn:") for t in _things(state) for kind in (t["kind"], *t["augments"]))


def _invaded(state):
    return any("health" in item for item in state["items"])


MOMENTS = {
    "classic-mid-round": lambda s: s["mode"] == "classic" and s["level"] > 2 and s["rolled"],
    "mid-round": lambda s: s["level"] > 3 and s["rolled"] and s["pushes"] and s["modifiers"],
    "shop": lambda s: s["phase"] == "shop" and s["world"] and s["level"] > 5,
    "fire-and-enemies": lambda s: s["rolled"] and _fiery(s) and _invaded(s),
    "over": lambda s: s["phase"] == "lost" and s["world"] and s["level"] > 3,
}


class Steering:
    """Tries each command first, and tells whether it meets a rule that has since been corrected."""

    def __init__(self, run):
        self.run, self.state = run, run.view()
        self.paid = {}
        self.target_changes = []

    def is_sound(self, command):
        if not self.run.allows(command) or not self._starts_soundly(command):
            return False
        with self.run.fork(self.state["seed"]):
            events = list(map(event_json, self.run.apply(command)))
            after = self.run.view()
        changes = self._target_changes(events)
        off = any(thing["off"] for thing in (*_things(self.state), *_things(after)))
        mimics = MIMICS & {item["kind"] for item in (*self.state["items"], *after["items"])}
        return (
            not (len(changes) > 1 and min(changes) < 0)
            and not (off and mimics)
            and all(self._sells_fairly(e["entity"], e["kind"]) for e in events if e["type"] == "sold")
        )

    def note(self, command, events, after):
        before, self.state = self.state, after
        self.target_changes = self._target_changes(events)
        if command["do"] == "buy":
            held = [{t["id"] for t in (*s["items"], *s["dice"], *s["consumables"])} for s in (before, after)]
            self.paid |= dict.fromkeys(held[1] - held[0], before["shop"][command["offer"]]["price"])
        if command["do"] == "merge":
            self.paid.pop(self._item(command["to"])["id"], None)

    def _starts_soundly(self, command):
        match command["do"]:
            case "use":
                return self.state["consumables"][command["consumable"]]["kind"] != "base:pardon"
            case "buy":
                offer = self.state["shop"][command["offer"]]
                return offer["price"] >= self.run.content[offer["kind"]].price // 2
            case "push":
                return not any("Chosen" in self._parts(die) for die in self.state["dice"])
            case "merge":
                one, other = self._item(command["from"]), self._item(command["to"])
                return one["facing"] == other["facing"] and self._is_plain(one) and self._is_plain(other)
        return True

    def _item(self, at):
        return next(item for item in self.state["items"] if item["at"] == list(at))

    def _parts(self, thing):
        return {type(part).__name__ for part in self.run.world.components(thing["id"])}

    def _is_plain(self, item):
        parts = (part for _, parts in self.run.world.snapshot().entities for part in parts)
        hosts = {getattr(part, "host", None) for part in parts}
        return item["id"] not in hosts and self._parts(item) <= PLAIN_PARTS

    def _sells_fairly(self, entity, kind):
        return self.paid.get(entity, -1) >= self.run.content[kind].price // 2

    def _target_changes(self, events):
        changes = list(self.target_changes)
        for event in events:
            if event["type"] == "level_started":
                changes.clear()
            elif event["type"] == "target_changed":
                changes.append(event["amount"])
        return changes


def _commands(run, bot, steering, rng):
    """The bot's own commands while they are sound, and then one that is, by chance."""
    while steering.state["phase"] != "lost":
        for command in bot.turn():
            if not steering.is_sound(command):
                legal = run.legal()
                command = next(filter(steering.is_sound, rng.sample(legal, len(legal))), None)
                if command is None:
                    return
                yield command
                break
            yield command
            merges = run.legal(["merge"]) if command["do"] == "buy" else []
            if merge := next(filter(steering.is_sound, merges), None):
                yield merge
                break


def _line(run, command, events, shape):
    reply = {"events": events, "state": run.view(), "legal": run.legal()}
    for part in PARTS:
        learn(shape, reply[part], part)
    return reply["state"], f"{' '.join(digest(reply[part]) for part in PARTS)} {command}"


def record(name, bot, most, options, shape, moments):
    run, rng = Run.start(content_with(), options), Random(name)
    steering = Steering(run)
    lines = [_line(run, json.dumps(vars(options)), list(map(event_json, run.opening_events)), shape)[1]]
    for command in _commands(run, BOTS[bot](run, rng), steering, rng):
        events = list(map(event_json, run.apply(command)))
        state, line = _line(run, run.commands[-1], events, shape)
        steering.note(command, events, state)
        lines.append(line)
        for moment in [moment for moment, holds in moments.items() if holds(state)]:
            (HERE / "saves" / f"{moment}.json").write_text(to_document(run.capture()), "utf-8")
            del moments[moment]
        if len(lines) > most:
            break
    (HERE / "runs" / f"{name}.txt").write_text("\n".join(lines) + "\n", "utf-8", newline="\n")
    print(f"{name}: {len(lines) - 1} commands, to level {steering.state['level']}")


def _event_types(kind):
    for sort in kind.__subclasses__():
        yield from [sort.type] if "type" in vars(sort) else ()
        yield from _event_types(sort)


def main():
    shape = {f"legal.{verb}": {"do"} for verb in content_with().vocabulary.commands}
    shape |= {f"events.{name}": {"type"} for name in _event_types(Event)}
    moments = dict(MOMENTS)
    for number, (bot, most, mode, difficulty, dice_set) in enumerate(ENTRANTS, 1):
        name = "-".join(filter(None, (f"{number:02}", bot, mode, difficulty, dice_set)))
        record(name, bot, most, RunOptions(mode, f"kept {number}", difficulty, dice_set), shape, moments)
    rows = (f"{json.dumps(place)}: {json.dumps(sorted(shape[place]))}" for place in sorted(shape))
    (HERE / "shape.json").write_text("{\n" + ",\n".join(rows) + "\n}\n", "utf-8", newline="\n")
    if moments:
        raise SystemExit(f"No run came to these moments: {', '.join(moments)}")


if __name__ == "__main__":
    main()
