"""An adventure bound as a gamebook for one character: entries, and the ways between them."""

from typing import Any

from zhprint.core.dice import Dice
from zhprint.core.text import sentence
from zhprint.gamebook.entries import Draft, Echo, linked, numbered
from zhprint.zweihander.adventure.classic.contests import matched_duel, matched_pursuit
from zhprint.zweihander.adventure.classic.entries import Duel, JournalEntry
from zhprint.zweihander.adventure.classic.stakes import own_costs
from zhprint.zweihander.adventure.classic.story import Adventure, Teller
from zhprint.zweihander.character.model import Character
from zhprint.zweihander.character.profile import profile_of
from zhprint.zweihander.content.library import Content
from zhprint.zweihander.content.plots import Approach, Branch, PlotScene
from zhprint.zweihander.engine.stats import Stats

MOST_ENTRIES = 80


class _Binder:
    def __init__(
        self, content: Content, story: Adventure, hero: Character, dice: Dice, trials: int
    ) -> None:
        self.content, self.story, self.hero = content, story, hero
        self.dice, self.trials = dice, trials
        self.tell = Teller(content, story, hero)
        self.stats = Stats(profile_of(content, hero))
        self.drafts: dict[str, Draft] = {}
        self.aid: list[Echo] = []
        self.epilogue: list[Echo] = []
        self.spells: list[tuple[PlotScene, str, Approach, list[Draft]]] = []

    def add(self, key: str, kind: str, place: str, text: str, **more: Any) -> Draft:
        site = self.story.places.get(place)
        self.drafts[key] = {
            "kind": kind,
            "place": sentence(site.name) if site else place,
            **self.tell.both(text),
            "ways": [],
        } | more
        return self.drafts[key]

    def way(self, choice: str, to: str, **more: Any) -> Draft:
        doubtful = "fails_to" in more or to.endswith((" fight", " chase"))
        return {**self.tell.choice(choice, doubtful, self.dice.at(to)), "to": to, **more}

    def outcome(
        self, scene: PlotScene, key: str, outcome: Branch, onward: list[Draft], failed: bool
    ) -> str:
        costs, tick = own_costs(scene, outcome), outcome.word or ""
        if scene.kind == "wrong":
            costs = (*costs, "time")
            tick = self.content.solo.stain if failed else ""
        echoes = self.aid if scene.kind == "aid" else self.epilogue
        if outcome.word and outcome.payoff and all(echo.word != outcome.word for echo in echoes):
            echoes.append(self.tell.echo(outcome.word, outcome.payoff))
        ways = [{"to": f"{scene.name} fight"}] if outcome.then_fight else onward
        self.add(key, "outcome", scene.place, outcome.text, costs=costs, tick=tick, ways=ways)
        return key

    def contest(self, scene: PlotScene, approach: Approach) -> Draft:
        foe = self.content.foes[approach.fight or approach.chase].name
        name = self.tell.foe_name(approach)
        dice = self.dice.at(scene.name, "fight" if approach.fight else "chase")
        if approach.fight:
            duel = Duel(foe=foe, name=name, weapon=approach.weapon, breaks_at=1)
            return {"duel": matched_duel(self.stats, duel, dice, self.trials)}
        return {
            "pursuit": matched_pursuit(self.stats, foe, name, approach.pursuing, dice, self.trials)
        }

    def scene(
        self, scene: PlotScene, won: list[Draft], lost: list[Draft] | None = None, **more: Any
    ) -> str:
        entry = self.add(
            scene.name, scene.kind, scene.place, scene.text, prompt=self.tell(scene.prompt), **more
        )
        for place, approach in enumerate(scene.approaches):
            key = f"{scene.name} {place}"
            if approach.spells:
                self.spells.append((scene, key, approach, won))
                continue
            if approach.keepsake and not self.hero.iconic_trapping:
                continue
            links = {"to": self.outcome(scene, f"{key} won", approach.success, won, False)}
            if approach.failure:
                links["fails_to"] = self.outcome(
                    scene, f"{key} lost", approach.failure, lost or won, True
                )
            rest: Draft = {
                "needs": self.story.proof if approach.needs_proof else "",
                "keepsake": approach.keepsake,
            }
            if approach.fight or approach.chase:
                own = f"{scene.name} {'fight' if approach.fight else 'chase'}"
                extra = self.contest(scene, approach) | {"aided_by": more.get("aided_by", "")}
                self.add(own, "contest", scene.place, approach.text, ways=[links], **extra)
                links = {"to": own}
            elif approach.failure:
                skill = self.content.skills[approach.test or approach.talk].name
                rest |= {
                    "skill": skill,
                    "difficulty": approach.difficulty,
                    "npc": approach.to if approach.talk else "",
                }
            else:
                rest["warns"] = tuple(c for c in approach.success.costs if c in ("time", "shame"))
            entry["ways"].append(self.way(approach.choice, **links, **rest))
        return scene.name

    def lead(self, scene: PlotScene, onward: str) -> Draft:
        """A scene whose every outcome leads to its find, so that no clue hangs on a roll."""
        key, visit = f"{scene.name} find", scene.kind == "suspect"
        learnt = "points_to" if scene.suspect == self.story.culprit else "clears"
        found: Draft = (
            {learnt: scene.suspect, "costs": ("time",), "tick": scene.word} if visit else {}
        )
        self.add(
            key,
            "find",
            scene.place,
            scene.finds[self.story.culprit].text,
            ways=[{"to": onward}],
            **found,
        )
        return self.way(
            scene.lead,
            self.scene(scene, [{"to": key}]),
            suspect=scene.suspect,
            unless=found.get("tick", ""),
        )

    def add_spells(self) -> None:
        """For the spells that this character knows, while the book has room."""
        for scene, key, approach, won in self.spells:
            known = [
                name
                for name in self.hero.spells
                if name in {self.content.spells[s].name for s in approach.spells}
            ]
            if known and len(self.drafts) < MOST_ENTRIES:
                to = self.outcome(scene, f"{key} won", approach.success, won, False)
                self.drafts[scene.name]["ways"].append(
                    self.way(approach.choice, to, fails_to=scene.name, spell=known[0])
                )

    def bind(self) -> None:
        story, stain = self.story, self.content.solo.stain
        home = next(iter(story.places))
        (danger,), (aid,), (temptation,), (showdown,), (last,) = map(
            story.of_kind, ("danger", "aid", "temptation", "confrontation", "last chance")
        )
        keepsake = self.hero.iconic_trapping
        opening = self.add(
            "opening",
            "opening",
            home,
            f"{story.opening}\n{story.hooks[0]}",
            ways=[{"to": "briefing"}],
        )
        if keepsake:
            opening["prompt"] = f"You carry {keepsake.rstrip('.')}. Why has it come here with you?"
        self.add(
            "briefing",
            "briefing",
            home,
            story.briefing,
            ways=[self.lead(s, danger.name) for s in story.of_kind("first")],
        )
        self.scene(danger, [{"to": "crossroads"}])
        visits = [self.lead(scene, "crossroads") for scene in story.of_kind("suspect")]
        self.add(
            "crossroads",
            "crossroads",
            home,
            story.crossroads,
            ways=[*visits, self.way("Stop looking.", "turn")],
        )
        self.add("turn", "turn", home, story.truth.turn, ways=[{"to": aid.name}])
        self.scene(aid, [{"to": temptation.name}])
        self.scene(temptation, [{"to": "reckoning"}])
        named = {
            scene.suspect: self.scene(scene, [{"to": "reckoning"}])
            for scene in story.of_kind("wrong")
        }
        won: list[Draft] = [{"to": "bitter", "needs": stain}, {"to": "triumph", "unless": stain}]
        aided = {"echoes": tuple(self.aid), "aided_by": self.aid[0].word if self.aid else ""}
        named[story.culprit] = self.scene(showdown, won, [{"to": last.name}], **aided)
        accusations = [
            self.way(text, named[who], suspect=who) for who, text in story.accusations.items()
        ]
        prompt = "Before you speak: which of the things that you saw decides it?"
        self.add("reckoning", "reckoning", home, story.reckoning, ways=accusations, prompt=prompt)
        self.add("late", "late", last.place, story.truth.late, ways=[{"to": last.name}])
        self.scene(last, [{"to": "bitter"}], [{"to": "ruin"}])
        self.add_spells()
        for name, text in story.truth.endings:
            self.add(name, name, "Afterwards", text, echoes=tuple(self.epilogue), ending=True)
        self.add("death", "death", "Afterwards", story.death, ending=True)


def _exits(draft: Draft) -> list[str]:
    ways, costs = draft["ways"], draft.get("costs", ())
    exits = linked(draft)
    casts = any(way.get("spell") for way in ways)
    if "time" in costs or casts:
        exits.append("late")
    if "hurt" in costs or "duel" in draft or casts:
        exits.append("death")
    return list(dict.fromkeys(exits))


def bind(
    content: Content, story: Adventure, hero: Character, dice: Dice, trials: int
) -> tuple[JournalEntry, ...]:
    """The entries in the order of their shuffled numbers. `trials` measure each fight and chase."""
    binder = _Binder(content, story, hero, dice, trials)
    binder.bind()
    exits = {key: _exits(draft) for key, draft in binder.drafts.items()}
    drafts = numbered(binder.drafts, exits, "opening", dice.at("numbers"))
    return tuple(map(JournalEntry.model_validate, drafts))
