"""Every piece of shipped content has a test that names it in a `covers` mark."""

import ast
from pathlib import Path

from game.testing import content_with

HERE = Path(__file__).parent


def covered_ids():
    """An id with no prefix is of the mod whose folder the test is in, or else of the base game."""
    known = content_with().definitions
    for file in HERE.glob("*/**/test_*.py"):
        mod = file.relative_to(HERE).parts[0]
        for node in ast.walk(ast.parse(file.read_text("utf-8"))):
            if isinstance(node, ast.Call) and getattr(node.func, "attr", None) == "covers":
                for name in map(ast.literal_eval, node.args):
                    yield next((full for full in (f"{mod}:{name}", f"base:{name}") if full in known), name)


def test_every_piece_of_content_has_a_test():
    """A look has no rules: it only says how something else is drawn."""
    shipped = {each.id for each in content_with().definitions.values() if each.type != "look"}
    assert sorted(shipped - set(covered_ids())) == []


def test_every_mark_names_real_content():
    assert sorted(set(covered_ids()) - set(content_with().definitions)) == []
