"""A fight from start to finish: surprise, the Initiative Ladder, rounds and turns."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from zhprint.core.catalog import name_key
from zhprint.core.errors import UserError, require_between, unknown
from zhprint.zweihander.content.effects import WHEN
from zhprint.zweihander.engine import enchantments, figures, workings
from zhprint.zweihander.engine.actor import Actor, Out
from zhprint.zweihander.engine.checks import skill_test
from zhprint.zweihander.engine.conditions import end_condition
from zhprint.zweihander.engine.harm import suffer_damage
from zhprint.zweihander.engine.moves import perform
from zhprint.zweihander.engine.scene import Scene
from zhprint.zweihander.engine.strain import face_madness
from zhprint.zweihander.engine.stunts import struggle

Side = Literal["party", "foes"]

_LASTS_A_ROUND = WHEN["charging"] | WHEN["running"] | WHEN["after_melee"]
_COMPANY = sum(bit for name, bit in WHEN.items() if name.startswith("beside_"))
_MOST_MOVES = 20
_FURTHEST_YARDS = 1000


class FightResult(NamedTuple):
    winner: Side | None
    """None when the rounds ran out, or nobody is left standing."""
    rounds: int


def _place(rung: tuple[Actor, int]) -> tuple[int, int]:
    actor, rolled = rung
    return -rolled - actor.initiative_earned, -actor.profile.bonuses["perception"]


def roll_initiative(scene: Scene, actors: Sequence[Actor]) -> list[tuple[Actor, int]]:
    """Step 2. A tie goes to the higher Perception Bonus, and then to whoever is listed first."""
    ladder = []
    for actor in actors:
        dice = figures.initiative_dice(actor.profile)
        faces = tuple(scene.dice.die(scene.rules.initiative_die) for _ in range(dice))
        total = sum(faces) + actor.stats.initiative(actor.when)
        scene.tell("initiative", actor, None, faces, total=total)
        ladder.append((actor, total))
    return sorted(ladder, key=_place)


def _refresh(scene: Scene, actor: Actor) -> None:
    """A round's AP. Whatever was left of the last round's is lost."""
    points = scene.rules.action_points + actor.effects.total("add action_points")
    actor.ap = max(0, points - (actor.stun if "stunned" in actor.conditions else 0))
    actor.reaction_ap = actor.effects.total("add reaction_ap")
    actor.had_turn = False
    actor.conditions.discard("waited")


def _note_company(scene: Scene, actor: Actor) -> None:
    actor.when &= ~_COMPANY
    for ally in scene.allies(actor):
        if ally is not actor:
            actor.when |= WHEN["beside_ally"] | WHEN.get(
                f"beside_{name_key(ally.profile.ancestry)}", 0
            )


def _mark_foe(scene: Scene, actor: Actor) -> None:
    effects, marked = actor.effects, actor.marked
    if marked is None or (marked.out and effects.has("grant mark_again")):
        foes = scene.engaged(actor) or scene.foes(actor)
        actor.marked = max(foes, key=lambda foe: foe.stats.grips[0].damage or 0, default=None)


def _begin_turn(scene: Scene, actor: Actor) -> None:
    actor.when &= ~_LASTS_A_ROUND
    actor.attacks = actor.stunts = actor.aim = actor.channelled = actor.guard = 0
    effects = actor.effects
    if effects.circumstances & _COMPANY:
        _note_company(scene, actor)
    if effects.has("grant mark_foe"):
        _mark_foe(scene, actor)
    if actor.conditions:
        end_condition(scene, actor, "tricked")
        if "choked" in actor.conditions:
            struggle(scene, actor)
        if "burning" in actor.conditions:
            suffer_damage(
                scene, actor, scene.dice.roll(scene.rules.burning_damage), when=WHEN["fire"]
            )
            if not actor.out and skill_test(scene, actor, "Coordination").succeeded:
                end_condition(scene, actor, "burning")
    if actor.enchantments:
        workings.begin_turn(scene, actor)
    if actor.damage and not actor.out and "burning" not in actor.conditions:
        for skill in effects.values("grant regeneration"):
            if skill_test(scene, actor, skill).succeeded:
                scene.move_damage(actor, -1)
    if not actor.out and (how := actor.chooser.quits(scene, actor)):
        scene.take_out(actor, Out(how))


def take_turn(scene: Scene, actor: Actor) -> bool:
    """Moves until the chooser stops. False if they chose to Wait, and so still have a turn."""
    if "waited" not in actor.conditions:
        _begin_turn(scene, actor)
    for _ in range(_MOST_MOVES):
        if actor.out or "choked" in actor.conditions or not scene.foes(actor):
            break
        if actor.lasting and actor.effects.has("forbid turn"):
            break
        move = actor.chooser.move(scene, actor)
        if move is None:
            break
        if perform(scene, actor, move).name == "Wait":
            return False
    actor.had_turn = True
    if actor.enchantments:
        enchantments.end_turn(scene, actor)
    if "stunned" in actor.conditions and not actor.out:
        resist = scene.content.actions["Stunning Blow"].resist
        if skill_test(scene, actor, resist).succeeded:
            actor.stun = 0
            end_condition(scene, actor, "stunned")
    return True


def _free_turns(scene: Scene, takers: Sequence[Actor]) -> None:
    for actor in scene.actors:
        _refresh(scene, actor)
    for actor in takers:
        if not actor.out and not take_turn(scene, actor):
            take_turn(scene, actor)


def _surprise(scene: Scene, ambushers: Sequence[Actor], victims: Sequence[Actor]) -> None:
    """Step 1: a free turn, against foes who cannot react."""
    awake = []
    for victim in victims:
        alert = victim.effects.has("grant fortune_cancels_surprise")
        if alert and scene.spends_fortune(victim, "shake off surprise"):
            awake.append(victim)
        else:
            victim.conditions.add("surprised")
            scene.tell("surprise", victim)
    for actor in ambushers:
        actor.conditions.add("ambushing")
    _free_turns(scene, [*ambushers, *awake])
    for actor in scene.actors:
        actor.conditions -= {"surprised", "ambushing"}


def dread(scene: Scene, watchers: Sequence[Actor], horrors: Sequence[Actor]) -> None:
    """One Resolve test each, against the worst thing there is to see."""
    sights = [(kind, foe) for foe in horrors for kind in foe.effects.values("grant dreadful")]
    if sights:
        kind, foe = max(sights, key=lambda sight: scene.rules.madness[sight[0]].corruption)
        for watcher in watchers:
            known = WHEN["chosen_enemy"] if foe.profile.name in watcher.chosen_enemies else 0
            face_madness(scene, watcher, kind, when=foe.profile.nature | known)


def _play_round(scene: Scene) -> None:
    ladder = [actor for actor in scene.actors if not actor.out]
    for actor in ladder:
        _refresh(scene, actor)
    for actor in ladder:
        if not actor.out and not take_turn(scene, actor):
            ladder.append(actor)  # they Wait, and so go last


def _sides_standing(scene: Scene) -> set[Side]:
    return {"foes" if actor.npc else "party" for actor in scene.actors if not actor.out}


def fight(
    scene: Scene,
    party: Sequence[Actor],
    foes: Sequence[Actor],
    *,
    distance: int = 1,
    surprise: Side | None = None,
    rounds: int | None = None,
) -> FightResult:
    """`distance` is the yards between the sides, where 1 is engaged. `surprise` is the side that
    has it. The fight stops when one side is out, or after `rounds`."""
    if not party or not foes:
        raise UserError("A fight needs someone on each side.")
    if surprise not in (None, "party", "foes"):
        raise unknown("side", surprise, ("party", "foes"))
    require_between("The distance in yards", distance, 1, _FURTHEST_YARDS)
    rounds = require_between(
        "The rounds", scene.rules.longest_fight if rounds is None else rounds, 0, 1000
    )
    scene.actors, scene.round = [*party, *foes], 0
    for side, npc in ((party, False), (foes, True)):
        for actor in side:
            actor.npc = npc
            actor.when |= scene.when
            actor.take_position(distance if npc else 0)
            for speech in ("Inspiring Words", "Litany of Hatred"):
                actor.used.pop(speech, None)
    for actor in scene.actors:
        if actor.effects.has("grant mark_foe"):
            _mark_foe(scene, actor)
    dread(scene, party, foes)
    if quick := [actor for actor in scene.actors if actor.effects.has("grant opening_turn")]:
        _free_turns(scene, sorted(quick, key=lambda actor: -actor.profile.bonuses["perception"]))
    if surprise:
        _surprise(scene, *((party, foes) if surprise == "party" else (foes, party)))
    rungs = roll_initiative(scene, scene.actors)
    scene.actors = [actor for actor, _ in rungs]
    climbers = any(actor.stats.initiative_earned for actor in scene.actors)
    while scene.round < rounds and len(_sides_standing(scene)) == 2:
        scene.round += 1
        scene.tell("round", number=scene.round)
        if climbers:
            scene.actors = [actor for actor, _ in sorted(rungs, key=_place)]
        _play_round(scene)
    standing = _sides_standing(scene)
    winner = standing.pop() if len(standing) == 1 else None
    verdict = {"party": "the party wins", "foes": "the foes win", None: "neither side has won"}
    scene.tell("fight_ends", winner=winner, verdict=verdict[winner])
    result = FightResult(winner, scene.round)
    for actor in scene.actors:
        actor.when &= ~scene.when
    scene.actors, scene.round = [], 0
    return result
