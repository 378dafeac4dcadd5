"""How long mods take to load. Run: python tests/benchmarks/mods.py"""

import tempfile
import time
from pathlib import Path

from game.mods.loader import load_mods

ITEMS = 2000
ITEM = """[item.cat_{n}]
name = "Cat {n}"
icon = "cat"
price = 6
rarity = "common"
traits = ["fiscal"]
shape = "king 1"
trigger = "pulse"
filter = {{ is = "die", faces = [6] }}
body = [{{ do = "points", amount = {n}, each = "target" }}]
"""


def timed(label, *named):
    start = time.process_time()
    count = len(load_mods(named).content.definitions)
    print(f"{label}: {count:,} definitions in {time.process_time() - start:.2f} s of CPU time")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "mod.toml").write_text('id = "cats"\napi = 2')
        (folder / "items.toml").write_text("\n".join(ITEM.format(n=n) for n in range(ITEMS)))
        timed("The shipped mods, cold")
        timed(f"With {ITEMS:,} more items (target: 1 s)", folder)
