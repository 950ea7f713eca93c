"""A book's prose with its slots filled for one hero."""

import re

from zhprint.core.text import given_name
from zhprint.gamebook.telling import Narrator
from zhprint.zweihander.adventure.omens import omen_of, with_omen
from zhprint.zweihander.adventure.premise import Adventure
from zhprint.zweihander.adventure.solo.memory import Memory
from zhprint.zweihander.character.model import Character
from zhprint.zweihander.content.library import Content

HERO_SLOTS = {"name", "profession", "order", "chaos", "omen", "hook"}
REMEMBERED_SLOTS = {
    "ally": "ALLY",
    "ally.full": "ALLY",
    "ally.was": "ALLY",
    "enemy": "ENEMY",
    "enemy.full": "ENEMY",
    "enemy.was": "ENEMY",
    "thing": "THING",
}
"""With the word that must be ticked for each to have a value."""


class Teller(Narrator):
    def __init__(
        self, content: Content, adventure: Adventure, hero: Character, memory: Memory, hook: str
    ) -> None:
        self._omen, self._hook = omen_of(content, hero), hook
        slots = adventure.slots | {
            "name": given_name(hero.name),
            "profession": hero.profession.lower(),
            "order": hero.order_alignment,
            "chaos": hero.chaos_alignment,
        }
        people = [("ally", memory.ally), ("enemy", memory.enemy)]
        people += [("old_ally", one) for one in memory.old_allies[-1:]]
        people += [("old_enemy", one) for one in memory.old_enemies[-1:]]
        for key, who in people:
            if who:
                slots |= {key: who.short, f"{key}.full": who.name, f"{key}.was": who.was}
                slots[f"{key}.was_in_diary"] = who.was_in_diary or who.was
        slots["forebear"] = memory.forebear
        if memory.things:
            slots["thing"] = memory.things[-1].name
        super().__init__(slots)

    def as_diary(self, text: str) -> str:
        """A hook is written for a sheet, without the marks that retelling needs."""
        text = re.sub(r"(ally|enemy)\.was\}", r"\1.was_in_diary}", text)
        return super().as_diary(re.sub(r" *\{hook\}", "", text))

    def _prepared(self, text: str) -> str:
        """The omen and the hook may themselves say "your"."""
        return with_omen(text, self._omen).replace("{hook}", self._hook)
