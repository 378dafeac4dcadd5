"""The whole game, in order: the systems of each phase, and the interceptors of each proposal."""

from collections.abc import Callable
from typing import Any

from components.proposals import Create, Proposal, Transform
from systems.dice.glass import shatter_glass
from systems.dice.throwing import copy_echoes, draw_faces, gather_dice, invert_faces, land_dice, turn_mirrors
from systems.economy.dares import begin_dare, close_dare, offer_dare, pay_dare
from systems.economy.shop import stock_shop
from systems.economy.tally import close_tally, pay_items, pay_tally
from systems.engine.activation import reset_counts
from systems.engine.command import Command
from systems.engine.proposing import apply_preventions
from systems.engine.schedule import Phase, System, announcing
from systems.flow.dispatch import prevent_commands
from systems.flow.opening import adopt_rules, lay_out_plot
from systems.flow.stages import end_level_modifiers
from systems.hands.playing import forget_level_plays
from systems.plot.destroying import count_down_doom
from systems.plot.intents import mark_intents, settle_intents
from systems.plot.items import keep_uniques_unique
from systems.plot.mimicry import update_mimics
from systems.plot.moving import announce_arranging, bring_back
from systems.plot.pulse import pulse_plot
from systems.plot.sparks import spark_plot
from systems.progress.guard_stages import advance_stages
from systems.progress.guards import draw_guards, guard_level
from systems.progress.mercy import keep_a_way_to_score
from systems.progress.rounds import announce_flop, end_round_modifiers, fix_plot, open_round
from systems.progress.route import leave_world, weave_map
from systems.progress.scoring import empty_pot, fill_pot, find_hands, release_dice, settle_score
from systems.progress.targets import set_stakes

SCHEDULE: dict[Phase, tuple[System, ...]] = {
    Phase.RUN_START: (adopt_rules, lay_out_plot, weave_map),
    Phase.WORLD_START: (draw_guards, announcing("world_start")),
    Phase.LEVEL_START: (
        reset_counts,
        forget_level_plays,
        guard_level,
        begin_dare,
        set_stakes,
        announcing("level_start"),
    ),
    Phase.ROUND_START: (
        gather_dice,
        reset_counts,
        open_round,
        announcing("round_start"),
        advance_stages,
        keep_a_way_to_score,
        mark_intents,
    ),
    Phase.ROLL: (fix_plot, settle_intents, update_mimics, announce_arranging, announcing("roll")),
    Phase.THROW: (draw_faces, turn_mirrors, copy_echoes, invert_faces, land_dice),
    Phase.PUSH: (fill_pot, spark_plot, announcing("push"), release_dice),
    Phase.BANK: (find_hands, spark_plot, pulse_plot, shatter_glass, settle_score),
    Phase.ROUND_END: (
        end_round_modifiers,
        announce_flop,
        announcing("round_end"),
        announcing("round_close"),
        count_down_doom,
        bring_back,
        empty_pot,
    ),
    Phase.TALLY: (pay_tally, pay_items, pay_dare),
    Phase.LEVEL_END: (gather_dice, announcing("level_end"), end_level_modifiers, close_tally, close_dare),
    Phase.SHOP_START: (reset_counts, stock_shop, offer_dare, announcing("shop_start")),
    Phase.WORLD_END: (leave_world,),
}

INTERCEPTOR_ORDER: dict[type, tuple[Callable[..., Any], ...]] = {
    Create: (keep_uniques_unique,),
    Transform: (keep_uniques_unique,),
    Proposal: (apply_preventions,),
    Command: (prevent_commands,),
}
