from hypothesis import given
from hypothesis import strategies as st

from game.testing import content_with
from game.ui.kit import keywords, text, theme
from systems.store.language import tr
from systems.store.tags import read_tags
from tests.systems.modding import write_mod


def lines_of(block):
    return ["".join(piece.text for piece in line.pieces) for line in block.lines]


def test_text_wraps_at_spaces_and_line_ends():
    assert lines_of(text.fit("one two three\nfour", "body", 20, 20, 90, 200, True)) == [
        "onetwo",
        "three",
        "four",
    ]


def test_a_shape_or_words_with_a_no_break_space_stay_on_one_line():
    assert lines_of(text.fit("in ROOK 1, too", "body", 20, 20, 90, 200, True)) == ["in", "ROOK 1,", "too"]
    assert lines_of(text.fit("at level\xa01.", "body", 20, 20, 80, 200, True)) == ["at", "level 1."]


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
    spans = keywords.highlight(
        read_tags("<pulse>Pulse</pulse>: <points>+1,200 points</points>, <mult>+0.5 mult</mult> and $3.")
    )
    assert [(span.text, span.color) for span in spans if span.color] == [
        ("Pulse", theme.PURPLE),
        ("+1,200 points", theme.BLUE),
        ("+0.5 mult", theme.RED),
        ("$3", theme.GOLD),
    ]


@given(st.text("<b>{}[]$+5 points\\", max_size=30))
def test_colouring_never_changes_the_words(content):
    assert text.plain(keywords.highlight(content)) == content


def test_a_rule_has_the_keywords_of_its_phrases_and_none_from_a_name(tmp_path):
    body = '[{ do = "points", amount = 5 }, { do = "create", kind = "pot" }]'
    mod = write_mod(tmp_path, {"pot": f'trigger = "pulse"; shape = "king 1"; body = {body}'})
    rule = content_with(mod).describe("t:pot")
    assert "Pot" in rule and "<" not in rule
    assert [word.name for word in keywords.keywords_in(rule)] == ["Pulse", "King"]
    assert ("+5 points", theme.BLUE) in keywords.highlight(rule)


def test_colour_comes_from_tags_and_signs_and_never_from_words():
    told = tr("A spark <push>empuja</push> {name} for ×2.", name="<flop>me</flop>")
    assert [(span.text, span.color) for span in keywords.highlight(told) if span.color] == [
        ("empuja", theme.PURPLE),
        ("×2", theme.PINK),
    ]
    assert (told, [word.tag for word in keywords.keywords_in(told)]) == (
        "A spark empuja <flop>me</flop> for ×2.",
        ["push"],
    )


def test_text_shrinks_before_a_word_is_split():
    block = text.fit("NEXT TARGET", "body", 30, 8, 60, 200, True)
    assert lines_of(block) == ["NEXT", "TARGET"]
