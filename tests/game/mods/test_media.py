"""Pictures, recordings and fonts as people really save them."""

import json
from io import BytesIO
from pathlib import Path

import matplotlib
import numpy as np
import pytest
import soundfile
from PIL import Image

from game.cli import main
from game.cli.streams import printable
from game.drawings.pictures import read_picture
from game.mods.loader import load_mods

DEJAVU = Path(matplotlib.get_data_path()) / "fonts" / "ttf" / "DejaVuSans.ttf"


def png(picture, **options):
    file = BytesIO()
    picture.save(file, "PNG", **options)
    return file.getvalue()


NOISE = png(Image.fromarray(np.random.default_rng(0).integers(0, 256, (32, 32), dtype=np.uint8)))


@pytest.fixture
def check(tmp_path, capsys):
    """Checks a mod of one item, and gives each problem as its line, whether it only warns, and its text."""

    def check(name="Cat", icon="cat", files=None, more=""):
        (tmp_path / "mod.toml").write_text('id = "pets"\napi = 1\n')
        item = f'[item.cat]\nname = "{name}"\nicon = "{icon}"\nprice = 3\ntrigger = "pulse"\n'
        (tmp_path / "items.toml").write_text(
            f'{item}body = [{{ do = "points", amount = 1 }}]\n{more}', "utf-8"
        )
        for file, data in (files or {}).items():
            (tmp_path / file).write_bytes(data)
        main(["mod", "check", str(tmp_path), "--json"])
        problems = json.loads(capsys.readouterr().out)["problems"]
        return [(problem["line"], problem["warning"], problem["message"]) for problem in problems]

    return check


@pytest.mark.parametrize("mode", ["L", "LA", "P", "RGB", "RGBA", "I;16"])
def test_a_grey_is_the_same_grey_in_every_kind_of_png(tmp_path, mode):
    grey = Image.new("I;16", (2, 2), 0x8080) if mode == "I;16" else Image.new("L", (2, 2), 128).convert(mode)
    grey.save(tmp_path / "a.png")
    assert read_picture(tmp_path / "a.png").getpixel((0, 0)) == (128, 128, 128, 255)


def test_a_16_bit_grey_keeps_its_transparent_level(tmp_path):
    Image.fromarray(np.array([[0x4000, 0x4001]], dtype=np.uint16)).save(
        tmp_path / "a.png", transparency=0x4000
    )
    assert np.array(read_picture(tmp_path / "a.png")).tolist() == [[[64, 64, 64, 0], [64, 64, 64, 255]]]


def test_a_photo_is_turned_the_right_way_up(tmp_path):
    exif = Image.Exif()
    exif[0x112] = 6
    Image.new("RGB", (4, 2)).save(tmp_path / "a.png", exif=exif)
    assert read_picture(tmp_path / "a.png").size == (2, 4)


@pytest.mark.parametrize("data", [NOISE[:24], NOISE[:500], NOISE[:41] + bytes(500) + NOISE[541:]], ids=len)
def test_a_damaged_picture_fails_the_check_but_does_not_stop_the_mod(check, tmp_path, data):
    message = '"cat.png": it is damaged or cut short; export it again'
    assert check(icon="cat.png", files={"cat.png": data}) == [(3, False, message)]
    assert "pets" in load_mods([tmp_path]).content.mods


def test_a_recording_that_cannot_be_played_fails_the_check(check, tmp_path):
    def problems():
        return check(more='[look.mew]\nevent = "banked"\nsound = "mew.wav"\n')

    soundfile.write(tmp_path / "mew.wav", np.zeros(100), 8000)
    assert problems() == []
    (tmp_path / "mew.wav").write_text("<html>")
    assert problems() == [(9, False, '"mew.wav": it is damaged, or is not a WAV, MP3, Ogg or FLAC file')]


def test_letters_that_no_shipped_font_has_get_a_warning(check, tmp_path):
    assert check("Żółć\u00a0 Кошка Mèo ế", "cat.png", {"cat.png": NOISE}) == []
    ((line, warns, message),) = check("Կ cat")
    assert (line, warns, "no shipped font has Կ (U+053F)" in message) == (2, True, True)
    assert check("Կ cat", files={"own.ttf": DEJAVU.read_bytes()}) == []
    assert [font.name for mod in load_mods([tmp_path]).mods for font in mod.fonts] == ["own.ttf"]


def test_a_font_that_cannot_be_read_fails_the_check(check):
    message = "it is not a TrueType or OpenType font that can be read"
    assert check(files={"own.ttf": b"<html>"}) == [(None, False, message)]


def test_the_terminal_keeps_spaces_and_joiners_but_not_control_codes():
    kept = "10\u00a0000\u202f! \U0001f469\u200d\U0001f33e \U0001fae8 a\u200cb\n"
    assert printable(kept) == kept
    assert printable("\x1b[2J\x9b\u202e\ud800\r") == "?[2J????"
