import threading
import time
import zipfile
from concurrent.futures import Future
from unittest import mock

import numpy as np
import pytest
import soundfile

from game.ui.audio import Audio, guarded, rising
from game.ui.audio.audio import NO_DEVICE
from game.ui.audio.jukebox import FADE_SECONDS, Jukebox
from game.ui.audio.recipes import stock_sounds
from game.ui.audio.soundboard import Cue, Soundboard, load_effect
from game.ui.audio.synth import RATE, loudness
from game.ui.audio.tracks import Clip

BEEP = 'layers = [{ notes = "A4", length = 0.5, tones = [{}] }]\n'


class Voice:
    def __init__(self, track, volume):
        self.track, self.volume = track, volume
        self.finished = self.stopped = False

    def set_volume(self, volume):
        self.volume = volume

    def stop(self):
        self.stopped = True
        self.track.close()


class Speaker(list):
    def __call__(self, track, volume):
        self.append(Voice(track, volume))
        return self[-1]


class Executor(dict):
    def submit(self, _render, piece):
        self[piece] = Future()
        return self[piece]

    def finish(self, piece):
        self[piece].set_result(np.ones((RATE, 2), dtype=np.int16))


def pitch(track):
    samples = track.read(track.rate // 4)[:, 0]
    return np.abs(np.fft.rfft(samples, track.rate)).argmax()


def record(path, hertz, rate=22_050):
    path.parent.mkdir(exist_ok=True)
    soundfile.write(path, 0.5 * np.sin(2 * np.pi * hertz * np.arange(rate) / rate), rate)
    return path


def test_every_stock_sound_has_its_level_and_neither_clips_nor_clicks():
    for name, sound in stock_sounds().items():
        samples = load_effect(name).samples()
        assert 20 * np.log10(loudness(samples)) == pytest.approx(sound.level, abs=3), name
        assert np.abs(samples).max() < 0.6, name
        assert np.abs(samples[:, [0, -1]]).max() < 0.01, name


def test_a_chain_climbs_a_scale_and_then_stays_at_the_top():
    assert [round(12 * np.log2(rising(step))) for step in (0, 1, 3, 5, 10, 11, 500)] == [
        0,
        2,
        7,
        12,
        24,
        21,
        24,
    ]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_mods_recipe_plays_at_the_pitch_asked(tmp_path, encoding):
    (tmp_path / "beep.toml").write_text(BEEP, encoding, newline="\r\n")
    speaker = Speaker()
    Soundboard(speaker, pytest.fail).play(Cue(tmp_path / "beep.toml", 1.5, 0.5, 0), now=0)
    assert (pitch(speaker[0].track), speaker[0].volume) == (660, 0.5)


def test_a_recording_plays_from_a_zip_and_can_be_panned(tmp_path):
    with zipfile.ZipFile(tmp_path / "mod.zip", "w") as archive:
        archive.write(record(tmp_path / "a.wav", 300), "a.wav")
    speaker = Speaker()
    Soundboard(speaker, pytest.fail).play(Cue(zipfile.Path(tmp_path / "mod.zip", "a.wav"), 1, 1, -1), now=0)
    assert pitch(speaker[0].track) == 300
    assert not speaker[0].track.read(100)[:, 1].any()


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("a.toml", "layers = [", "Invalid"),
        ("a.toml", 'layers = [{ instrument = "kazoo" }]', "one of these instruments"),
        ("a.toml", BEEP.replace("A4", "H4"), "not a note"),
        ("a.toml", BEEP.replace("0.5", "1e9"), "layers.0.length"),
        ("a.wav", "not audio", "not a WAV"),
        ("a.wav", None, "no such sound"),
    ],
)
def test_a_bad_sound_is_reported_once(tmp_path, name, text, cause):
    if text:
        (tmp_path / name).write_text(text)
    speaker, notices = Speaker(), []
    board = Soundboard(speaker, notices.append)
    for now in range(2):
        board.play(Cue(str(tmp_path / name), 1, 1, 0), now)
    assert (speaker, len(notices)) == ([], 1)
    assert cause in notices[0]
    assert name in notices[0]


def test_repeats_are_thinned_and_voices_are_limited_and_freed():
    speaker = Speaker()
    board = Soundboard(speaker, pytest.fail)
    for step in range(100):
        board.play(Cue("click", 1, 1, 0), now=step / 100)
    assert (len(speaker), sum(not voice.stopped for voice in speaker)) == (25, 16)
    board.release(now=2)
    assert all(voice.stopped for voice in speaker)


def test_a_loop_reads_across_its_end():
    pcm = np.arange(6, dtype=np.int16).reshape(3, 2)
    assert Clip(pcm, looping=True, position=2).read(5)[:, 0].tolist() == [4, 0, 2, 4, 0]


def test_music_goes_on_until_the_next_piece_is_ready_and_then_cross_fades():
    speaker, executor = Speaker(), Executor()
    jukebox = Jukebox(speaker, executor, None, pytest.fail)
    jukebox.update("title", 0.5, 1)
    executor.finish("title")
    jukebox.update("title", 0.5, FADE_SECONDS)
    jukebox.update("shop", 0.5, 1)
    assert [voice.volume for voice in speaker] == [0.5]
    executor.finish("shop")
    jukebox.update("shop", 0.5, FADE_SECONDS / 2)
    assert [voice.volume for voice in speaker] == pytest.approx([0.5 / 2**0.5] * 2)
    jukebox.update("shop", 0.5, FADE_SECONDS / 2)
    assert [(voice.volume, voice.stopped) for voice in speaker] == [(0, True), (0.5, False)]


