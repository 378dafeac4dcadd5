"""A file for each unexpected error, with what is needed to make it happen again."""

import contextlib
import json
import os
import platform
import traceback
from collections.abc import Iterable, Mapping
from datetime import datetime
from pathlib import Path

from game.saves import files
from game.saves.errors import SaveError

MOST_REPORTS = 30


def write_report(
    folder: Path, error: BaseException, facts: Mapping[str, object], commands: Iterable[object] = ()
) -> Path | None:
    """Write a report and give its path, or None if it could not be written."""
    now = datetime.now()
    lines = [
        f"Tumbleplot error report, {now:%Y-%m-%d %H:%M:%S}",
        f"system: Python {platform.python_version()} on {platform.platform()}",
        *(f"{name}: {value}" for name, value in facts.items()),
        "",
        "".join(traceback.format_exception(error)),
        "Commands, one a line, as `tumbleplot play --json` takes them:",
        *(command if isinstance(command, str) else json.dumps(command) for command in commands),
        "",
    ]
    path = folder / f"error-{now:%Y%m%d-%H%M%S-%f}-{os.getpid()}.txt"
    try:
        files.write_whole(path, "\n".join(lines).encode("utf-8", "backslashreplace"))
    except SaveError:
        return None
    with contextlib.suppress(SaveError):
        for old in sorted(folder.glob("error-*.txt"))[:-MOST_REPORTS]:
            files.remove(old)
    return path
