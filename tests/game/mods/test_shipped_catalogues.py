"""After changing the game's words, run `python scripts/catalogues.py` and translate what it counts."""

import pytest

from game.languages.catalogues import read_catalogue
from game.languages.templates import keys_of
from scripts.catalogues import LANGUAGES
from tests.pseudo_language import templates_by_folder


@pytest.mark.parametrize("code", LANGUAGES)
def test_every_message_is_translated_with_the_right_placeholders(code):
    for folder, template in templates_by_folder().items():
        catalogue = read_catalogue((folder / f"{code}.po").read_bytes(), code)
        assert catalogue.faults == [], folder
        assert catalogue.messages.keys() == keys_of(template) - {("", "")}, folder
