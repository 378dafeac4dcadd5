"""The manual's examples work as typed."""

import re
from pathlib import Path

import pytest

DOCS = Path(__file__).parents[3] / "docs"
PAGES = "".join((DOCS / name).read_text("utf-8") for name in ("rules.md", "protocol.md"))


@pytest.mark.parametrize(("line", "output"), re.findall(r"^\$ tumbleplot (.*)\n(.*\n)", PAGES, re.MULTILINE))
def test_a_command_prints_what_is_shown(cli, line, output):
    assert cli(line).out == output


def test_the_other_commands_succeed_in_turn(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    lines = re.findall(r"^(?:printf .* \| )?tumbleplot (.*)", PAGES, re.MULTILINE)
    assert {cli(line, stdin='{"do": "roll"}').status for line in lines} == {0}


def test_the_sandbox_example_is_accepted(cli):
    [commands] = re.findall(r"```json\n(.*?)```", PAGES, re.DOTALL)
    assert [reply["ok"] for reply in cli("play --json --sandbox", stdin=commands).lines] == [True] * 4
