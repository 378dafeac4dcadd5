"""The usual round of each build in docs/plot.md, against the median. Name builds to see what each item adds.

Every plot has six dice on 25 slots, costs the same, and has played five levels of two rounds. What is left
of the budget goes on the anvil, lowest rank first, but not on an item whose rank is drawn. A plot is played
the usual way and with a push in every round, and the better mean counts.
"""

import sys
from statistics import mean, median
from typing import NamedTuple

from components.core import Level
from components.hands import HandUpgrades
from components.plot import Item, Placed
from game.testing import Table
from systems.economy.prices import anvil_price, list_price
from systems.engine.activation import delete_whole
from systems.plot.items import add_levels
from systems.plot.moving import shift
from systems.store.places import items, occupant_at, occupants
from tests.benchmarks.staging import next_level, play_round

BUDGET = 170
LEVELS = 5
ROUNDS = 20
UPGRADES = 2


class Build(NamedTuple):
    """In the plot, D is a Normal die. `spent` is what its marks, paint and further upgrades cost."""

    plot: str
    money: int = 10
    spent: int = 0
    hand: str = "x_of_a_kind"
    upgrades: int = 0


BUILDS = {
    "Meadow": Build(
        """
        shamrock D daisy D .
        D wildflowers D watering_can .
        sunflower D ladybird D .
        . . rainforest . .
        . . seed*1 . .
        """,
    ),
    "Berry patch": Build(
        """
        thistle*1 D sunflower D .
        D heavy_thumb D fruit_machine .
        daisy D strawberry D .
        . . . . .
        . . . . .
        """,
    ),
    "Orchard": Build(
        """
        daisy D sunflower D .
        D acorn D apple_tree .
        fruit_machine D acorn D .
        . . greenhouse . .
        . . . . .
        """,
    ),
    "Harvest": Build(
        """
        grim_ledger D sunflower D .
        D fruit_machine D . .
        D ossuary funeral_bell D crow
        . . . . .
        . seed*1 . skull*1 .
        """,
    ),
    "Vermin": Build(
        """
        . D sunflower D pale_rider*1
        D ossuary D fruit_machine maggot+left
        . D scythe+down D .
        . . . rat_nest .
        . . . . .
        """,
    ),
    "Doom": Build(
        """
        . . D . .
        . D sunflower D .
        D woodworm cursed_doll+left black_cat D
        D coffin plague_mask . rat_nest*1
        . . . . .
        """,
    ),
    "Hoard": Build(
        """
        savings_book*1 D sunflower D .
        D piggy_bank D . .
        bullion D strongbox D .
        . . . . .
        . . . . .
        """,
        money=50,
    ),
    "Spree": Build(
        """
        midas*1 D wishing_well D .
        D receipt D sunflower .
        . D credit_card D .
        . . . . .
        . . . . .
        """,
    ),
    "Casino": Build(
        """
        roulette D bamboo D .
        D bookmaker D ante .
        . D fruit_machine D .
        . . . . .
        . . . . .
        """,
    ),
    "Coil": Build(
        """
        . . D . .
        . D snake_charmer+down D .
        . . adder coiled_viper+left D
        D hydra+down . D .
        . fruit_machine . . .
        """,
    ),
    "Brood": Build(
        """
        speckled_egg*1 D dragon_egg . .
        D fruit_machine D . .
        . D garter_snake D .
        . . basking_rock D .
        . . . . leviathan*1
        """,
    ),
    "Constrictor": Build(
        """
        . . D . .
        . D tapeworm D .
        . D fruit_machine rattler .
        boa D D sunflower .
        ouroboros*1 . . . .
        """,
    ),
    "Gear train": Build(
        """
        . . D . .
        . D gear D .
        oil_can*1+right boiler flywheel D .
        D gear whirligig . .
        . D . . perpetual_motion*1
        """,
    ),
    "Spinner": Build(
        """
        . D sunflower D .
        D turnstile+right whirligig D .
        . dynamo turbine whirligig D
        . . . D .
        . . . . .
        """,
    ),
    "Conveyor": Build(
        """
        . D odometer D .
        D fruit_machine carousel sunflower D
        . D daisy bumper_car .
        . . orrery*1 D .
        . . . . .
        """,
    ),
    "Mimicry": Build(
        """
        . . D . .
        . D strawberry . .
        . D two_headed_snake chorus .
        . D snake_eyes mockingbird+left D
        . . D understudy .
        """,
    ),
    "Multitude": Build(
        """
        . D paper_doll D .
        D sunflower D . .
        . D fruit_machine D .
        . . photocopier . .
        . stork . loom .
        """,
    ),
    "Web": Build(
        """
        . D . D .
        D dandelion D puppeteer .
        . . cobweb D .
        . fruit_machine . D sunflower
        . . . hall_of_mirrors*1 .
        """,
    ),
    "Wide net": Build(
        """
        . . . . .
        . woodworm sunflower daisy .
        fisheye D D D devils_bargain
        D loophole*1 fruit_machine . .
        matchmaker*1 D D . .
        """,
    ),
    "Daredevil": Build(
        """
        high_wire D trapdoor D .
        D sunflower D . .
        mulligan D fruit_machine D .
        . . . . .
        stunt_double+right sprout*1 . . .
        """,
    ),
    "Case law": Build(
        """
        lawgiver*1 D fruit_machine D .
        D sunflower D . .
        forbidden_fruit D gavel D .
        . . . . .
        . . . . .
        """,
        spent=21,
        upgrades=3,
    ),
    "Made to measure": Build(
        """
        . D+spark_mark*5 fruit_machine D .
        D+spark_mark*5 strawberry D+spark_mark*5 jam_jar .
        . D+spark_mark*5 fingerprint D .
        . . . . .
        . . . . .
        """,
        spent=30,
    ),
    "All alike": Build(
        """
        handstand*1 D cuckoo D .
        D fingerprint D woodpecker .
        . D fruit_machine D lathe+left
        . . . . .
        . . . . .
        """,
    ),
    "Long road": Build(
        """
        shortcut D sunflower D .
        D straightedge bridge_die daisy .
        stepping_stones bridge_die quilt D .
        . . . . .
        . . . . .
        """,
        hand="large_straight",
    ),
    "Forge": Build(
        """
        . . D . .
        . D burn:raw_meat D .
        . burn:iron_ore burn:torch*1 burn:iron_ore .
        . D burn:raw_meat D .
        . . D . .
        """,
    ),
    "Bonfire": Build(
        """
        . . D . burn:pocket_sun*1
        . D burn:firewood D .
        . burn:phoenix burn:eternal_flame burn:brazier*1 .
        . D burn:firebreak D .
        . . D . .
        """,
    ),
    "Slash and burn": Build(
        """
        . D woodworm D .
        D fruit_machine D . .
        crow D burn:charcoal_kiln D burn:fire_policy*1
        . . seed*1+white . .
        . . . burn:torch*1 .
        """,
        spent=3,
    ),
}


