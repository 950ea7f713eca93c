"""The one-shot kit: the GM's scenario and aids, and then a leaf for each thing that players get."""

from dataclasses import replace
from typing import Any

from zhprint.core.errors import UserError
from zhprint.core.text import given_name, listed, sentence
from zhprint.render.document import Document, Part
from zhprint.render.zweihander import numbers
from zhprint.render.zweihander.aids import cheat_sheet_parts, player_aid, tracker_parts
from zhprint.render.zweihander.classic.journal import STYLES, adventure_map
from zhprint.render.zweihander.roster import roster
from zhprint.render.zweihander.sheet import sheet
from zhprint.render.zweihander.tables import (
    chase_view,
    encounter_part,
    fight_view,
    intrigue_part,
    left_out,
)
from zhprint.zweihander.adventure.classic.oneshot import SHEETS, Oneshot
from zhprint.zweihander.adventure.classic.stakes import own_costs, talk_roll
from zhprint.zweihander.adventure.classic.story import Adventure, Teller
from zhprint.zweihander.adventure.classic.telling import cost_text
from zhprint.zweihander.aids.saves import CheatSheets
from zhprint.zweihander.character.chances import Chance
from zhprint.zweihander.character.profile import profile_of
from zhprint.zweihander.content.library import Content
from zhprint.zweihander.content.plots import Approach, Branch, PlotScene
from zhprint.zweihander.engine.actor import Actor
from zhprint.zweihander.engine.chooser import Chooser
from zhprint.zweihander.engine.figures import rolled_at
from zhprint.zweihander.engine.stats import Stats
from zhprint.zweihander.simulation.foes import group_text
from zhprint.zweihander.tables.encounters import Encounter

_MOST_CHANCES = 6


class _Scenario:
    def __init__(self, content: Content, save: Oneshot) -> None:
        self.content, self.save, self.story = content, save, save.adventure
        self.party = [
            Actor(Stats(profile_of(content, pc)), Chooser(), name=given_name(pc.name))
            for pc in save.characters
        ]
        self.tellers = [Teller(content, self.story, pc) for pc in save.characters or [None]]

    def _chance(self, actor: Actor, approach: Approach) -> Chance:
        content = self.content
        skill = content.skills[approach.test or approach.talk].name
        if approach.talk:
            npc = self.story.cast[approach.to].as_npc
            return rolled_at(*talk_roll(content, actor, npc, skill, approach.needs_proof))
        return rolled_at(actor.chance(skill), content.rules.difficulty(approach.difficulty))

    def _with_chances(self, how: str, approach: Approach) -> str:
        tries = [(self._chance(actor, approach), actor.name) for actor in self.party]
        best = sorted(tries, key=lambda one: -one[0].worth)[:_MOST_CHANCES]
        chances = ", ".join(f"{name} {numbers.chance_text(chance)}" for chance, name in best)
        return f"{how}: {chances}." if chances else f"{how}."

    def _best(self, approach: Approach) -> str:
        """How it is resolved, and who is best at it."""
        if approach.talk:
            return self._with_chances(f"{approach.talk}, a simple exchange", approach)
        if approach.test:
            return self._with_chances(f"{approach.difficulty} {approach.test}", approach)
        if approach.spells:
            return f"Cast {listed(self._known(approach), 'or')}."
        if approach.keepsake:
            return "Someone gives up their iconic trapping."
        if approach.fight:
            return "A fight."
        return "A chase." if approach.chase else ""

    def _known(self, approach: Approach) -> list[str]:
        spells = {self.content.spells[name].name for name in approach.spells}
        known = {name for pc in self.save.characters for name in pc.spells}
        return sorted(known & spells if self.party else spells)

    def _outcome(
        self, scene: PlotScene, outcome: Branch | None, tell: Teller
    ) -> dict[str, str] | None:
        if outcome is None:
            return None
        rules = [cost_text(self.content, None, cost) for cost in own_costs(scene, outcome)]
        if outcome.then_fight:
            rules.append("Run the fight.")
        if outcome.word:
            rules.append(f"Tick {outcome.word}.")
        return {"text": tell(outcome.text), "rules": " ".join(rules)}

    def _allies(self, approach: Approach, fight: Encounter) -> str:
        if len(fight.foes) == 1:
            return ""
        text = (approach.allies or self.content.solo.hirelings).text
        return text.replace("{allies}", group_text(self.content, fight.foes[1]))

    def scene(self, place: int, scene: PlotScene) -> dict[str, Any]:
        spotlight = place % len(self.tellers)
        tell, save = self.tellers[spotlight], self.save
        personal = any(slot in scene.model_dump_json() for slot in ("{omen}", "{order}", "{name}"))
        fight, chase = save.fights.get(scene.name), save.chases.get(scene.name)
        foe = next((a for a in scene.approaches if a.fight), None)
        player = self.party[spotlight].name if self.party else "one player"
        return {
            "scene": scene,
            "number": place + 1,
            "where": sentence(self.story.places[scene.place].name),
            "suspect": self.story.cast[scene.suspect].name if scene.suspect else "",
            "lead": tell(scene.lead),
            "paragraphs": tell(scene.text).split("\n"),
            "spotlight": player if personal or scene.prompt else "",
            "prompt": tell(scene.prompt),
            "approaches": [
                {
                    "choice": tell(a.choice),
                    "needs_proof": a.needs_proof,
                    "how": self._best(a),
                    "text": tell(a.text),
                    "success": self._outcome(scene, a.success, tell),
                    "failure": self._outcome(scene, a.failure, tell),
                }
                for a in scene.approaches
                if not a.spells or self._known(a)
            ],
            "find": tell(scene.finds[self.story.culprit].text) if scene.finds else "",
            "note": tell(scene.finds[self.story.culprit].note) if scene.finds else "",
            "fight": fight_view(self.content, fight, save.characters) if fight else None,
            "allies": tell(self._allies(foe, fight)) if foe and fight else "",
            "chase": chase_view(self.content, chase, self.party) if chase else None,
        }

    def payoffs(self, aid: bool) -> dict[str, str]:
        outcomes = (
            a.success for s in self.story.scenes if (s.kind == "aid") == aid for a in s.approaches
        )
        return {
            outcome.word: self.tellers[0](outcome.payoff)
            for outcome in outcomes
            if outcome.word and outcome.payoff
        }

    def values(self) -> dict[str, Any]:
        story, scenes = (
            self.story,
            [self.scene(*numbered) for numbered in enumerate(self.story.scenes)],
        )
        return {
            "rules": self.content.rules,
            "solo": self.content.solo,
            "story": story,
            "tell": self.tellers[0],
            "map": adventure_map(story),
            "against": "this party" if self.party else "typical parties",
            "scenes": {
                kind: [s for s in scenes if s["scene"].kind == kind]
                for kind in dict.fromkeys(s.kind for s in story.scenes)
            },
            "aid": self.payoffs(aid=True),
            "epilogue": self.payoffs(aid=False),
            "left_out": left_out(self.content, self.save.characters),
        }

    def hooks(self) -> list[str]:
        return [tell(hook) for tell, hook in zip(self.tellers, self.story.hooks, strict=False)]


