"""What only a real process can show."""

import errno
import json
import os
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import pytest

from game.cli.streams import is_closed_pipe

GAME = [sys.executable, "-m", "game"]
PIPES = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}

WITHOUT_GRAPHICS = """
import sys
from game.cli import main
for line in ("play --seed é🎲", "score 55512", "odds 1", "map", "catalog hand"):
    assert main(line.split()) == 0, line
assert not {"arcade", "pyglet", "pymunk"} & set(sys.modules)
"""


def test_commands_need_no_graphics_and_no_unicode_terminal():
    plain = os.environ | {"PYTHONIOENCODING": "ascii"}
    done = subprocess.run(
        [sys.executable, "-c", WITHOUT_GRAPHICS], input=b"1\nr\n", capture_output=True, env=plain
    )
    assert (done.returncode, done.stderr) == (0, b"") and b"(10 + faces) x 1.5" in done.stdout


def test_windows_calls_a_closed_pipe_an_invalid_argument(monkeypatch):
    monkeypatch.setattr("sys.platform", "win32")
    assert is_closed_pipe(OSError(errno.EINVAL, "Invalid argument"))
    assert not is_closed_pipe(OSError(errno.EINVAL, "Invalid argument", "what?.json"))


def test_a_closed_pipe_ends_quietly():
    with subprocess.Popen([*GAME, "map", "--json", "--count", "100000"], **PIPES) as game:
        game.stdout.readline()
        game.stdout.close()
        assert (game.stderr.read(), game.wait(60)) == (b"", 0)


def status_with_no_reader(*arguments):
    with subprocess.Popen([*GAME, *map(str, arguments)], **PIPES) as game:
        game.stdout.close()
        assert b"Traceback" not in game.stderr.read()
        return game.wait(60)


def test_a_closed_pipe_does_not_lose_the_report(tmp_path):
    report = tmp_path / "report.html"
    assert status_with_no_reader("simulate", "--runs", 1, "--bot", "random", "--report", report) == 0
    assert "Survival by level" in report.read_text("utf-8")


@pytest.mark.parametrize("flags", [[], ["--json"]])
def test_a_closed_pipe_does_not_hide_a_failed_check(tmp_path, flags):
    (tmp_path / "mod.toml").write_text('id = "m"\nname = "M"\nversion = "1"\napi = 2\n')
    (tmp_path / "items.toml").write_text('[item.x]\ntrigger = "puls"\n')
    assert status_with_no_reader("mod", "check", tmp_path, *flags) == 1


@pytest.mark.skipif(sys.platform != "linux", reason="finds the jobs in /proc")
def test_the_jobs_of_a_killed_simulation_end_too():
    with subprocess.Popen([*GAME, "simulate", "--runs", "100000", "--jobs", "2"], **PIPES) as game:
        while game.poll() is None and len(children_of(game.pid)) < 2:
            time.sleep(0.1)
        game.kill()
        # The jobs share these pipes, which close only when the last of them has ended.
        assert game.communicate(timeout=60) == (b"", b"")


def children_of(parent):
    found = []
    for status in Path("/proc").glob("[0-9]*/status"):
        with suppress(OSError):
            found += [status] * (f"PPid:\t{parent}\n".encode() in status.read_bytes())
    return found


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot send Ctrl-C to one process")
def test_replies_come_line_by_line_and_ctrl_c_ends_quietly():
    def listen():  # a shell starts its background jobs with Ctrl-C ignored
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    with subprocess.Popen([*GAME, "play", "--json", "--mode", "classic"], **PIPES, preexec_fn=listen) as game:
        assert json.loads(game.stdout.readline())["legal"] == [{"do": "roll"}]
        game.stdin.write(b'{"do": "roll"}\n')
        game.stdin.flush()
        assert json.loads(game.stdout.readline())["ok"]
        game.send_signal(signal.SIGINT)
        assert (game.stderr.read(), game.wait(60)) == (b"", 130)
