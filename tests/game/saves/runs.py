"""Saving and loading a run with no disk, and the kept save."""

import json
from pathlib import Path

from game.saves.run_format import from_document, to_document
from game.testing import content_with

KEPT_SAVE = Path(__file__).parent / "profile_format_1" / "run.json"


def saved(run):
    return to_document(run.capture())


def loaded(text, content=None):
    return from_document(json.loads(text), content or content_with())
