"""Playing a journal through the engine, an entry at a time."""

from collections.abc import Callable, Sequence

from zhprint.core.dice import Dice
from zhprint.core.events import Event
from zhprint.core.text import counted, short_name
from zhprint.zweihander.adventure.contests import Duellist, fight_duel, run_pursuit
from zhprint.zweihander.adventure.entries import JournalEntry, Way
from zhprint.zweihander.adventure.journal import Journal, Leaf, Progress
from zhprint.zweihander.character.chances import CASTING_SKILL, Chance
from zhprint.zweihander.character.profile import injury_named, profile_of
from zhprint.zweihander.content.effects import WHEN
from zhprint.zweihander.content.library import Content
from zhprint.zweihander.content.spells import Spell
from zhprint.zweihander.engine import magick
from zhprint.zweihander.engine.actor import Actor, Out
from zhprint.zweihander.engine.casters import why_not
from zhprint.zweihander.engine.checks import attempt
from zhprint.zweihander.engine.conditions import add_lasting
from zhprint.zweihander.engine.harm import befall
from zhprint.zweihander.engine.intrigue import intrigue_difficulty, simple_intrigue, tactic_chance
from zhprint.zweihander.engine.recovery import catch_breath, take_dose
from zhprint.zweihander.engine.scene import Scene
from zhprint.zweihander.engine.stats import Stats

KEEPSAKE_GIVEN = "keepsake given"
_SETTINGS = {"town": "in_town", "underground": "underground"}


class Reader(Duellist):
    """Whoever makes the choices: the engine's own, and those between entries."""

    def choose(self, game: "Game", entry: JournalEntry, ways: Sequence[Way]) -> Way:
        raise NotImplementedError

    def dose(self, game: "Game", doses: Sequence[str]) -> str | None:
        """Which to take before choosing, if any."""
        return None


def way_roll(
    content: Content, journal: Journal, hero: Actor, way: Way, bonus: int = 0
) -> tuple[Chance, int]:
    """The Base Chance and the difficulty that a way is rolled at."""
    if way.spell:
        return hero.chance(CASTING_SKILL), magick.casting_difficulty(
            hero.profile, content.spells[way.spell]
        )
    if way.npc:
        npc = journal.adventure.cast[way.npc].as_npc
        return tactic_chance(hero, npc, way.skill), intrigue_difficulty(
            hero, npc
        ) + bonus + content.solo.cornered * bool(way.needs)
    setting = WHEN[_SETTINGS.get(journal.adventure.terrain, "in_country")]
    return hero.chance(way.skill, 0, setting), content.rules.difficulty(way.difficulty) + bonus


def _in_the_story(spell: Spell) -> Spell:
    """The entry says what success does, so only a backfire is left to the engine."""
    return spell.model_copy(update={"resist": "", "on_success": (), "on_critical": ()})


