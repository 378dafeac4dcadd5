"""`play --json`: one command a line in, one reply a line out."""

import json
from collections.abc import Sequence
from typing import Any

from components.events import Event
from game.cli.saved_run import SavedRun
from game.cli.streams import TOO_LONG, input_lines, print_json
from game.view.plain import Json, event_json
from systems.progress.achievements import judge_for
from systems.store.errors import Refused

_MOST_COMMANDS_AFTER = 200


def serve(saved: SavedRun) -> None:
    print_json(_reply(saved, saved.run.opening_events))
    for line in input_lines():
        print_json(answer(saved, line))


def answer(saved: SavedRun, line: str | None) -> Json:
    try:
        command = decode(line)
        if isinstance(command, dict) and command.get("do") in ("forecast", "base:forecast"):
            return _reply(saved, ()) | {"forecast": _forecast(saved, command)}
        judge = judge_for(saved.run.world)
        events = saved.send(command, judge)
    except Refused as refusal:
        return _reply(saved, (), str(refusal))
    return _reply(saved, events) | ({"achievements": judge.fresh} if judge and judge.fresh else {})


def _forecast(saved: SavedRun, command: Json) -> Json:
    after = command.get("after", [])
    for key in sorted(command.keys() - {"do", "after"}):
        raise Refused(f'"forecast" takes no "{key:.60}".')
    if not isinstance(after, list) or len(after) > _MOST_COMMANDS_AFTER:
        raise Refused(
            f'"forecast" has a bad "after": give a list of {_MOST_COMMANDS_AFTER} commands at most.'
        )
    found = saved.forecast(after)
    return {"mean": found.mean, "low": found.low, "high": found.high}


def decode(line: str | None) -> Any:
    if line is None:
        raise Refused(TOO_LONG)
    if not line.strip():
        raise Refused('The line is blank. Send one command a line, such as {"do": "roll"}.')
    try:
        return json.loads(line)
    except json.JSONDecodeError as error:
        raise Refused(
            f"The line is not JSON: {error.msg.lower().removesuffix(' at')} at column {error.colno}."
        ) from None
    except RecursionError:
        raise Refused("The line's JSON is nested too deeply.") from None
    except ValueError:
        raise Refused("The line holds a number that is too long.") from None


def _reply(saved: SavedRun, events: Sequence[Event], error: str | None = None) -> Json:
    reply: Json = {"ok": True} if error is None else {"ok": False, "error": error}
    if saved.save_trouble:
        reply["warning"] = saved.save_trouble
    return reply | {
        "events": list(map(event_json, events)),
        "state": saved.run.view(),
        "legal": saved.run.legal(),
    }
