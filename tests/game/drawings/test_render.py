from concurrent.futures import ThreadPoolExecutor

import pytest
from PIL import Image

from game.drawings.pictures import BadPicture
from game.drawings.render import STAND_IN, Look, render, render_bare

RED, WHITE, INK = (255, 79, 100, 255), (255, 255, 255, 255), (27, 18, 51, 255)
FACE = (
    '<rect class="red" x="16" y="16" width="32" height="32"/>'
    '<g class="eyes"><rect class="white bare" x="24" y="20" width="12" height="12"/></g>'
)
DOUBLINGS = '<path id="a0" d="M0 0h9"/>' + "".join(
    f'<g id="a{n + 1}"><use href="#a{n}"/><use href="#a{n}"/></g>' for n in range(14)
)


def svg(body):
    spaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f'<svg {spaces} viewBox="0 0 64 64">{body}</svg>'


@pytest.fixture
def saved(tmp_path):
    def save(text, encoding="utf-8"):
        (tmp_path / "thing.svg").write_text(text, encoding)
        return tmp_path / "thing.svg"

    return save


def test_the_style_sheet_fills_and_outlines(saved):
    picture = render_bare(saved(svg(FACE)), 64)
    assert [picture.getpixel((x, 40)) for x in (4, 16, 32)] == [(0, 0, 0, 0), INK, RED]


def test_the_rim_lies_outside_the_outline_in_the_colour_asked_for(saved):
    # At 400 pixels, the outline starts at 24 + 14.8 * 5.5 = 105, and the rim is 9 wide.
    path = saved(svg(FACE))
    assert render(path, 400, Look(rim="#00ff00")).getpixel((101, 200)) == (0, 255, 0, 255)
    assert render(path, 400, Look(rim=None, shadow=False)).getpixel((101, 200))[3] == 0


def test_the_shadow_falls_below(saved):
    picture = render(saved(svg(FACE)), 400)
    assert picture.getpixel((200, 308))[3] > 50 > picture.getpixel((200, 92))[3]


def test_shut_eyes_are_a_lid_in_place_of_the_group(saved):
    opened, shut = (render_bare(saved(svg(FACE)), 256, eyes_shut=state) for state in (False, True))
    assert [opened.getpixel((120, y)) for y in (90, 116)] == [WHITE, WHITE]
    assert [shut.getpixel((120, y)) for y in (90, 116)] == [RED, INK]


def test_eyes_one_above_the_other_get_a_lid_each(saved):
    eyes = "".join(f'<rect class="white bare" x="24" y="{y}" width="12" height="12"/>' for y in (20, 40))
    shut = render_bare(saved(svg(f'<g class="eyes">{eyes}</g>')), 256, eyes_shut=True)
    assert [shut.getpixel((120, y))[3] for y in (116, 156, 196)] == [255, 0, 255]


def test_an_editors_blur_is_drawn(saved):
    blur = '<filter id="f" x="-0.5" y="-0.5" width="2" height="2"><feGaussianBlur stdDeviation="3"/></filter>'
    shape = '<rect x="16" y="16" width="32" height="32" style="stroke-dasharray:none;filter:url(#f)"/>'
    assert 0 < render_bare(saved(svg(blur + shape)), 64).getpixel((12, 32))[3] < 128


def test_grey_drains_the_colour(saved):
    *colour, alpha = render(saved(svg(FACE)), 64, Look(grey=True)).getpixel((32, 40))
    assert max(colour) - min(colour) < 30 and alpha == 255


def test_a_png_is_centred_in_its_square(tmp_path):
    Image.new("RGBA", (20, 10), RED).save(tmp_path / "wide.PNG")
    assert render_bare(tmp_path / "wide.PNG", 40).getbbox() == (0, 10, 40, 30)


def test_threads_draw_the_same_picture(saved):
    path = saved(svg(FACE))
    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(lambda _: render(path, 40).tobytes(), range(8))) == {render(path, 40).tobytes()}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_what_editors_add_changes_nothing(saved, encoding):
    clean = render_bare(saved(svg(FACE)), 64)
    head = '<?xml version="1.0"?>\r\n<!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd">'
    body = f'<e:view xmlns:e="urn:editor" e:zoom="2"/><defs><g id="é">{FACE}</g></defs><use xlink:href="#é"/>'
    assert render_bare(saved(head + svg(body), encoding), 64) == clean


BAD = {
    "cut short": svg(FACE)[:-20],
    "damaged": "",
    "not an SVG": "<html/>",
    "larger than 256 KB": svg(" " * 300_000),
    "more than 2,000 shapes": svg("<path/>" * 2001),
    "too complex": svg(DOUBLINGS),
    "nested": svg("<g>" * 5000 + "</g>" * 5000),
    "uses itself": svg('<g id="a"><use xlink:href="#a"/></g>'),
    "same id": svg('<g id="a"/><g id="a"/>'),
    "entities": '<!DOCTYPE svg [<!ENTITY a "aaaa">]>' + svg("&a;"),
    "<image>": svg('<image href="../other.png"/>'),
    "<feImage>": svg('<filter><feImage href="../other.png"/></filter>'),
    "outside its own file": svg('<use href="../other.svg#a"/>'),
    "refers to something": svg('<style>@import "other.css";</style>'),
    "filter that is too large": svg('<filter><feGaussianBlur stdDeviation="1e6"/></filter>'),
    "<feMorphology>": svg('<filter><feMorphology radius="900"/></filter>'),
    "inline styles": svg('<style>g { mask: url(#m) }</style><mask id="m"/>'),
    "CSS filter": svg("<style>* { filter: blur(900px) }</style>"),
    "is too large": svg('<filter width="900"><feFlood/></filter>'),
    "coordinate over": svg('<path class="white thin" d="M10 5q1 5 6 6q-5 1-6 6q-1-1e30-6-6q5-1 6-6z"/>'),
    "dashed": svg('<path d="M0 0h64" stroke-dasharray="0.0001"/>'),
    "cannot be drawn": '<svg width="0" height="0"/>',
}


@pytest.mark.parametrize("cause", BAD)
def test_a_bad_svg_names_its_cause_and_shows_the_stand_in(saved, cause):
    path = saved(BAD[cause])
    with pytest.raises(BadPicture, match=cause):
        render_bare(path, 40)
    assert render(path, 40) == render(STAND_IN, 40)


def test_a_panic_in_the_renderer_is_a_bad_picture(saved, monkeypatch):
    monkeypatch.setattr("game.drawings.svg.LARGEST_FILTER_NUMBER", 1e31)
    steps = '<feOffset dx="1e30"/><feComposite operator="arithmetic" k1="1" in2="SourceGraphic"/>'
    shape = '<rect transform="scale(1e5)" width="64" height="64" filter="url(#f)"/>'
    with pytest.raises(BadPicture, match="cannot be drawn"):
        render_bare(saved(svg(f'<filter id="f">{steps}</filter>{shape}')), 300)
