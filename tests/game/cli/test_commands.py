"""`score`, `odds`, `map`, `catalog` and `replay`."""

import json

import pytest

from game.testing import Table
from systems.hands.playing import current_hands, worth


def test_score_prints_the_hands_and_the_total(cli):
    hand = {"hand": "base:x_of_a_kind", "faces": [5, 5, 5], "score": 90}
    assert cli("score 5 5 5 1 2 --json").lines == [{"faces": [5, 5, 5, 1, 2], "hands": [hand], "total": 90}]
    assert "X of a Kind (5 5 5) 90" in cli("score 55512").out


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_score_reads_throws_however_they_were_saved(cli, encoding):
    text = '5 5 5 1 2\r\n\r\n5,5,5,1,2\n 55512 \n"5";"5";"5";"1";"2"\n,,,,\n[1.0, 2, 3, 4, 5]'
    assert [line["total"] for line in cli("score --json", stdin=text.encode(encoding)).lines] == [90] * 4 + [
        180
    ]


@pytest.mark.parametrize(
    ("flags", "total"),
    [
        ("555246 --item even_steven --item base:high_roller", 262),
        ("55512 --mode journey", 90 + 7 + 6),
        ("55512 --mode journey --difficulty expert", 90),
        ("55512 --modifier double_n_of_a_kind", 2 * 90),
        ("55512 --modifier no_5s", 5 + 2),
        ("55512 --ban triplets --ban base:pair", 5 + 5),
        ("1 --ban singles", 0),
    ],
)
def test_score_takes_items_modifiers_and_bans(cli, flags, total):
    assert cli(f"score --json {flags}").lines[0]["total"] == total


def test_one_throw_does_not_affect_the_next(cli):
    lines = cli("score --json --mode journey --modifier no_repeats", stdin="55512\n55512").lines
    assert lines[0] == lines[1]


def test_a_bad_line_is_named_after_the_good_ones_are_scored(cli):
    status, out, err = cli("score", stdin="55512\n\n5 5 x")
    assert (status, len(out.splitlines())) == (2, 1) and 'line 3: "x" is not a face' in err


@pytest.mark.parametrize(
    ("flags", "value", "keep"),
    [
        ("5 5 5 1 2 --rerolls 2 --hand x_of_a_kind:5", (11 / 36) ** 2, [0, 1, 2]),
        ("--dice 1 --rerolls 0", 5 + 3.5, None),
        ("--dice 1 --rerolls 1", 5 + 4.25, None),
        ("--dice heavy,light --rerolls 0 --hand pair", 1 / 12, None),
        ("--dice 1 --rerolls 0 --beat 10", 1 / 6, None),
        (
            "--dice 1 --rerolls 0 --beat 10 --item loaded_dice --item extra_reroll --item high_roller",
            1.3 / 6.2,
            None,
        ),
        ("--dice light --rerolls 0 --beat 8 --modifier inverter", 1, None),
        ("--dice 2 --rerolls 0 --beat 11 --ban pairs", 0, None),
    ],
)
def test_odds_worked_out_by_hand(cli, flags, value, keep):
    assert cli(f"odds --json {flags}").lines == [{"value": pytest.approx(value), "exact": True, "keep": keep}]


def test_a_certainty_is_exactly_one(cli):
    assert cli("odds --json --dice 5 --beat 0").lines[0]["value"] == 1


@pytest.mark.parametrize(
    ("flags", "ways"),
    [("", 7200), ("--ban step_pyramid", 0), ("--modifier no_pyramids", 0), ("--ban pair", 7200)],
)
def test_bans_hold_for_a_hand_of_the_other_mode(cli, flags, ways):
    """Three faces in 6 × 5 × 4 ways, on six dice in 60 orders."""
    [odds] = cli(f"odds --json --dice 6 --rerolls 0 --hand step_pyramid {flags}").lines
    assert odds["value"] == pytest.approx(ways / 6**6)


