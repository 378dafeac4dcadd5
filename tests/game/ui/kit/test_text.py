from hypothesis import given
from hypothesis import strategies as st

from game.ui.kit import keywords, text, theme


def lines_of(block):
    return ["".join(piece.text for piece in line.pieces) for line in block.lines]


def test_text_wraps_at_spaces_and_line_ends():
    assert lines_of(text.fit("one two three\nfour", "body", 20, 20, 90, 200, True)) == [
        "onetwo",
        "three",
        "four",
    ]


def test_a_shape_or_a_level_is_never_broken_over_two_lines():
    assert lines_of(text.fit("in ROOK 1, too", "body", 20, 20, 90, 200, True)) == ["in", "ROOK 1,", "too"]
    assert lines_of(text.fit("at level 1.", "body", 20, 20, 80, 200, True)) == ["at", "level 1."]


def test_text_shrinks_before_it_is_cut():
    shrunk = text.fit("A long name", "head", 30, 10, 100, 40, False)
    cut = text.fit("A long name", "head", 30, 28, 100, 40, False)
    assert shrunk.fits
    assert 10 < shrunk.size < 30
    assert not cut.fits
    assert lines_of(cut)[0].endswith("…")


def test_a_no_break_space_keeps_two_words_on_a_line():
    assert lines_of(text.fit("for 10\u00a0coins", "body", 20, 20, 100, 200, True)) == ["for", "10 coins"]


@given(st.text(max_size=80), st.integers(50, 300), st.integers(14, 90), st.booleans())
def test_no_text_is_laid_out_past_its_box(content, width, height, wrap):
    block = text.fit(content, "body", 14, 12, width, height, wrap)
    assert block.width <= width + 2
    assert block.height <= height + 1


def test_figures_and_keywords_are_coloured():
    spans = keywords.highlight("Pulse: +1,200 points, +0.5 mult and $3.")
    assert [(span.text, span.color) for span in spans if span.color] == [
        ("Pulse", theme.PURPLE),
        ("+1,200 points", theme.BLUE),
        ("+0.5 mult", theme.RED),
        ("$3", theme.GOLD),
    ]


@given(st.text("<b>{}[]$+5 points\\", max_size=30))
def test_colouring_never_changes_the_words(content):
    assert text.plain(keywords.highlight(content)) == content


def test_only_whole_words_are_explained():
    assert [name for name, _ in keywords.explain("A barrel of potions is doomed in KING 1")] == [
        "Doomed",
        "King",
    ]


def test_text_shrinks_before_a_word_is_split():
    block = text.fit("NEXT TARGET", "body", 30, 8, 60, 200, True)
    assert lines_of(block) == ["NEXT", "TARGET"]