class Game:
    def __init__(
        self,
        content: Content,
        journal: Journal,
        reader: Reader,
        *,
        margin: Callable[[Content, Sequence[Event], str], Sequence[str]] | None = None,
        ready: Stats | None = None,
    ) -> None:
        """`margin` words an entry's events for the diary. Without it, none are kept."""
        self.content, self.journal, self.reader, self.margin = content, journal, reader, margin
        ready = ready or Stats(profile_of(content, journal.hero))
        self.hero = hero = Actor(ready, reader, name=short_name(journal.hero.name).split()[0])
        fresh = Progress(
            number=journal.start,
            fortune=1 + content.rules.spare_fortune,
            fate=hero.fate,
            chaos_ranks=hero.chaos_ranks,
        )
        saved = journal.progress or fresh
        self.number, self.clock, self.fortune = saved.number, saved.clock, saved.fortune
        self.words, self.leaves = list(saved.words), list(saved.leaves)
        hero.set_damage(saved.damage)
        hero.peril, hero.corruption, hero.fate = saved.peril, saved.corruption, saved.fate
        hero.chaos_ranks, hero.used, hero.injuries = (
            saved.chaos_ranks,
            dict(saved.used),
            list(saved.injuries),
        )
        hero.when |= WHEN["shaken"] * saved.shaken
        for _, name in saved.injuries:
            add_lasting(hero, name, injury_named(content, name).effects)

    @property
    def over(self) -> bool:
        return bool(self.leaves) and self.journal.entry[self.leaves[-1].number].ending

    @property
    def progress(self) -> Progress:
        hero = self.hero
        return Progress.model_validate(
            {key: getattr(self, key) for key in ("number", "clock", "fortune", "words", "leaves")}
            | {
                key: getattr(hero, key)
                for key in (
                    "fate",
                    "damage",
                    "peril",
                    "corruption",
                    "chaos_ranks",
                    "injuries",
                    "used",
                )
            }
            | {"shaken": bool(hero.when & WHEN["shaken"])}
        )

    @property
    def state(self) -> str:
        hero = self.hero
        facts = [
            f"Clock {self.clock} of {self.journal.clock}",
            hero.condition,
            hero.rules.peril_track[hero.peril].name,
        ]
        facts += [name for _, name in hero.injuries] + [f"Corruption {hero.corruption}"] * bool(
            hero.corruption
        )
        return ", ".join([*facts, f"Fortune {self.fortune}", f"Fate {hero.fate}"])

    def bonus(self, entry: JournalEntry) -> int:
        return self.content.solo.aid_bonus if entry.aided_by in self.words else 0

    def _open(self, scene: Scene, entry: JournalEntry) -> list[Way]:
        return [
            way
            for way in entry.ways
            if way.is_open(self.words)
            if not way.spell or not why_not(scene, self.hero, self.content.spells[way.spell])
        ]

    def _take_doses(self, scene: Scene) -> None:
        hero = self.hero
        while True:
            carried = (self.content.trappings.get(item.name) for item in hero.profile.trappings)
            doses = [
                t.name
                for t in carried
                if t and t.heals and getattr(hero, t.heals) and hero.carried(t.name) > 0
            ]
            if not doses or (name := self.reader.dose(self, doses)) is None:
                return
            take_dose(scene, hero, name)

    def _succeeds(self, scene: Scene, entry: JournalEntry, way: Way) -> bool:
        hero, bonus = self.hero, self.bonus(entry)
        if entry.duel:
            return fight_duel(scene, hero, entry.duel, aided=bool(bonus))
        if entry.pursuit:
            return run_pursuit(scene, hero, entry.pursuit)
        if way.spell:
            cast = magick.cast(scene, hero, _in_the_story(self.content.spells[way.spell])).succeeded
            self.clock += not cast
            return cast
        if way.npc:
            npc = self.journal.adventure.cast[way.npc].as_npc
            _, difficulty = way_roll(self.content, self.journal, hero, way, bonus)
            adjustment = difficulty - intrigue_difficulty(hero, npc)
            return simple_intrigue(scene, hero, npc, way.skill, adjustment).succeeded
        if way.skill:
            return attempt(
                scene, hero, *way_roll(self.content, self.journal, hero, way, bonus)
            ).succeeded
        if way.keepsake:
            hero.use(KEEPSAKE_GIVEN)
        return True

    def _diverted(self, scene: Scene, clock_before: int) -> int | None:
        """Death, or a clock that has just filled, overrides any way on."""
        hero = self.hero
        if hero.out is Out.SLAIN:
            return self.journal.only("death").number
        if hero.out or hero.lasting or hero.conditions:
            catch_breath(hero)
            hero.conditions.clear()
        if hero.incapacitated:
            scene.move_peril(hero, -self.content.solo.second_wind)
        return (
            self.journal.only("late").number
            if clock_before < self.journal.clock <= self.clock
            else None
        )

    def step(self, dice: Dice, emit: Callable[[Event], None] | None = None) -> Leaf:
        """Play the entry in hand."""
        entry, hero, clock = self.journal.entry[self.number], self.hero, self.clock
        events: list[Event] = []

        def listen(event: Event) -> None:
            events.append(event)
            if emit:
                emit(event)

        scene = Scene(
            dice, listen if self.margin else None, fortune=self.fortune, content=self.content
        )
        echoes = tuple(echo.word for echo in entry.echoes if echo.word in self.words)
        self.words += [entry.tick] * (bool(entry.tick) and entry.tick not in self.words)
        self.clock += "time" in entry.costs
        costs = [self.content.solo.costs[cost] for cost in entry.costs if cost != "time"]
        befall(scene, costs, "the story", hero, hero)
        onward, chosen = None if entry.ending else self._diverted(scene, clock), None
        if onward is None and not entry.ending:
            self.fortune, ways = scene.fortune, self._open(scene, entry)
            if len(ways) > 1 or ways[0].skill:
                self._take_doses(scene)
            way = self.reader.choose(self, entry, ways)
            chosen, succeeded = entry.ways.index(way), self._succeeds(scene, entry, way)
            onward = self._diverted(scene, clock) or (way.to if succeeded else way.fails_to)
        self.fortune, self.number = scene.fortune, onward or self.number
        lines = [*self.margin(self.content, events, hero.name)] if self.margin else []
        lines += [f"Time passes: {counted(self.journal.clock - self.clock, 'wedge')} left."] * (
            self.clock > clock and bool(self.margin)
        )
        leaf = Leaf(
            number=entry.number,
            echoes=echoes,
            way=chosen,
            dice=tuple(lines),
            state=self.state if self.margin else "",
        )
        self.leaves.append(leaf)
        return leaf

    def play_out(self, dice: Dice) -> JournalEntry:
        """To the end. Returns the ending."""
        while not self.over:
            self.step(dice.at(len(self.leaves)))
        return self.journal.entry[self.number]