def test_the_hardest_eight_dice_are_still_exact(cli):
    """Eight dice of six faces always hold a pair."""
    pool = "--dice normal,normal,heavy,glass,glass,wild,wild,echo --item loaded_dice --modifier inverter"
    [odds] = cli(f"odds --json {pool} --rerolls 0 --hand pair").lines
    assert (odds["exact"], odds["value"]) == (True, pytest.approx(1))


def test_odds_tell_a_person_what_to_keep(cli):
    assert "Keep 5 5 5, and reroll 1 2." in cli("odds 55512 --rerolls 2 --hand x_of_a_kind:5").out


def test_the_odds_agree_with_played_throws(cli):
    kinds, throws, wins = ["normal", "heavy", "mirror", "echo", "odd"], 600, 0
    [odds] = cli(f"odds --json --dice {','.join(kinds)} --rerolls 0 --beat 60 --modifier inverter").lines
    table = Table(mode="classic", dice=kinds, modifiers=["inverter"])
    for seed in range(throws):
        with table.run.fork(str(seed)):
            wins += worth(current_hands(table.roll().world)) > 60
    assert wins / throws == pytest.approx(odds["value"], abs=3 * 0.5 / throws**0.5)


def test_map_prints_the_map_that_the_seed_plays(cli, talk):
    maps = cli("map --json --count 3 --difficulty beginner --seed", " Seven ").lines
    assert maps[0]["seed"] == "seven" and len({json.dumps(each["columns"]) for each in maps}) == 3
    for each in maps:
        state = talk(f"--difficulty beginner --seed {each['seed']}")[0]["state"]
        assert (state["map"], state["hints"]) == (each["columns"], each["hints"])
    assert "Leads to" in cli("map").out


def test_the_map_hints_at_what_the_world_then_holds(cli, talk):
    hint = cli("map --json --seed pea").lines[0]["hints"][1][0]
    state = talk("--seed pea", {"do": "travel", "to": 0})[-1]["state"]
    boss = state["guards"][-1]
    assert (state["climate"], boss["id"], boss["toll"]) == (hint["climate"], hint["boss"], hint["toll"])
    assert state["hints"] is None
    names = {entry["id"]: entry["name"] for entry in cli("catalog --json").lines[0]}
    words = set(cli("map --seed pea").out.replace("+", " ").split())
    assert all(set(names[hint[key]].split()) <= words for key in ("climate", "favours", "encounter", "boss"))


def test_the_catalog_describes_everything_with_no_run_going(cli):
    [entries] = cli("catalog --json").lines
    kinds = "die hand item slot augment material consumable modifier world dice_set difficulty"
    assert {entry["type"] for entry in entries} >= set(kinds.split())
    assert all(":" in entry["id"] and entry["name"] and entry["description"] for entry in entries)
    [items] = cli("catalog items --json").lines
    assert items == [entry for entry in entries if entry["type"] == "item"]
    assert all(item.keys() >= {"price", "rarity", "traits"} for item in items)
    assert next(item for item in items if item["id"] == "enemies:zombie")["enemy"] is True
    assert "+15 points" in next(item for item in items if item["id"] == "base:high_roller")["description"]
    assert "Glass Die" in cli("catalog dice").out


def test_without_leaves_a_mod_out(cli):
    [entries] = cli("catalog --json --without enemies --without burn").lines
    assert {entry["id"].partition(":")[0] for entry in entries} == {"base"}


