"""The game as a process of its own, on a display of its own."""

import json
import os
import re
import shutil
import subprocess
import sys
import time

import pytest

from game.saves.json_file import JsonFile
from game.saves.run_format import RUN_FORMAT

GAME = sys.executable, "-m", "game"
pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs X11")


def environment(**extra):
    unwanted = "DISPLAY", "WAYLAND_DISPLAY", "ARCADE_HEADLESS"
    return {name: value for name, value in os.environ.items() if name not in unwanted} | extra


def until(condition, what):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.05)


@pytest.fixture
def start_display():
    if not (shutil.which("Xvfb") and shutil.which("xdotool")):
        pytest.skip("needs Xvfb and xdotool")
    servers = []

    def start_display(*options):
        command = (
            "Xvfb",
            "-displayfd",
            "1",
            "-screen",
            "0",
            "1366x768x24",
            "-nolisten",
            "tcp",
            "-noreset",
            *options,
        )
        servers.append(
            subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        )
        return environment(DISPLAY=f":{servers[-1].stdout.readline().strip()}")

    yield start_display
    for server in servers:
        server.terminate()
        server.communicate()


def test_real_keys_play_quit_and_resume_a_run(start_display, home, library):
    env = start_display()
    home.mkdir()
    (home / "settings.json").write_text('{"format": 1, "speed": 1000}')

    def xdotool(*words):
        return subprocess.run(["xdotool", *words], env=env, capture_output=True, check=False).returncode == 0

    def verbs():
        if not (home / "run.json").exists():
            return []
        run = JsonFile(home / "run.json", RUN_FORMAT).read(library.open_run)
        return [json.loads(command)["do"] for command in run.commands]

    def play(arguments, keys, expected):
        with subprocess.Popen([*GAME, *arguments], env=env, stderr=subprocess.PIPE, text=True) as game:
            try:
                until(lambda: xdotool("search", "--onlyvisible", "--name", "Tumbleplot"), "the window")
                xdotool("key", "--delay", "60", *keys)
                until(lambda: verbs() == expected, f"{expected} in the save")
                xdotool("key", "--delay", "60", "Escape", *["Down"] * 6, "Return")
                assert (game.wait(60), game.stderr.read()) == (0, "")
            finally:
                game.kill()

    play(["--mode", "classic", "--seed", "keys"], ["r", "1", "r"], ["roll", "lock", "reroll"])
    play([], ["Return", "r"], ["roll", "lock", "reroll", "reroll"])


def test_with_no_display_one_sentence_points_to_the_terminal():
    game = subprocess.run(GAME, env=environment(), capture_output=True, text=True, check=False, timeout=60)
    assert (game.returncode, game.stderr.count("\n")) == (2, 1)
    assert "there is no display; `tumbleplot play`" in game.stderr


def test_with_no_opengl_the_cause_is_printed_and_its_report_is_opened(start_display, home, tmp_path):
    viewer = tmp_path / "xdg-open"
    viewer.write_text(f'#!/bin/sh\ncp "$1" "{tmp_path}/copy" && mv "{tmp_path}/copy" "{tmp_path}/shown"\n')
    viewer.chmod(0o755)
    env = start_display("-extension", "GLX") | {"PATH": f"{tmp_path}:{os.environ['PATH']}"}
    game = subprocess.run(GAME, env=env, capture_output=True, text=True, check=False, timeout=60)
    assert (game.returncode, game.stderr.count("\n")) == (2, 1)
    assert "OpenGL 3.3 is not available" in game.stderr
    until((tmp_path / "shown").exists, "the viewer")
    assert "OpenGL 3.3 is not available" in (tmp_path / "shown").read_text()


@pytest.mark.skipif(not (shutil.which("setxkbmap") and shutil.which("xrdb")), reason="needs X11's tools")
def test_other_layouts_an_odd_dpi_lost_focus_and_the_windows_size(start_display, home):
    env = start_display()
    home.mkdir()
    (home / "settings.json").write_text('{"format": 1, "speed": 1000, "window_size": [1000, 600]}')
    key_r, key_1, key_2 = "27", "10", "11"  # These are X11's codes for the places of those keys.

    def run(*words, **more):
        return subprocess.run(words, env=env, capture_output=True, text=True, check=False, **more).stdout

    def saved(name):
        return (home / name).read_text() if (home / name).exists() else ""

    def press(code, verb, times):
        run("xdotool", "key", code)
        until(lambda: len(re.findall(rf"do\W+{verb}\b", saved("run.json"))) == times, f"{verb} in the save")

    run("xrdb", "-nocpp", "-merge", input="Xft.dpi: 144.1\n")
    with subprocess.Popen([*GAME, "--mode", "classic", "--seed", "keys"], env=env) as game:
        try:
            until(lambda: run("xdotool", "search", "--onlyvisible", "--name", "Tumbleplot"), "the window")
            window = run("xdotool", "search", "--onlyvisible", "--name", "Tumbleplot").split()[0]
            assert "1000x600" in run("xdotool", "getwindowgeometry", window)
            run("setxkbmap", "ru")
            press(key_r, "roll", 1)
            run("setxkbmap", "fr")
            press(key_1, "lock", 1)
            root = run("xdotool", "search", "--maxdepth", "0", "--name", "").split()[0]
            run("xdotool", "windowfocus", window, "keydown", key_2, "mousemove", "1300", "700")
            run("xdotool", "windowfocus", root, "keyup", key_2, "windowfocus", window)
            press(key_2, "(?:un)?lock", 3)
            run("xdotool", "windowsize", window, "1100", "650")
            until(lambda: re.search(r"1100,\s*650", saved("settings.json")), "the size in the settings")
        finally:
            game.kill()
