import io
import json
from typing import NamedTuple

import pytest

from game.cli import main
from game.cli.options import Common
from game.testing import content_with


class Result(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def lines(self):
        assert self.status == 0, self.err
        return [json.loads(line) for line in self.out.splitlines()]


@pytest.fixture
def cli(capsys, monkeypatch):
    """Runs a command line in this process, with the mods loaded once unless a flag asks for others."""
    load = Common.content

    def content(common):
        chooses = common.mods or common.without or common.release
        return load(common) if chooses else common.checked(content_with())

    monkeypatch.setattr(Common, "content", content)

    def run(line, *more, stdin=b""):
        data = stdin if isinstance(stdin, bytes) else stdin.encode()
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BufferedReader(io.BytesIO(data))))
        return Result(main([*line.split(), *map(str, more)]), *capsys.readouterr())

    return run


@pytest.fixture
def talk(cli):
    """Sends commands to `play --json`, and gives every reply. A word is a command with no other field."""

    def send(flags, *commands, more=()):
        lines = (json.dumps({"do": each} if isinstance(each, str) else each) for each in commands)
        return cli(f"play --json {flags}", *more, stdin="\n".join(lines)).lines

    return send
