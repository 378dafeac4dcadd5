"""The profile, and a run's card, as the terminal shows them."""

import pytest

from game.saves.autosaver import Autosaver
from game.saves.discoveries import Best, Discoveries
from game.saves.profile import Profile

FOUND = Discoveries(
    met={"base:shamrock", "base:seed", "base:tide", "enemies:zombie"},
    achievements={"base:two_fistfuls"},
    wins={
        "base:standard": {"base:beginner", "base:advanced"},
        "base:shamrock": {"base:beginner"},
        "base:castaway": {"base:castaway"},
    },
    bests={"base:shamrock": Best(15, 900)},
)


def keep(home, **settings):
    saver = Autosaver()
    profile = Profile(home, saver)
    profile.discover(FOUND)
    profile.choose(**settings)
    saver.flush()


@pytest.fixture
def ask(cli, home):
    keep(home)

    def answer(line):
        status, out, err = cli("play --mode classic", stdin=line)
        assert (status, err) == (0, "")
        return " ".join(out.partition(f"> {line}")[2].split())

    return answer


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("collection", "items Items 2 of "),
        ("collection", "opponents Opponents 2 of "),
        ("collection items", "Your best with it: Level 15, bank 900. Won on: Beginner."),
        ("collection items", "You have not owned it yet."),
        ("collection risks", "Not met yet: ? ? ?"),
        ("collection BOTÁNIC spark", "Shamrock"),
        ("collection ladybird", "Nothing that you have met matches."),
        ("marks", "[x][ ][x][ ][ ] Standard --dice-set standard"),
        ("marks", "Gambler Locked. Push 3 times in one round."),
        ("marks", "Horde Earned. It opens at the end of a run"),
        ("marks", "4 Expert Locked. Win on Advanced or harder."),
        ("achievements", "[x] Two Fistfuls Roll 9 dice at once. Unlocks Horde"),
        ("achievements", "1 of 40 earned"),
        ("challenges", "[x] Castaway"),
        ("challenges", "--challenge wear_and_tear 1 of 12 won"),
    ],
)
def test_a_page_tells_what_the_profile_holds(ask, line, said):
    assert said in ask(line)


def test_a_section_names_only_what_was_met_and_an_enemy_is_no_item(ask):
    items, opponents = ask("collection items"), ask("collection opponents")
    assert [name in items for name in ("Shamrock", "Ladybird", "Zombie")] == [True, False, False]
    assert ("Zombie" in opponents, "Your best" in opponents, "Tophat" in opponents) == (True, False, False)


def test_unlocking_everything_hides_nothing(ask, home):
    keep(home, unlock_all=True)
    assert ("Ladybird" in ask("collection ladybird"), "Locked" in ask("marks")) == (True, False)


def test_looking_at_an_empty_profile_writes_nothing(cli, home):
    out = cli("play --release 1.0", stdin="collection\nmarks\nachievements\nchallenges").out
    assert ("no achievements" in out, "no challenges" in out, list(home.glob("*.json"))) == (True, True, [])


def test_a_run_ends_with_its_plot_score_and_seed(cli):
    # A pair of 5s and a pair of 1s make (20 + 12) × 1.5 = 48, and a lone 6 makes 5 + 6 = 11.
    first, second = ('{"do": "rig", "faces": [' + faces + "]}" for faces in ("5,5,1,1,2", "1,2,4,5,6"))
    out = cli("play --sandbox --mode classic --seed pea", stdin=f"{first}\nr\nb\nc\nc\n{second}\nr\nb").out
    card = " ".join(out.partition("A good try")[2].split())
    for said in ("Classic", "Die 5 (6)", "Score: 59 Best bank: 48 Level: 2", "Seed: pea"):
        assert said in card