def test_the_players_files_replace_ours_and_unreadable_ones_are_skipped(tmp_path):
    folder = tmp_path / "músic"
    record(folder / "one.mp3", 200)
    record(folder / "two.ogg", 300)
    record(folder / "Boss.flac", 400)
    for junk in ("broken.mp3", "cover.jpg", ".DS_Store"):
        (folder / junk).write_text("junk")
    speaker, executor, notices = Speaker(), Executor(), []
    jukebox = Jukebox(speaker, executor, folder, notices.append)
    heard = []
    for piece in ["title", "shop"] * 3:
        jukebox.update(piece, 1, 0.1)
        if speaker and not speaker[-1].finished:
            heard.append(pitch(speaker[-1].track))
            speaker[-1].finished = True
    assert sorted(heard[:2]) == [200, 300]
    assert heard[2:4] == heard[:2]
    jukebox.update("boss", 1, 0.1)
    assert pitch(speaker[-1].track) == 400
    assert not executor
    assert [notice.split()[0] for notice in notices] == ["broken.mp3"]


def test_our_music_plays_when_none_of_the_players_can(tmp_path):
    (tmp_path / "empty.wav").touch()
    executor, notices = Executor(), []
    jukebox = Jukebox(Speaker(), executor, tmp_path, notices.append)
    for _ in range(2):
        jukebox.update("title", 1, 0.1)
    assert (list(executor), len(notices)) == (["title"], 1)


def wait_for(condition):
    deadline = time.monotonic() + 10
    while not (result := condition()) and time.monotonic() < deadline:
        time.sleep(0.005)
    return result


def test_a_frames_sounds_are_merged_and_scaled_by_the_volumes():
    speaker = Speaker()
    audio = Audio(device=lambda: speaker)
    audio.set_volumes(master=0.5, music=1, sounds=0.5)
    for volume in (0.2, 0.8, 0.4):
        audio.play("clack", volume=volume)
    audio.update(0.016)
    wait_for(lambda: speaker)
    audio.close()
    assert [(voice.volume, voice.stopped) for voice in speaker] == [(0.2, True)]


def test_a_failing_device_leaves_a_notice_and_silence():
    def unplugged(track, volume):
        raise OSError("gone")

    audio = Audio(device=lambda: unplugged)
    audio.play("click")
    audio.update(0.016)
    assert "silence" in wait_for(audio.notices)[0]
    audio.play("click")
    audio.update(0.016)
    audio.close()


def test_voices_are_stopped_on_the_windows_thread(monkeypatch):
    threads = []
    monkeypatch.setattr(Voice, "stop", lambda _: threads.append(threading.current_thread()))
    speaker = Speaker()
    audio = Audio(device=lambda: speaker)
    audio.play("click")
    audio.update(0.016)
    wait_for(lambda: speaker)
    audio.close()
    assert threads == [threading.current_thread()]


def test_the_music_returns_with_the_device_and_its_loss_is_told_once(monkeypatch):
    monkeypatch.setattr(guarded, "RETRY_SECONDS", 0)
    speaker, executor, notices = Speaker(), Executor(), []
    jukebox = Jukebox(guarded.GuardedSpeaker(speaker, notices.append), executor, None, pytest.fail)
    jukebox.update("title", 0.5, 1)
    executor.finish("title")
    jukebox.update("title", 0.5, FADE_SECONDS)
    gone = mock.Mock(side_effect=AttributeError)
    with mock.patch.object(Voice, "set_volume", gone), mock.patch.object(Speaker, "__call__", gone):
        for _ in range(5):
            jukebox.update("title", 0.5, FADE_SECONDS)
    assert (len(speaker), notices) == (1, [guarded.DEVICE_LOST])
    jukebox.update("title", 0.5, FADE_SECONDS)
    assert (len(speaker), speaker[1].volume, len(notices)) == (2, 0.5, 1)


@pytest.mark.parametrize(("master", "told"), [(1, [NO_DEVICE]), (0, [])])
def test_having_no_device_is_told_once_unless_the_sound_is_off(master, told):
    audio = Audio(device=lambda: None)
    audio.set_volumes(master, 1, 1)
    for _ in range(3):
        audio.play("click")
        audio.update(0.016)
    audio.close()
    assert audio.notices() == told


@pytest.mark.parametrize(
    ("name", "channels", "sounding", "heard"),
    [
        ("mono.wav", 1, 0, (1, 1)),
        ("stereo.wav", 2, 1, (0, 1)),
        ("centre.flac", 6, 2, (0.293, 0.293)),
        ("left.flac", 6, 0, (0.414, 0)),
        ("right surround.wav", 6, 5, (0, 0.293)),
        ("centre.ogg", 6, 1, (0.293, 0.293)),
        ("right.ogg", 6, 2, (0, 0.414)),
        ("left side.flac", 8, 6, (0.227, 0)),
        ("many.wav", 10, 9, (0.1, 0.1)),
    ],
)
def test_surround_sound_is_mixed_down(tmp_path, name, channels, sounding, heard):
    """In 5.1, each side is its front, and 0.707 of its surround and of the centre, all over 2.414."""
    samples = np.zeros((RATE // 4, channels))
    samples[:, sounding] = 0.5 * np.sin(2 * np.pi * 440 * np.arange(len(samples)) / RATE)
    soundfile.write(tmp_path / name, samples, RATE)
    levels = load_effect(tmp_path / name).samples().std(axis=1) / samples[:, sounding].std()
    assert levels == pytest.approx(heard, abs=0.02)
