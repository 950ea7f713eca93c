"""What every page of a scenario can say: its prose, and each character's numbers."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from zhprint.core.text import listed, told_apart
from zhprint.render.zweihander import numbers
from zhprint.render.zweihander.scenario.prose import Prose
from zhprint.zweihander.adventure.harms import harm_text
from zhprint.zweihander.adventure.table.chances import npc_of, to_pass, to_win_over
from zhprint.zweihander.adventure.table.kit import Kit
from zhprint.zweihander.character.chances import Chance
from zhprint.zweihander.content.adventures.parts import Find, Harm
from zhprint.zweihander.content.library import Content
from zhprint.zweihander.engine.actor import Actor


@dataclass(frozen=True)
class Guide(Prose):
    content: Content
    kit: Kit
    party: Sequence[Actor]
    """Empty if the kit is shared by tables whose parties differ."""
    at_event: bool
    most_named = 6

    def called(self, name: str) -> str:
        return told_apart(pc.name for pc in (*self.kit.characters, *self.kit.spares))[name]

    def _ranked(self, chances: Iterable[Chance]) -> str:
        pairs = sorted(zip(chances, self.party, strict=True), key=lambda one: -one[0].worth)
        return ", ".join(
            f"{self.called(actor.name)}\u00a0{numbers.chance_text(chance)}"
            for chance, actor in pairs[: self.most_named]
        )

    def chances(self, skills: Sequence[str], difficulty: str) -> str:
        """Everyone's number, the best first."""
        terrain = self.facts.terrain
        return self._ranked(to_pass(actor, skills, difficulty, terrain) for actor in self.party)

    def test(self, find: Find, person: str = "") -> str:
        """With a `person`, it is a simple exchange with them."""
        if person:
            npc = npc_of(self.adventure, person)
            ranked = self._ranked(
                to_win_over(actor, npc, find.test, find.difficulty) for actor in self.party
            )
        else:
            ranked = self.chances([find.test], find.difficulty)
        asked = self.asked([find.test], find.difficulty)
        return f"{asked}: {ranked}." if ranked else f"{asked}."

    def asked(self, skills: Sequence[str], difficulty: str) -> str:
        named = listed(skills, "or")
        return f"{named}, {difficulty}" if self.content.rules.difficulty(difficulty) else named

    def harm(self, harm: Harm | None, everyone_tests: bool = False) -> str:
        text = harm_text(self.content, harm) if harm else ""
        if everyone_tests and harm in ("time", "alarm"):
            return f"{text.removesuffix('.')}, once for all who fail this round."
        return text
