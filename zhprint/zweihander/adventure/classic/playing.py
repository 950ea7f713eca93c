"""Playing a journal through the engine, an entry at a time."""

from collections.abc import Callable, Sequence

from zhprint.core.dice import Dice
from zhprint.core.events import Event
from zhprint.core.text import counted, given_name
from zhprint.zweihander.adventure.classic.contests import Duellist, fight_duel, run_pursuit
from zhprint.zweihander.adventure.classic.entries import JournalEntry, Way
from zhprint.zweihander.adventure.classic.journal import Journal, Leaf, Progress
from zhprint.zweihander.adventure.classic.stakes import talk_roll
from zhprint.zweihander.adventure.table.chances import setting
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
from zhprint.zweihander.engine.intrigue import intrigue_difficulty, simple_intrigue
from zhprint.zweihander.engine.recovery import catch_breath, take_dose
from zhprint.zweihander.engine.scene import Scene
from zhprint.zweihander.engine.stats import Stats

KEEPSAKE_GIVEN = "keepsake given"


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
        chance, difficulty = talk_roll(content, hero, npc, way.skill, with_proof=bool(way.needs))
        return chance, difficulty + bonus
    when = setting(journal.adventure.terrain)
    return hero.chance(way.skill, 0, when), content.rules.difficulty(way.difficulty) + bonus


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
        self.hero = hero = Actor(ready, reader, name=given_name(journal.hero.name))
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
        hero.chaos_ranks = saved.chaos_ranks
        hero.used, hero.injuries = dict(saved.used), list(saved.injuries)
        if saved.shaken:
            hero.when |= WHEN["shaken"]
        for _, name in saved.injuries:
            add_lasting(hero, name, injury_named(content, name).effects)

    @property
    def over(self) -> bool:
        return bool(self.leaves) and self.journal.entry[self.leaves[-1].number].ending

    @property
    def progress(self) -> Progress:
        hero = self.hero
        return Progress(
            number=self.number,
            clock=self.clock,
            fortune=self.fortune,
            words=tuple(self.words),
            leaves=tuple(self.leaves),
            fate=hero.fate,
            damage=hero.damage,
            peril=hero.peril,
            corruption=hero.corruption,
            chaos_ranks=hero.chaos_ranks,
            injuries=tuple(hero.injuries),
            used=hero.used,
            shaken=bool(hero.when & WHEN["shaken"]),
        )

    @property
    def state(self) -> str:
        hero = self.hero
        facts = [
            f"Clock {self.clock} of {self.journal.clock}",
            hero.condition,
            hero.rules.peril_track[hero.peril].name,
        ]
        facts += [name for _, name in hero.injuries]
        if hero.corruption:
            facts.append(f"Corruption {hero.corruption}")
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
            if not cast:
                self.clock += 1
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

    def _arrive(self, scene: Scene, entry: JournalEntry) -> None:
        """Tick the entry's word and pay its costs."""
        if entry.tick and entry.tick not in self.words:
            self.words.append(entry.tick)
        if "time" in entry.costs:
            self.clock += 1
        costs = [self.content.solo.costs[cost] for cost in entry.costs if cost != "time"]
        befall(scene, costs, "the story", self.hero, self.hero)

    def _go_on(self, scene: Scene, entry: JournalEntry, clock_before: int) -> int | None:
        """Turn to the next entry. Returns the place of the way chosen, if there was a choice."""
        if diverted := self._diverted(scene, clock_before):
            self.number = diverted
            return None
        # The reader is shown the game's Fortune, some of which the costs may have taken.
        self.fortune = scene.fortune
        ways = self._open(scene, entry)
        if len(ways) > 1 or ways[0].skill:
            self._take_doses(scene)
        way = self.reader.choose(self, entry, ways)
        onward = way.to if self._succeeds(scene, entry, way) else way.fails_to
        self.number = self._diverted(scene, clock_before) or onward or self.number
        return entry.ways.index(way)

    def _margin_lines(self, events: Sequence[Event], clock_before: int) -> tuple[str, ...]:
        if not self.margin:
            return ()
        lines = list(self.margin(self.content, events, self.hero.name))
        if self.clock > clock_before:
            lines.append(f"Time passes: {counted(self.journal.clock - self.clock, 'wedge')} left.")
        return tuple(lines)

    def step(self, dice: Dice, emit: Callable[[Event], None] | None = None) -> Leaf:
        """Play entry `number`, and turn to the next. Call it only while the game is not `over`.

        The entry's word is ticked and its costs are paid. The reader then takes any doses and
        chooses a way, which is rolled or fought for. Death, or a clock that has just filled,
        turns to its own entry instead, whether before the choice or after it. At an ending
        nothing is chosen, `number` stays, and the game is over.

        `dice` makes every roll of this entry. `emit` is given each event as it happens, if the
        game has a `margin`. Returns the record of the entry, which is also added to `leaves`.
        """
        entry, clock_before = self.journal.entry[self.number], self.clock
        events: list[Event] = []

        def listen(event: Event) -> None:
            events.append(event)
            if emit:
                emit(event)

        scene = Scene(
            dice, listen if self.margin else None, fortune=self.fortune, content=self.content
        )
        # An entry does not echo the word that it is about to tick.
        echoes = tuple(echo.word for echo in entry.echoes if echo.word in self.words)
        self._arrive(scene, entry)
        chosen = None if entry.ending else self._go_on(scene, entry, clock_before)
        self.fortune = scene.fortune
        leaf = Leaf(
            number=entry.number,
            echoes=echoes,
            way=chosen,
            dice=self._margin_lines(events, clock_before),
            state=self.state if self.margin else "",
        )
        self.leaves.append(leaf)
        return leaf

    def play_out(self, dice: Dice) -> JournalEntry:
        """To the end. Returns the ending."""
        while not self.over:
            self.step(dice.at(len(self.leaves)))
        return self.journal.entry[self.number]
