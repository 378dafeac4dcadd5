from hypothesis import given
from hypothesis import strategies as st

from game.ui.table.show.pacing import plan

ACTIVATED = {"type": "activated"}
TARGETED = {"type": "targeted"}
GAINED = {"type": "gained", "figure": "points", "amount": 5}
HANDS = {"type": "hands_played", "hands": [{"score": 90}, {"score": 21}]}
BANKED = {"type": "banked"}


def kinds(events):
    return [beat.event["type"] for beat in plan(events)]


def test_activations_that_change_nothing_are_left_out():
    nothing = {"type": "gained", "figure": "xmult", "amount": "1"}
    events = [HANDS, ACTIVATED, TARGETED, nothing, ACTIVATED, TARGETED, GAINED, ACTIVATED, BANKED]
    assert kinds(events) == ["hand", "hand", "activated", "targeted", "gained", "banked", "scored"]


def test_what_the_player_does_by_hand_keeps_nobody_waiting():
    events = [{"type": kind} for kind in ("lock_changed", "moved", "created", "sold")] + [GAINED]
    assert [beat.seconds for beat in plan(events)] == [0] * 5


def test_a_chain_quickens():
    gains = [beat.seconds for beat in plan([ACTIVATED, GAINED] * 12) if beat.event is GAINED]
    assert gains == sorted(gains, reverse=True)
    assert gains[-1] < 0.6 * gains[0]


@given(st.integers(0, 3000), st.integers(0, 30))
def test_no_bank_takes_six_seconds(steps, shatters):
    events = [HANDS, *[ACTIVATED, GAINED] * steps, *[{"type": "shattered"}] * shatters, BANKED]
    beats = plan(events)
    assert sum(beat.seconds for beat in beats) < 6
    assert sum(beat.event is GAINED for beat in beats) == steps


def test_several_guards_make_one_entrance():
    guards = [{"type": "modifier_applied", "source": source} for source in ("world", "boss", "miniboss")]
    entrances = [beat.event for beat in plan([*guards, {"type": "level_started"}]) if beat.seconds]
    assert entrances == [{"type": "entrance", "source": "boss"}]
