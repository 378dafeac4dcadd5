"""Making a new mod from the template in `assets/new_mod`."""

import json
import re
import unicodedata
from pathlib import Path

from game.mods.loader import load_mods
from game.mods.schema import content_schema
from game.paths import ASSETS
from systems.world.vocabulary import Vocabulary

SCHEMA_FILE = "content.schema.json"


def id_for(folder: Path) -> str:
    """`My Cats` gives `my_cats`."""
    plain = unicodedata.normalize("NFKD", folder.resolve().name).encode("ascii", "ignore").decode().lower()
    return "_".join(re.findall(r"[a-z0-9]+", plain)).lstrip("0123456789_")[:40] or "my_mod"


def schema_text(vocabulary: Vocabulary) -> str:
    """One definition a line, so that a change to one is a short diff."""
    schema = content_schema(vocabulary)
    lines = (f"{json.dumps(name)}: {json.dumps(part)}" for name, part in sorted(schema.pop("$defs").items()))
    return json.dumps(schema)[:-1] + ', "$defs": {\n' + ",\n".join(lines) + "\n}}\n"


def make_mod(folder: Path, identifier: str) -> list[Path]:
    """Write a new mod into a folder, and give the paths of its files."""
    texts = {
        template.stem: template.read_text("utf-8")
        .replace("<id>", identifier)
        .replace("<name>", identifier.replace("_", " ").title())
        for template in sorted((ASSETS / "new_mod").glob("*.in"))
    }
    folder.mkdir(parents=True, exist_ok=True)
    for name, text in texts.items():
        (folder / name).write_text(text, "utf-8")
    (folder / SCHEMA_FILE).write_text(schema_text(load_mods([folder]).content.vocabulary), "utf-8")
    return [folder / name for name in (*texts, SCHEMA_FILE)]
