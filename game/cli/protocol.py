"""`play --json`: one command a line in, one reply a line out."""

import json
from collections.abc import Sequence
from typing import Any

from components.events import Event
from game.cli.sitting import Sitting
from game.cli.streams import TOO_LONG, input_lines, print_json
from game.view.plain import Json, event_json
from systems.engine.errors import Refused


def serve(sitting: Sitting) -> None:
    print_json(_reply(sitting, sitting.run.opening_events))
    for line in input_lines():
        print_json(answer(sitting, line))


def answer(sitting: Sitting, line: str | None) -> Json:
    try:
        events = sitting.send(decode(line))
    except Refused as refusal:
        return _reply(sitting, (), str(refusal))
    return _reply(sitting, events)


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


def _reply(sitting: Sitting, events: Sequence[Event], error: str | None = None) -> Json:
    reply: Json = {"ok": True} if error is None else {"ok": False, "error": error}
    if sitting.save_trouble:
        reply["warning"] = sitting.save_trouble
    return reply | {
        "events": list(map(event_json, events)),
        "state": sitting.run.view(),
        "legal": sitting.run.legal(),
    }
