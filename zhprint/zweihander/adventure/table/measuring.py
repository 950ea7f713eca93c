"""A plot's scenes fitted to a party, with the odds that their pages print."""

from dataclasses import dataclass

from zhprint.core.dice import Dice
from zhprint.core.schema import Model
from zhprint.zweihander.adventure.premise import Adventure
from zhprint.zweihander.adventure.table import set_pieces
from zhprint.zweihander.adventure.table.chances import npc_of, to_win_over
from zhprint.zweihander.adventure.table.chasing import fitted_chase
from zhprint.zweihander.adventure.table.helps import holdings
from zhprint.zweihander.adventure.table.lineups import Search
from zhprint.zweihander.adventure.table.staging import FittedSetPiece, Staging, fit
from zhprint.zweihander.character.model import Character
from zhprint.zweihander.content.adventures.scenes import Foes
from zhprint.zweihander.content.foes import Guise, WayOut
from zhprint.zweihander.content.library import Content
from zhprint.zweihander.engine.actor import Actor
from zhprint.zweihander.engine.fight import roll_initiative
from zhprint.zweihander.engine.intrigue import complex_intrigue
from zhprint.zweihander.engine.scene import Scene
from zhprint.zweihander.engine.tactics import Sensible
from zhprint.zweihander.simulation.danger import danger_at
from zhprint.zweihander.simulation.fights import Setting, Tally, companies
from zhprint.zweihander.simulation.foes import FoeGroup, Lineup, muster
from zhprint.zweihander.simulation.odds import Share, fight_digest, odds_of
from zhprint.zweihander.simulation.sampling import BATCH, MOST_TRIALS, precise
from zhprint.zweihander.tables.chases import Chase
from zhprint.zweihander.tables.encounters import Encounter

_MOST_QUARRY = 2
_MOST_PURSUERS = 3
_TRIALS_TO_SCALE = 60


class IntrigueOdds(Model):
    won: Share
    drawn: Share
    trials: int = MOST_TRIALS


@dataclass(frozen=True)
class SceneOrder:
    """One scene to be measured. It holds what another process needs to do that."""

    content: Content
    seed: str
    adventure: Adventure
    key: str
    party: tuple[Character, ...]
    scale: bool = False
    trials: int = MOST_TRIALS

    @property
    def dice(self) -> Dice:
        return Dice(self.seed, "scene", self.key)


def guise_of(adventure: Adventure, foes: Foes) -> Guise:
    if foes.person:
        return Guise(name=adventure.names[foes.person].full, weapon=foes.weapon)
    return Guise(name=foes.name, plural=foes.plural, weapon=foes.weapon)


def _group(order: SceneOrder, foes: Foes) -> FoeGroup:
    count = 1 if foes.person else set_pieces.foes_for(len(order.party))
    name = order.content.foes[foes.foe].name
    return FoeGroup(foe=name, count=count, guise=guise_of(order.adventure, foes))


def _fight(order: SceneOrder) -> Encounter:
    """The plot tells the fight, so the row's own prose is left empty."""
    content, facts, dice = order.content, order.adventure.facts, order.dice
    fight, parties = facts.fights[order.key], companies(content, order.party)
    leader = _group(order, fight.leader).model_copy(update={"count": 1}) if fight.leader else None

    # One character who goes down ends the evening.
    danger = "fair" if len(order.party) == 1 and fight.danger == "hard" else fight.danger

    def fitted(change: int, trials: int) -> tuple[Lineup, Tally]:
        setting = Setting(content, companies(content, order.party, change), fight.distance)
        return Search(setting, danger, dice, trials).fitted(leader, _group(order, fight.foes))

    lineup, tally = fitted(0, order.trials)
    present = [Actor(one, Sensible()) for one in parties[0]] + muster(content, lineup)
    rungs = roll_initiative(Scene(dice.at("initiative"), content=content), present)
    return Encounter(
        title=fight.name,
        terrain=facts.terrain,
        danger=danger_at(content.rules, tally.down),
        odds=odds_of(tally, len(parties[0]), fight_digest(content, lineup, fight.distance, None)),
        foes=lineup,
        one_more=fitted(1, _TRIALS_TO_SCALE)[0] if order.scale else (),
        one_fewer=fitted(-1, _TRIALS_TO_SCALE)[0] if order.scale else (),
        distance=fight.distance,
        surprise=None,
        initiative=tuple((actor.name, total) for actor, total in rungs),
        way_out=WayOut(text="", skill="", difficulty=""),
        sees="",
        wants="",
        ground="",
        twist="",
        loot="",
    )


def _chase(order: SceneOrder) -> Chase:
    content, facts = order.content, order.adventure.facts
    chase, parties = facts.chases[order.key], companies(content, order.party)
    foes = _group(order, chase.foes)
    most = _MOST_QUARRY if chase.party == "pursuers" else _MOST_PURSUERS
    foes = foes.model_copy(update={"count": min(foes.count, most)})
    return fitted_chase(content, chase, facts.terrain, foes, parties, order.dice, order.trials)


def _intrigue(order: SceneOrder) -> IntrigueOdds:
    """Everyone takes their best Social Tactic."""
    content, intrigue = order.content, order.adventure.facts.intrigues[order.key]
    npc, (stats,) = npc_of(order.adventure, intrigue.person), companies(content, order.party)
    leanings = {"favorable": intrigue.favorable, "unfavorable": intrigue.unfavorable}

    def best(actor: Actor) -> str:
        return max(
            content.temperaments,
            key=lambda tactic: to_win_over(actor, npc, tactic, "Standard", **leanings).worth,
        )

    tactics, verdicts = [best(Actor(one, Sensible())) for one in stats], []
    for trial in range(order.trials):
        speakers = {Actor(one, Sensible()): t for one, t in zip(stats, tactics, strict=True)}
        scene = Scene(order.dice.at(trial), content=content)
        exchange = complex_intrigue(
            scene, speakers, npc, favorable=intrigue.favorable, unfavorable=intrigue.unfavorable
        )
        verdicts.append(exchange.verdict)
        won, drawn, trials = verdicts.count("won"), verdicts.count("drawn"), len(verdicts)
        if trials % BATCH == 0 and precise(trials, won, drawn):
            break
    return IntrigueOdds(won=won / trials, drawn=drawn / trials, trials=trials)


def _set_piece(order: SceneOrder) -> FittedSetPiece:
    content, facts = order.content, order.adventure.facts
    piece, (party,) = facts.set_pieces[order.key], companies(content, order.party)
    foes = _group(order, piece.foes) if piece.foes else None
    skills = set_pieces.Skills(facts.terrain)
    staging = Staging(content, piece, skills, party, foes, order.dice, order.trials)
    return fit(staging, holdings(facts, piece))


def measure(order: SceneOrder) -> Encounter | Chase | IntrigueOdds | FittedSetPiece:
    facts = order.adventure.facts
    if order.key in facts.fights:
        return _fight(order)
    if order.key in facts.chases:
        return _chase(order)
    return _intrigue(order) if order.key in facts.intrigues else _set_piece(order)
