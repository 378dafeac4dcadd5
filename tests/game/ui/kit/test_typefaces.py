import unicodedata
from pathlib import Path

import matplotlib
import pytest

from game.fonts import FontFile, missing_letters
from game.ui.kit import text, typefaces

DEJAVU = Path(matplotlib.get_data_path()) / "fonts" / "ttf" / "DejaVuSans.ttf"
ARMENIAN = "Կ"


@pytest.fixture(autouse=True)
def system_fonts(monkeypatch):
    fonts = []
    monkeypatch.setattr(typefaces, "system_fonts", lambda: fonts)
    typefaces._font_with.cache_clear()
    yield fonts
    text.use_mod_fonts([])
    typefaces._font_with.cache_clear()


def drawn(word, face="body"):
    return [(run.text, run.font.getname()[0]) for run in typefaces.runs(word, face, 20)]


def test_the_shipped_fonts_have_all_of_latin_and_cyrillic():
    blocks = range(0xA1, 0x250), range(0x1E00, 0x1F00), range(0x400, 0x530)
    assert missing_letters("".join(chr(code) for block in blocks for code in block)) == ""


def test_english_keeps_its_fonts_and_other_letters_come_from_a_companion():
    assert drawn("Café") == [("Café", "Fredoka One")]
    assert drawn("Кошка", "head") == [("Кошка", "Nunito")]
    assert "".join(letters for letters, _ in drawn("Żółć")) == "Żółć"


def test_a_letter_falls_back_on_a_mods_font_then_the_systems_then_a_question_mark(system_fonts):
    assert drawn(f"a{ARMENIAN}") == [("a", "Fredoka One"), ("?", "Fredoka One")]
    system_fonts.append(FontFile(str(DEJAVU.with_name("DejaVuSerif.ttf"))))
    text.use_mod_fonts([Path(__file__)])
    assert drawn(ARMENIAN) == [(ARMENIAN, "DejaVu Serif")]
    text.use_mod_fonts([DEJAVU])
    assert drawn(f"a{ARMENIAN}") == [("a", "Fredoka One"), (ARMENIAN, "DejaVu Sans")]


def test_decomposed_accents_and_joiners_lay_out_as_the_plain_word_does():
    odd = unicodedata.normalize("NFD", "Żó\u200dłć\ufe0f")
    assert text.fit(odd, "body", 20, 20, 200, 40, False) == text.fit("Żółć", "body", 20, 20, 200, 40, False)