@pytest.mark.parametrize(
    ("edit", "status", "said"),
    [
        ({}, 0, "Replayed 2 commands"),
        ({"commands": [{"do": "roll"}]}, 1, "another state"),
        ({"commands": [{"do": "bank"}]}, 1, "Command 1"),
        ({"seed": "b"}, 2, "its seed"),
        ({"format": 2}, 2, "newer version"),
    ],
)
def test_replay_checks_a_save(cli, talk, tmp_path, edit, status, said):
    save = tmp_path / "run.json"
    talk("--mode classic --seed a --save", "roll", "bad", "reroll", more=[save])
    save.write_text(json.dumps(json.loads(save.read_text()) | edit))
    result = cli("replay", save)
    assert result.status == status and said in result.out + result.err


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("scor", "'score'"),
        ("score --frob", "--frob"),
        ("--json score", "after the command's name"),
        ("score 5 9", '"9" is not a face'),
        (f"score {'1' * 31}", "not 31"),
        ("score 1 --item evn_steven", '"even_steven"'),
        ("score 1 --item glass", 'unknown item "glass"'),
        ("score 1 --modifier mizer", '"miser"'),
        ("score 1 --ban stragihts", '"straights"'),
        ("odds --dice 0", "not 0"),
        ("odds --dice normal,hevy", '"heavy"'),
        ("odds 1 2 --dice 3", "the throw has 2"),
        ("odds --rerolls -1", "--rerolls"),
        ("odds --beat 1 --hand pair", "one goal"),
        ("odds --hand pair:3", "only one size"),
        ("map --mode classic", "no map"),
        ("map --count 0", "--count"),
        ("catalog itme", '"item"'),
        ("play --mode clasic", '"classic"'),
        ("play --difficulty mastr", '"master"'),
        ("play --dice-set standrad", '"standard"'),
        ("play --load nowhere.json", "no such file"),
        ("replay", "FILE"),
    ],
)
def test_bad_input_gets_one_line_that_names_the_cause(cli, line, cause):
    status, out, err = cli(line)
    assert (status, out, err.count("\n")) == (2, "", 1) and cause in err


@pytest.mark.parametrize("command", ["", "play", "score", "odds", "map", "catalog", "replay"])
def test_help(cli, command):
    status, out, _ = cli(f"{command} --help")
    assert status == 0 and "--seed" in out


@pytest.mark.parametrize(
    ("line", "warning"),
    [
        ("play --json --dice-set five_dice", "--dice-set five_dice is ignored: it is not for Journey."),
        ("score 1 --difficulty master", "--difficulty master is ignored: it is not for Classic."),
        ("map --count 2 --dice-set five_dice", "--dice-set five_dice is ignored: it is not for Journey."),
        ("play --json --dice-set gambler --difficulty master", None),
    ],
)
def test_a_flag_that_the_mode_has_no_use_for_is_named(cli, line, warning):
    status, _, err = cli(line)
    assert (status, err) == (0, f"tumbleplot: {warning}\n" if warning else "")


def test_a_seed_that_the_locale_could_not_read_is_the_same_seed(cli):
    assert cli("map --json --seed caf\udcc3\udca9").lines == cli("map --json --seed café").lines


def test_a_seed_that_is_not_utf_8_can_be_simulated(cli):
    assert cli("simulate --json --runs 1 --bot random --seed caf\udce9").lines[0]["errors"] == 0


def test_version(cli):
    assert cli("--version").out.startswith("tumbleplot 2.")


def test_no_command_changes_the_players_files(cli, home):
    home.mkdir()
    for name in ("settings.json", "history.json", "run.json"):
        (home / name).write_text("damaged")
    for line in ("score 1 --without burn", "odds 1", "map", "catalog die", "play", "play --json"):
        assert cli(line, stdin="r\n").status == 0
    assert cli("replay", home / "run.json").status == cli("play --load", home / "run.json").status == 2
    assert [file.read_text() for file in home.iterdir()] == ["damaged"] * 3


def test_the_catalog_shows_every_guards_toll(cli):
    guards = [entry for entry in cli("catalog modifier --json").lines[0] if entry["tier"]]
    assert {entry["id"]: entry["toll"] for entry in guards}["base:clock"] == "2"
    text = " ".join(cli("catalog modifier").out.split())
    assert text.count("(target ×") == sum(entry["toll"] != "1" for entry in guards)
