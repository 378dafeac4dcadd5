"""Playing a save's commands again, and telling whether they still lead to the saved state."""

import json
from typing import Any

from game.run import Run
from game.saves import release_1_0
from game.saves.codec import TAG, Codec
from systems.store.errors import Refused, SystemFailed
from systems.store.names import from_a_mod


def replay_fault(saved: Run) -> str | None:
    """Why the save's commands no longer lead from its seed to its state, or None if they do."""
    run = saved.from_the_start()
    for number, text in enumerate(saved.commands, 1):
        try:
            run.apply(json.loads(text))
        except (Refused, SystemFailed) as error:
            return f"Command {number}, {text:.80}, was refused: {error}"
    return None if ends_as_saved(run, saved) else "The commands arrive at another state than the saved one."


def ends_as_saved(replayed: Run, saved: Run) -> bool:
    """Whether a replay that has had all the save's commands stands where the save does.

    A run with 1.0's rules may have been played by that release, which kept less than the game does now.
    """
    states = [_encoded(replayed), _encoded(saved)]
    if saved.content.is_of_1_0:
        states = [{entity: _as_in_1_0(parts) for entity, parts in state.items()} for state in states]
    return states[0] == states[1]


def _encoded(run: Run) -> dict[int, dict[str, Any]]:
    """The run as it would be after saving and loading, which may turn a whole number into a fraction."""
    codec = Codec(run.content.vocabulary)
    loaded = codec.decode_snapshot(codec.encode_snapshot(run.world.snapshot()))
    return dict(codec.encode_snapshot(loaded)["entities"])


def _as_in_1_0(components: dict[str, Any]) -> dict[str, Any]:
    return {name: _known_part(value, name) for name, value in components.items() if _was_known(name)}


def _was_known(component: str) -> bool:
    return component in release_1_0.FIELDS or from_a_mod(component)


def _known_part(value: Any, place: str) -> Any:
    if isinstance(value, list):
        known = (each for each in value if not isinstance(each, dict) or _was_known(each.get(TAG, place)))
        return [_known_part(each, place) for each in known]
    if not isinstance(value, dict) or from_a_mod(place := value.get(TAG, place)):
        return value
    names = (TAG, *release_1_0.FIELDS.get(place, ()))
    return {name: _known_part(value[name], f"{place}.{name}") for name in names if name in value}
