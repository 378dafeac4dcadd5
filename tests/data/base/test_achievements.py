"""Each achievement has a scene that earns it, and one that falls just short."""

from random import Random

import pytest

from components.hands import HandPlays, HandUpgrades
from components.progress import Records
from game.bots.greedy import Greedy
from game.run import Run, RunOptions
from game.testing import Table, content_with
from systems.definitions.achievements import AchievementDef
from systems.definitions.openings import DiceSetDef
from systems.definitions.pieces import ItemDef
from systems.progress.achievements import Judge, judge_for

CONTENT = content_with()
SIXES, ONE_PAIR = (6,) * 6, (1, 1, 2, 4, 6, 5)
RISING = (1, 1, 1, 2, 4, 6), (1, 1, 1, 1, 2, 4), (2, 2, 2, 2, 2, 1), (3,) * 6, (5,) * 6, SIXES


def played(*faces, plot="", **setup):
    table = Table(plot, **setup)
    table.play(*faces)
    return table


def won(plot="", **setup):
    return played(*SIXES, plot=plot, **{"target": 1} | setup)


def pushed(times, plot="", **setup):
    table = Table(plot, **setup).roll(*RISING[1])
    for faces in RISING[2 : 2 + times]:
        table.push(*faces)
    return table


def then_bank(table):
    table.bank()
    return table


def holding(component, *faces, **setup):
    table = Table(**setup)
    table.world.put(component)
    table.play(*faces)
    return table


def family(trait, count):
    kinds = [each.id for each in CONTENT.all(ItemDef, "main") if each.traits == (f"base:{trait}",)]
    return [kind for kind in kinds if CONTENT[kind].trigger == "spark"][:count]


def field(word, count):
    words = [word] * count
    return "\n".join(" ".join(words[start : start + 6]) for start in range(0, count, 6))


def flopped_after(first):
    """The sixes alone put 930 in the pot."""
    table = Table().roll(*RISING[1]).push(*SIXES) if first else Table().roll(*SIXES)
    return then_bank(table.push(*ONE_PAIR))


def rerolled(times):
    table = Table(level=6, target=1).roll(*SIXES)
    return then_bank(table.reroll(*SIXES) if times else table)


