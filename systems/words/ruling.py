"""Effects that make modifiers: rule changes that last for a round, a level, a world or the run."""

from pydantic import Field

from components.core import Entity, Scope
from components.dice import Locked, Wild
from components.events import Noted
from components.modifiers import Boost, BossModifier
from systems.definitions.pieces import ModifierDef, Tier
from systems.definitions.rules import world_number
from systems.dice.faces import HELD, show, showing, values_of
from systems.dice.forging import wear_facet
from systems.engine.registrar import Registrar
from systems.engine.spawning import add_boost, note_maker
from systems.grammar.behaviour import rule_of, words_for
from systems.grammar.changes import Altering
from systems.grammar.context import Context, Words
from systems.grammar.effect import Aimed, Effect
from systems.grammar.english import SCOPE_WORDS, capitalised, figure_text, uncapitalised
from systems.hands.table import BANNED, hands_of
from systems.progress.eligibility import fits, lasting_modifiers, leaves_a_hand, of_tiers
from systems.progress.modifiers import apply_modifier, modifiers_in_force
from systems.store.language import reads_english, tr
from systems.store.numbers import round_up
from systems.store.places import cell_of, dice
from systems.world.figures import FIGURES
from systems.world.model import Exact, ModifierRef, Positive
from systems.world.working import VOID, face_of, side_up


def _put_in_force(context: Context, boost: Boost, scope: Scope, *, stacks: bool = True) -> None:
    note_maker(context.world, add_boost(context.world, boost, scope, stacks=stacks), context.source)


class AddBoost(Aimed, Altering):
    """Changes a figure until `scope` ends: of the things selected, or of the run if it is not theirs.

    One that lasts a round replaces its earlier self, unless it `stacks`. Longer ones always add up.
    """

    scope: Scope = "round"
    stacks: bool = False

    def apply(self, context: Context) -> list[Entity] | None:
        if context.world.content.vocabulary[FIGURES][self.figure].per_entity:
            return super().apply(context)
        self._boost(context, None)
        context.done = ()  # It acted on no thing, but an empty list would say that it had failed.
        return None

    def act(self, context: Context, target: Entity) -> Entity:
        self._boost(context, target)
        return target

    def _boost(self, context: Context, host: Entity | None) -> None:
        world = context.world
        boost = Boost(self.figure, *self.adjustment(context), host, context.source)
        _put_in_force(context, boost, self.scope, stacks=self.stacks or self.scope != "round")
        if context.marked is not None:  # The marks have said it already.
            return
        words = words_for(world.content, world.kind(context.source), context.level)
        text = self.describe_change(words, "it") if reads_english() else world.definition(context.source).name
        at = context.at if host is None else cell_of(world, host)
        world.emit(Noted(words.as_released(capitalised(text)), at))

    def describe(self, words: Words) -> str:
        return f"{self.describe_change(words, self.whom(words))} {SCOPE_WORDS[self.scope]}"


class AddModifier(Effect):
    """Puts a modifier in force, at the source's level, until `scope` ends: once only, unless it `stacks`."""

    kind: ModifierRef
    scope: Scope = "round"
    stacks: bool = False

    def apply(self, context: Context) -> None:
        world = context.world
        if self.stacks or self.kind not in modifiers_in_force(world):
            note_maker(
                world, apply_modifier(world, self.kind, self.scope, level=context.level), context.source
            )
            world.emit(Noted(world.content[self.kind].name, context.at))

    def describe(self, words: Words) -> str:
        by_name = f"brings {words.name(self.kind)} {SCOPE_WORDS[self.scope]}"
        if words.type == ModifierDef.type:  # Two modifiers may name each other.
            return by_name
        text = rule_of(words.content, self.kind, words.level).rstrip(".").removesuffix(" a round")
        return f"{uncapitalised(text)} {SCOPE_WORDS[self.scope]}" if text else by_name


class Summon(Effect):
    """Brings `count` different guards of a tier for the level, with `most` of each family at most."""

    tier: Tier
    count: Positive
    most: dict[str, int] = Field(default_factory=dict)

    def apply(self, context: Context) -> None:
        world = context.world
        present = modifiers_in_force(world)
        guards = [guard for guard in of_tiers(world, [self.tier]) if guard.id not in present]
        guards = [guard for guard in guards if not guard.last_world]
        guards = world.draws("bosses").sample(guards, len(guards))
        guards.sort(key=lambda guard: not fits(world, guard, world_number(world)))
        chosen: list[ModifierDef] = []
        for guard in guards:
            kin = sum(other.family == guard.family for other in chosen)
            together = [*lasting_modifiers(world), *(other.id for other in chosen), guard.id]
            has_room = len(chosen) < self.count and kin < self.most.get(guard.family, self.count)
            if has_room and leaves_a_hand(world, together):
                chosen.append(guard)
        rank = BossModifier("miniboss" if self.tier == "mini" else "boss")
        for guard in chosen:
            note_maker(world, apply_modifier(world, guard.id, "level", rank), context.source)

    def describe(self, words: Words) -> str:
        return f"summons {self.count} different {'minibosses' if self.tier == 'mini' else 'bosses'}"


class BanHand(Effect):
    """Bans the hand just played, or with `others` every other kind, for the level."""

    others: bool = False

    def apply(self, context: Context) -> None:
        world, played = context.world, context.signal.hand
        if played is not None:
            banned = tuple(hand.id for hand in hands_of(world) if (hand.id == played.hand) != self.others)
            _put_in_force(context, Boost(BANNED.name, set=1, of=banned, source=context.source), "level")

    def describe(self, words: Words) -> str:
        return f"bans {'every other kind of hand' if self.others else 'it'} for the rest of the level"


class Wear(Aimed):
    """Makes the side that dice show void on them, for the level."""

    acts_on = "die"

    def act(self, context: Context, target: Entity) -> Entity | None:
        world, side = context.world, side_up(context.world, target)
        if side is None:
            return None
        _put_in_force(
            context, Boost(VOID.name, set=1, of=(wear_facet(world, target, side),), host=target), "level"
        )
        world.emit(
            Noted(
                tr("{face} worn", face=face) if (face := face_of(world, target)) else tr("Blank worn"),
                cell_of(world, target),
            )
        )
        return target

    def describe(self, words: Words) -> str:
        return f"makes the side shown by {self.whom(words)} <void>void</void> for the rest of the level"


class Hold(Effect):
    """Holds a share of the pool, rounded up, at random faces for the level. Wild dice are spared."""

    share: Exact

    def apply(self, context: Context) -> list[Entity]:
        world, draws = context.world, context.world.draws("bosses")
        tame = [die for die in dice(world) if not world.has(die, Wild) and any(values_of(world, die))]
        held = [] if world.outcome.previewing else draws.sample(tame, round_up(len(dice(world)) * self.share))
        for die in held:
            face = draws.pick([value for value in values_of(world, die) if value])
            _put_in_force(context, Boost(HELD.name, set=face, host=die), "level")
            world.remove(die, Locked)
            if face_of(world, die) is not None:
                show(world, die, showing(world, die, face))
        return held

    def describe(self, words: Words) -> str:
        return f"holds {figure_text(self.share, '%')} of your dice at random faces for the whole level"


def register(game: Registrar) -> None:
    game.effect("boost", AddBoost)
    game.effect("modifier", AddModifier)
    game.effect("summon", Summon)
    game.effect("ban_hand", BanHand)
    game.effect("wear", Wear)
    game.effect("hold", Hold)
