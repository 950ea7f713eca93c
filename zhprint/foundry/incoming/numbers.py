"""An actor's numbers as Foundry shows them. Its files hold only what they are worked out from."""

import operator
from collections.abc import Callable
from dataclasses import dataclass, field

from zhprint.core.errors import UserError, quoted
from zhprint.core.text import listed, signed
from zhprint.foundry.figures import FIGURES
from zhprint.foundry.incoming.additions import Body
from zhprint.foundry.incoming.records import Actor, Record, whole
from zhprint.zweihander.character.profile import Profile
from zhprint.zweihander.content.effects import Attribute
from zhprint.zweihander.content.people import ATTRIBUTES
from zhprint.zweihander.engine.figures import initiative_dice

# In the order in which Foundry applies them.
_OPERATIONS: dict[str, Callable[[int, int], int]] = {
    "multiply": operator.mul,
    "add": operator.add,
    "subtract": operator.sub,
    "downgrade": min,
    "upgrade": max,
    "override": lambda old, new: new,
}
_OLD_MODES = {"1": "multiply", "2": "add", "3": "downgrade", "4": "upgrade", "5": "override"}
_MOST_ADDED = 100


class Changes:
    """The active effects that are switched on, the actor's own and their items'."""

    def __init__(self, actor: Actor) -> None:
        self._actor = actor
        effects = actor.top.each("effects")
        for item in actor.items:
            effects += [e for e in item.top.each("effects") if e.is_set("transfer", default=True)]
        self._effects = [effect for effect in effects if not effect.is_set("disabled")]
        self._used: set[int] = set()
        self._by_key: dict[str, list[Record]] = {}
        for effect in self._effects:
            for change in effect.each("system.changes", "changes"):
                self._by_key.setdefault(change.text("key").partition(".")[2], []).append(change)

    def touch(self, key: str) -> bool:
        return key in self._by_key

    def applied(self, key: str, number: int) -> int:
        for name, operation in _OPERATIONS.items():
            for change in self._by_key.get(key, ()):
                amount = whole(change.value("value"))
                kind = change.text("type") or _OLD_MODES.get(change.text("mode"))
                if kind == name and amount is not None:
                    number = max(-9999, min(9999, operation(number, amount)))
                    self._used.add(id(change.data))
        return number

    def name_the_rest(self) -> None:
        for effect in self._effects:
            name = quoted(effect.text("name", "label"))
            changes = effect.each("system.changes", "changes")
            left = [
                f"{c.text('key')} {c.text('value')}"
                for c in changes
                if id(c.data) not in self._used
            ]
            if left or not changes:
                self._actor.say(
                    f"Not carried: the effect {name}{f' ({listed(left)})' if left else ''}."
                )


def scores(actor: Actor, changes: Changes, highest: int) -> dict[Attribute, int]:
    found, lacking = {}, []
    for name in ATTRIBUTES:
        key = f"stats.primaryAttributes.{name}.value"
        score = whole(actor.value(key))
        blank = actor.part(key.removesuffix(".value")).data.get("value", 0) in (None, "")
        if blank and actor.kind != "character":
            score = 0  # as a mindless thing's Intelligence is
        if score is None:
            typed = actor.value(key)
            what = "missing" if typed is None else f"{quoted(typed)}, which is not a whole number"
            raise UserError(f"its {name.title()} is {what}. Mend it, and export it again.")
        score = changes.applied(key, score)
        lacking += [] if score else [name.title()]
        found[name] = actor.within(name.title(), score or 1, 1, highest)
    if lacking:
        actor.say(f"A score is at least 1 here, so that is its {listed(lacking)}.")
    return found


def character_figures(
    actor: Actor, changes: Changes, bonuses: dict[Attribute, int], armour: int
) -> dict[str, tuple[int, bool]]:
    """Each, and whether its player has changed how it is worked out."""
    found = {}
    for key, figure in FIGURES.items():
        typed = actor.settings.text(figure.attribute_setting).lower()
        attribute = next((name for name in ATTRIBUTES if name == typed), figure.attribute)
        more = actor.settings.number(figure.modifier_setting, low=-99)
        plain = (
            figure.base + bonuses[attribute] + more + (armour if key == "damageThreshold" else 0)
        )
        path = f"stats.secondaryAttributes.{key}.value"
        changed = bool(more) or attribute != figure.attribute or changes.touch(path)
        found[key] = max(0, changes.applied(path, plain)), changed
    return found


@dataclass
class HouseRules:
    """The effects that bring our numbers to Foundry's, and the words for them."""

    effects: list[Body] = field(default_factory=list)
    words: list[str] = field(default_factory=list)

    def add(self, label: str, target: str, amount: int, kind: str = "add", **more: object) -> None:
        if amount := max(-_MOST_ADDED, min(_MOST_ADDED, amount)):
            self.effects.append({kind: target, "amount": amount, **more})
            self.words.append(f"{signed(amount)} {label}")

    def follow_settings(self, actor: Actor, changes: Changes, profile: Profile) -> None:
        if dice := actor.settings.number("initiativeOverride", high=9):
            self.add("Initiative dice", "initiative", dice - initiative_dice(profile), "dice")
        extra = "stats.actionPoints.extra"
        points = changes.applied(extra, actor.number(extra, low=-2, high=9))
        if points := points + actor.settings.number("apModifier", low=-2, high=9):
            self.add("AP", "action_points", points - profile.effects.total("add action_points"))

    @property
    def text(self) -> str:
        return f"{listed(self.words)} (counted)." if self.words else ""