def scored(percent):
    return won(target=Table().play(*SIXES) * 100 // percent)


def bought_leaving(money):
    table = Table(".", level=6).shop(money=99)
    table.shop(money=table.state["shop"][0]["price"] + money)
    table.do("buy", offer=0)
    return table


def glass_banked(die):
    table = Table(dice=[die] * 6)
    for _ in range(8):
        table.play(*SIXES)
    return table


TRAITS = "botanic", "rulebender", "deathly", "cloneweaver", "mechanical", "fiscal", "serpent"
FAMILIES = (
    *("green_fingers", "above_the_law", "family_plot", "seeing_double"),
    *("like_clockwork", "mixed_portfolio", "nest_of_vipers"),
)
CROSS = "- normal -\nnormal shamrock normal\n- {} -"
SCENES = {
    "third_time_lucky": (pushed, 3, 2),
    "nerves_of_steel": (lambda times: then_bank(pushed(times)), 4, 3),
    "belly_flop": (flopped_after, True, False),
    "as_they_lie": (rerolled, 0, 1),
    "photo_finish": (scored, 100, 103),
    "cracking_a_nut": (scored, 1000, 900),
    "down_to_the_wire": (lambda banks: then_bank(pushed(1, target=1, banks=banks)), 1, 2),
    "peas_in_a_pod": (lambda last: played(6, 6, 6, 6, 6, last), 6, 1),
    "odds_and_evens": (lambda last: played(1, 3, 5, 1, last, dice=5), 5, 2),
    "wonder_of_the_world": (lambda last: played(1, 2, 2, 3, 3, last), 3, 6),
    "one_trick_pony": (lambda n: holding(HandUpgrades((("base:x_of_a_kind", n),)), *SIXES), 5, 4),
    "force_of_habit": (lambda n: holding(HandPlays((("base:x_of_a_kind", n),)), *SIXES), 29, 28),
    "centre_of_attention": (lambda last: played(6, 6, 6, 6, plot=CROSS.format(last)), "normal", ". normal"),
    "pass_it_on": (
        lambda last: played(6, 6, 6, 6, plot=CROSS.format(last)),
        "normal hall_of_mirrors",
        "normal",
    ),
    "all_hands_on_deck": (lambda count: played(*SIXES, plot=field("sprout", count)), 12, 11),
    "power_surge": (lambda rank: played(*SIXES, plot=f"even_steven*{rank}"), 6, 5),
    "musical_chairs": (lambda item: pushed(1, f"{item} sprout"), "bumper_car", "sprout"),
    "top_of_the_class": (lambda rank: won(f"sprout*{rank}"), 5, 4),
    "travelling_light": (lambda count: won(field("sprout", count), level=6), 3, 4),
    "landed_gentry": (lambda count: won(field(".", count)), 24, 23),
    "no_vacancies": (lambda last: won(f"{field('sprout', 14)} {last}"), "sprout", "."),
    "grim_harvest": (lambda n: holding(Records(destroyed=n), *SIXES, plot="skull sprout"), 19, 18),
    "not_today": (lambda guard: played(*SIXES, plot=f"skull sprout {guard}"), "wreath", "."),
    **{
        name: (lambda count, trait=trait: won(items=family(trait, count)), 5, 4)
        for name, trait in zip(FAMILIES, TRAITS, strict=True)
    },
    "one_of_everything": (lambda count: won(items=[family(each, 1)[0] for each in TRAITS[:count]]), 7, 6),
    "two_fistfuls": (lambda count: Table(dice=count).roll(), 9, 8),
    "first_cut": (
        lambda plot: Table(plot).roll(1, 1, 1, 1, 2, 4).push(*SIXES),
        "hand_drill " + "normal " * 6,
        "",
    ),
    "off_the_scale": (lambda face: played(face, 1, dice=["octo_die"] * 2), 7, 6),
    "mind_the_shards": (glass_banked, "glass", "normal"),
    "precious_things": (lambda count: Table(field("normal+marble", count)).roll(), 3, 2),
    "rainy_day_fund": (lambda money: won(money=money).shop(), 50, 5),
    "spent_to_the_penny": (bought_leaving, 0, 1),
    "journeys_end": (lambda level: won(level=level), 25, 24),
    "sure_footed": (lambda flops: holding(Records(flops=flops), *SIXES, level=25, target=1), 0, 1),
}


@pytest.mark.covers("third_time_lucky", "nerves_of_steel", "belly_flop", "as_they_lie")
@pytest.mark.covers("photo_finish", "cracking_a_nut", "down_to_the_wire", "peas_in_a_pod")
@pytest.mark.covers("odds_and_evens", "wonder_of_the_world", "one_trick_pony", "force_of_habit")
@pytest.mark.covers("centre_of_attention", "pass_it_on", "all_hands_on_deck", "power_surge")
@pytest.mark.covers("musical_chairs", "top_of_the_class", "travelling_light", "landed_gentry")
@pytest.mark.covers("no_vacancies", "grim_harvest", "not_today", "green_fingers")
@pytest.mark.covers("above_the_law", "family_plot", "seeing_double", "like_clockwork")
@pytest.mark.covers("mixed_portfolio", "nest_of_vipers", "one_of_everything", "two_fistfuls")
@pytest.mark.covers("first_cut", "off_the_scale", "mind_the_shards", "precious_things")
@pytest.mark.covers("rainy_day_fund", "spent_to_the_penny", "journeys_end", "sure_footed")
@pytest.mark.parametrize("name", SCENES)
def test_it_is_earned_and_a_near_miss_is_not(name):
    scene, enough, too_little = SCENES[name]
    assert f"base:{name}" in scene(enough).achievements
    assert f"base:{name}" not in scene(too_little).achievements


def test_each_of_the_forty_has_its_scene():
    assert {each.id for each in CONTENT.all(AchievementDef)} == {f"base:{name}" for name in SCENES}
    assert len(SCENES) == 40


def test_no_feat_unlocks_two_dice_sets():
    feats = [each.unlock.achievement for each in CONTENT.all(DiceSetDef) if each.unlock]
    assert len(set(feats) - {None}) == len(feats) == 11


def test_a_preview_earns_nothing():
    table = Table().roll(*SIXES)
    assert table.state["preview"]["total"] > 0
    table.lock(0)
    assert table.achievements == set()


def test_classic_and_the_sandbox_earn_nothing():
    assert played(*SIXES, mode="classic", dice=6).achievements == set()
    assert judge_for(Table().world) is None


@pytest.mark.parametrize("dice_set", ["standard", "reaper", "glassblower", "gone_to_seed"])
def test_being_judged_changes_no_event_and_no_state(dice_set):
    judged, alone, scouted = (
        Run.start(CONTENT, RunOptions(seed="judge", dice_set=dice_set)) for _ in range(3)
    )
    bot = Greedy(scouted, Random(1))
    while len(alone.commands) < 120 and not scouted.state().ended:
        for command in bot.turn():
            assert judged.apply(command, Judge()) == alone.apply(command) == scouted.apply(command)
    assert judged.capture() == alone.capture()


def test_a_mod_adds_its_own(tmp_path):
    (tmp_path / "mod.toml").write_text('id = "cats"\napi = 2')
    (tmp_path / "medals.toml").write_text(
        '[achievement.lit]\nname = "Lit"\ntext = "Light a Sprout."\n'
        'trigger = "burn:ignited"\nabout = { kinds = "sprout" }'
    )
    assert "cats:lit" in played(*SIXES, plot="burn:torch sprout", mods=tmp_path).achievements
    assert "cats:lit" not in played(*SIXES, plot="burn:torch gear", mods=tmp_path).achievements


def test_a_photo_finish_has_less_than_two_percent_to_spare_as_it_says():
    """The sixes score 930, which is 101.97% of 912 and 102.09% of 911."""
    assert "base:photo_finish" in won(target=912).achievements
    assert "base:photo_finish" not in won(target=911).achievements
    assert "less than 2%" in Table().run.content.text("base:photo_finish")


@pytest.mark.parametrize(("sold", "earned"), [((0, 0), True), ((2, 0), False)])
def test_about_may_name_only_a_sort(tmp_path, sold, earned):
    (tmp_path / "mod.toml").write_text('id = "cats"\napi = 2')
    (tmp_path / "medals.toml").write_text(
        '[achievement.rid]\nname = "Rid"\ntext = "Sell a die."\ntrigger = "sold"\nabout = { is = "die" }'
    )
    table = Table("normal normal sprout", mods=tmp_path)
    table.do("sell", at=sold)
    assert ("cats:rid" in table.achievements) == earned
