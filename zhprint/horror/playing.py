"""A journal played by the engine, for a reader who knows only what they have read."""

from zhprint.core.dice import Dice
from zhprint.core.events import Event
from zhprint.gamebook.entries import Visit
from zhprint.gamebook.walking import walk
from zhprint.horror import sanity
from zhprint.horror.cards import CardTable
from zhprint.horror.combat import combat, injure, majors
from zhprint.horror.journal import Journal, NightEnd, NightEntry, Way
from zhprint.horror.night import Night, Person, check
from zhprint.horror.plots import SURVIVED
from zhprint.horror.shapes import Rules

_SHAKEN = 6
"""At this Sanity or less, a sensible reader takes no risk that they can avoid."""
_WORTH_AN_EFFORT = -4
_LONG_ODDS = 11
"""At this number or less, a sensible reader uses up something that they carry."""
_MARGIN = {
    "passes": "{stat} {number}: {roll}, passed",
    "fails": "{stat} {number}: {roll}, failed",
    "loses_sanity": "−{lost} Sanity",
    "calms": "Calmer",
    "sign": "Sign: {card}",
    "injury": "Injury: {card}",
    "terrified": "Terrified",
    "runs": "Ran",
    "effort": "Effort of Will",
    "uses_kit": "Used {thing}",
}


class Game:
    def __init__(self, rules: Rules, journal: Journal, dice: Dice, sensible: bool = True) -> None:
        self.journal, self.sensible, self.whim = journal, sensible, dice.at("choices")
        self.hero = Person.of(journal.characters[0])
        self.events: list[Event] = []
        decks = CardTable(journal.signs), CardTable(journal.injuries)
        self.night = Night(rules, dice, *decks, self.events.append)
        self.words: set[str] = set()
        self.visits: list[Visit] = []
        self.kit = list(journal.characters[0].carries) if journal.kit_bonus else []

    def _appeal(self, entry: NightEntry, way: Way) -> float:
        if not self.sensible:
            return 1
        if way.answers and self.words & set(self.journal.clues):
            return 1000
        if self.journal.entry[way.to].ending and any(
            not self.journal.entry[other.to].ending for other in entry.ways
        ):
            return 3 if self.hero.sanity <= _SHAKEN else 0.005
        number = self.hero.number(way.check, way.modifier, entry.when) if way.check else 12
        return (max(1, number) / self.night.rules.die) ** 3 * (5 if way.needs else 1)

    def _choose(self, entry: NightEntry) -> int:
        appeal = {
            place: self._appeal(entry, way)
            for place, way in enumerate(entry.ways)
            if way.role == "choice" and way.is_open(self.words)
        }
        # The largest of these powers falls on each way in proportion to its appeal.
        return max(appeal, key=lambda place: self.whim.fraction() ** (1 / appeal[place]))

    def _attempt(self, entry: NightEntry, way: Way) -> int:
        hero = self.hero
        if not way.check:
            return way.to
        burdened = hero.card_modifier(way.check, entry.when) <= _WORTH_AN_EFFORT
        if self.sensible and burdened and hero.sanity > _SHAKEN:
            sanity.effort_of_will(self.night, hero, entry.when)
        modifier = way.modifier
        if (
            self.sensible
            and self.kit
            and hero.number(way.check, modifier, entry.when) <= _LONG_ODDS
        ):
            modifier += self.journal.kit_bonus
            self.night.tell("uses_kit", hero, thing=self.kit.pop(0))
        passed = check(self.night, hero, way.check, modifier, entry.when)
        return way.to if passed or way.fails_to is None else way.fails_to

    def _suffer(self, entry: NightEntry) -> None:
        night, hero = self.night, self.hero
        if entry.calm:
            sanity.calm(night, hero, entry.calm, self.journal.characters[0].stats["Sanity"])
        if entry.shock:
            sanity.shock(night, hero, entry.shock, entry.when)
        if entry.hold and not hero.out:
            sanity.hold_on_sanity(night, hero, entry.when)
        if entry.injury and not hero.out:
            injure(night, hero)
        if entry.terror and not hero.out:
            sanity.face_terror(night, hero, entry.terror.modifier, entry.when)
            for _ in range(0 if entry.foe else entry.terror.rounds):
                if self._would_run(hero) and hero.terrified and not (hero.running or hero.out):
                    sanity.run_away(night, hero)
                if not hero.running:
                    sanity.terror_round(night, hero, entry.terror.modifier, entry.when)

    def _would_run(self, who: Person) -> bool:
        return self.sensible and who is self.hero and who.terrified and who.sanity <= _SHAKEN

    def _fight(self, entry: NightEntry, foe: Person) -> str:
        hero, hurt = self.hero, majors(self.hero)
        winner = combat(
            self.night,
            [foe],
            [hero],
            when=entry.when,
            captures=self.journal.entry[entry.ways[entry.way("lost")].to].kind != "death",
            terror_modifier=entry.terror.modifier if entry.terror else 0,
            runs=lambda who: self._would_run(who) or (self.sensible and majors(who) > hurt),
        )
        if hero.fate == "captured":  # they come round without the card that felled them
            hero.injuries.pop()
            hero.out, hero.fate = False, ""
            return "lost"
        if winner == "defenders":
            return "won"
        return "lost" if hero.fate else "run"

    def _step(self, entry: NightEntry) -> tuple[int | None, int]:
        """The way taken, if one was, and the entry that it came to."""
        hero = self.hero
        self._suffer(entry)
        if hero.out:
            return None, self.journal.ending("madness" if hero.mad else "death")
        if entry.foe and not hero.running:
            place = entry.way(self._fight(entry, Person.of(entry.foe)))
        else:
            place = entry.way("run") if hero.running else self._choose(entry)
        onward = self._attempt(entry, entry.ways[place])
        if hero.terrified or hero.running:
            sanity.reach_safety(self.night, hero)
        return place, self.journal.ending("madness") if hero.mad else onward

    def _margin(self) -> tuple[str, ...]:
        """The hero's own dice. A long fight keeps only what came of them."""
        mine = [e for e in self.events if e.actor == self.hero.name and e.kind in _MARGIN]
        if any(event.actor != self.hero.name for event in self.events):
            mine = [event for event in mine if event.kind not in ("passes", "fails")]
        return tuple(_MARGIN[event.kind].format(**event.facts) for event in mine)

    def _visit(self, entry: NightEntry) -> int | None:
        hero = self.hero
        self.events.clear()
        echoes = tuple(echo.word for echo in entry.echoes if echo.word in self.words)
        if entry.tick:
            self.words.add(entry.tick)
        before = hero.sanity
        way, onward = (None, None) if entry.ending else self._step(entry)
        state = f"Sanity {hero.sanity}" if hero.sanity != before or not self.visits else ""
        self.visits.append(
            Visit(number=entry.number, echoes=echoes, way=way, dice=self._margin(), state=state)
        )
        return onward

    def play(self) -> NightEnd:
        entry = walk(self.journal.entry, self.journal.start, self._visit)
        hero, visits = self.hero, self.visits
        return NightEnd.model_validate(
            {
                "survived": entry.kind in SURVIVED,
                "ending": entry.kind,
                "path": [visit.number for visit in visits],
                "sanity": hero.sanity,
                "signs": [card.name for card in hero.signs],
                "injuries": [card.name for card in hero.injuries],
                "visits": visits,
            }
        )


def played(rules: Rules, journal: Journal) -> Journal:
    outcome = Game(rules, journal, Dice(journal.seed, "horror diary")).play()
    return journal.model_copy(update={"outcome": outcome})