def scenario_parts(content: Content, save: Oneshot) -> list[Part]:
    """The adventure and its short tables."""
    ours = {"characters": save.characters}
    return [
        Part(
            "zweihander/scenario.html",
            _Scenario(content, save).values(),
            f"{save.adventure.title} · for the GM",
        ),
        encounter_part(content, save.encounters.model_copy(update=ours)),
        intrigue_part(content, save.intrigues.model_copy(update=ours)),
    ]


def map_and_handout(content: Content, story: Adventure) -> Part:
    values = {
        "story": story,
        "tell": Teller(content, story, None),
        "map": adventure_map(story),
    }
    return Part("zweihander/handout.html", values, f"{story.title} · for the players")


def oneshot_document(content: Content, save: Oneshot) -> Document:
    if not save.characters:
        raise UserError("A one-shot needs at least one character.")
    scenario, members = _Scenario(content, save), save.characters
    # Each sheet opens with why that character is here.
    hooks = iter(scenario.hooks())
    hooked = tuple(pc.model_copy(update={"opening": next(hooks, pc.opening)}) for pc in members)
    party = save.party.model_copy(update={"characters": hooked})
    adventure, *tables = scenario_parts(content, save)
    aids = CheatSheets(
        kind="cheatsheet",
        seed=save.seed,
        procedures=SHEETS,
        examples=save.examples,
        tables=("combat",),
    )
    parts = [
        adventure,
        replace(roster(content, party), front=False),
        *tables,
        *tracker_parts(content, ("combat", "chase", "intrigue"), members),
        *cheat_sheet_parts(content, aids),
    ]
    # Every part from here starts a leaf, so nothing of the GM's is on the back of it.
    parts += [sheet(content, party, pc) for pc in hooked]
    parts += [
        player_aid(content),
        map_and_handout(content, save.adventure),
    ]
    return Document(save.adventure.title, save.seed, parts, STYLES)
