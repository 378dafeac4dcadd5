"""What mods were promised. A line may be added to promised.txt, or gain a parameter with a default."""

import re
from pathlib import Path
from typing import get_type_hints

from game import api
from game.mods.reference import reference_page
from game.testing import content_with

PROMISED = Path(__file__).with_name("promised.txt")


def test_the_public_names_and_their_parameters_are_those_promised():
    page = reference_page(content_with().vocabulary).partition("## Phases")[2]
    listed = re.findall(r"^\| `(.*?)` \|", page, re.MULTILINE)
    assert sorted(listed) == sorted(PROMISED.read_text("utf-8").splitlines())


def test_every_public_name_is_explained():
    page = reference_page(content_with().vocabulary).partition("## Registering")[2]
    assert re.findall(r"^.*\|  \|$", page, re.MULTILINE) == []


def test_the_promised_attributes_exist():
    held = {"context": api.Context, "words": api.Words, "Command": api.Command, "Aimed": api.Aimed}
    for line in PROMISED.read_text("utf-8").splitlines():
        owner, _, name = line.partition("(")[0].partition(".")
        if owner in held and name:
            assert hasattr(held[owner], name) or name in get_type_hints(held[owner]), line