def _spend_the_budget(world, build, fixed):
    kinds = [world.kind(each) for each in occupants(world)]
    left = BUDGET - build.money - build.spent - sum(list_price(world, k) for k in kinds if k != "base:normal")
    open_to_ranks = [item for item in items(world) if world.of(item, Placed).at not in fixed]
    while affordable := [item for item in open_to_ranks if anvil_price(world, item) <= left]:
        item = min(affordable, key=lambda each: (world.of(each, Level).value, anvil_price(world, each)))
        left -= anvil_price(world, item)
        add_levels(world, item, 1)


def _tidy(world, homes):
    """Put back whatever has been moved or turned, as a player would between rounds."""
    with world.transaction():
        for item, (placed, facing) in homes.items():
            if item in items(world):
                other, at = occupant_at(world, placed.at), world.of(item, Placed).at
                shift(world, {item: placed.at} if other in (None, item) else {item: placed.at, other: at})
                world.add(item, facing)


def strength(build, without=None):
    rows = [line.split() for line in build.plot.strip().splitlines()]
    words = {Table.cell(x, y): word for y, row in enumerate(rows) for x, word in enumerate(row)}
    table = Table(build.plot.replace("D", "normal"), without=["enemies"])
    world = table.world
    with world.transaction():
        _spend_the_budget(world, build, {at for at, word in words.items() if "*" in word})
        world.put(HandUpgrades(((f"base:{build.hand}", UPGRADES + build.upgrades),)))
        if without:
            delete_whole(world, occupant_at(world, Table.cell(*without)))
    homes = {item: (world.of(item, Placed), world.of(item, Item)) for item in items(world)}
    for level in range(LEVELS):
        next_level(table, "bought", "bought", money=build.money)
        for number in (level, LEVELS + level):
            play_round(table, number)
            _tidy(world, homes)
    return max(_mean_round(table, pushing) for pushing in (False, True))


def _mean_round(table, pushing):
    totals = []
    for number in range(ROUNDS):
        with table.run.fork(f"build {number}"):
            totals.append(play_round(table, number, pushing=pushing)[0])
    return mean(totals)


def print_shares(name):
    build = BUILDS[name]
    whole = strength(build)
    gains = [
        f"{word.partition('+')[0]} ×{whole / strength(build, (x, y)):.2f}"
        for y, line in enumerate(build.plot.strip().splitlines())
        for x, word in enumerate(line.split())
        if word[0] not in ".D" and not word.endswith("_die")
    ]
    print(f"{name}, {whole:,.0f}: {', '.join(gains)}")


def print_strengths():
    strengths = {name: strength(build) for name, build in BUILDS.items()}
    middle = median(strengths.values())
    for name, score in strengths.items():
        print(f"{name:16} {score:12,.0f}  ×{score / middle:.2f}")


if __name__ == "__main__":
    for chosen in sys.argv[1:]:
        print_shares(chosen)
    if not sys.argv[1:]:
        print_strengths()
