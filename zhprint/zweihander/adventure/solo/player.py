"""A person as a book's reader."""

from collections.abc import Sequence

from zhprint.core.text import counted, listed, sentence
from zhprint.gamebook.replay import ONWARD, Interview
from zhprint.zweihander.adventure.solo import wording
from zhprint.zweihander.adventure.solo.bout import Bout
from zhprint.zweihander.adventure.solo.ending_line import DOSE_NAMES
from zhprint.zweihander.adventure.solo.entries import Entry, Fight, Tactic, Way
from zhprint.zweihander.adventure.solo.game import Game
from zhprint.zweihander.adventure.solo.habits import habit_text
from zhprint.zweihander.adventure.solo.hero import Dose
from zhprint.zweihander.adventure.solo.state import State

_MOVES = {"commits": "A hit either way does an extra die.", "falters": "No blow is coming."}


def sheet_text(game: Game) -> str:
    state, book, hero = game.state, game.book, game.book.hero
    penalty = f" ({state.penalty} on every roll)" if state.penalty else ""
    wound = state.content.rules.damage_track[state.damage].name
    lines = [
        f"{hero.name}, {hero.ancestry} {hero.profession}. {book.aim}",
        f"{wound}. Peril {state.peril} of {len(state.rules.peril_penalties)}{penalty}.",
        f"Damage marks a step at {listed(str(n + 1) for n in book.sheet.thresholds[:-1])}.",
        f"Fortune {state.fortune}, Fate {state.fate}, Corruption {state.corruption}, "
        f"{counted(state.shillings, 'shilling')}.",
        *(f"{DOSE_NAMES[kind]}: {count}." for kind, count in state.doses.items() if count),
        *([f"Keepsake: {book.sheet.keepsake}."] if state.keepsake else []),
        *(f"{t.name}: {state.shaded[k]} of {t.boxes}. {t.text}" for k, t in book.tracks.items()),
        f"Words: {', '.join(sorted(state.words - book.clues.keys())) or 'none'}.",
    ]
    return "\n".join([*lines, f"Clues: {', '.join(game.clues)}."] if game.clues else lines)


class Player:
    def __init__(self, interview: Interview) -> None:
        self.interview = interview
        self.notes: list[str] = []
        """One for each entry that has been left."""
        self._declined: tuple[int, int] | None = None
        self._has_read = False

    def _introduce(self, state: State, fight: Fight) -> None:
        wounds = listed(str(n + 1) for n in fight.thresholds)
        boxes = counted(len(fight.thresholds), "box", "boxes")
        self.interview.show(
            f"A fight. {sentence(fight.name)} has {boxes}, "
            f"is wounded by {wounds}, and deals {fight.damage}. Unhurt and only attacking, you win "
            f"about {wording.percent(fight.odds)} times in 100.",
            aside=True,
        )
        if rule := habit_text(state.rules, fight):
            self.interview.show(f"{fight.tell} {rule}".strip())

    def read(self, game: Game, entry: Entry, echoes: Sequence[str]) -> None:
        interview, content = self.interview, game.state.content
        if self._has_read:
            self.notes.append(interview.note)
        self._has_read = True
        interview.turn_page()
        interview.show(f"\n== {f'{entry.number}. {entry.place}'.strip()} ==\n{entry.text}")
        for echo in entry.echoes:
            if echo.word in echoes:
                interview.show(echo.text)
        if orders := " ".join(wording.orders(content, game.book, entry)):
            interview.show(orders, aside=True)
        if entry.prompt:
            interview.show(f"{entry.prompt} (To answer, type: note YOUR WORDS)")
        if entry.fight:
            self._introduce(game.state, entry.fight)

    def _option(self, game: Game, way: Way) -> str:
        state, hints = game.state, []
        if way.roll:
            hints.append(f"{way.roll.skill} {game.number_for(way) + state.penalty}.")
        if stakes := wording.stakes_text(state.content, game.book, way):
            hints.append(stakes)
        text = f"{way.own}: {way.text}" if way.own else way.text
        return f"{text} [{' '.join(hints)}]" if hints else text

    def choose(self, game: Game, entry: Entry, ways: Sequence[Way]) -> Way:
        interview, options = self.interview, [self._option(game, way) for way in ways]
        if len(ways) == 1:
            if ways[0].text:
                interview.show(options[0])
            interview.ask("[Enter]", ONWARD, "")
            return ways[0]
        interview.show(f"[{game.state.summary}]", aside=True)
        if risks := wording.named(game.state.content, game.book, entry.riddle):
            interview.show(f"A wrong way risks {listed(risks, 'or')}.", aside=True)
        if road := wording.road_text(game.book, entry):
            interview.show(road, aside=True)
        return ways[interview.pick("Which?", options)]

    def tactic(self, bout: Bout) -> Tactic:
        state, tactics = bout.state, bout.tactics

        def option(one: Tactic) -> str:
            hints = [str(one.number + state.penalty)] if one.number else []
            hints += [f"damage {one.damage}"] if one.damage else []
            hints += [f"ticks {state.rules.ground_boxes} boxes"] if one.kind == "ground" else []
            hints += (
                [f"avoid its blow {one.avoid + state.penalty}"] if bout.move != "falters" else []
            )
            return f"{one.text} [{', '.join(hints)}]" if hints else one.text

        left = counted(bout.boxes_left, "box", "boxes")
        told = f"{_MOVES.get(bout.move, '')} It has {left} left. [{state.summary}]"
        self.interview.show(told.strip(), aside=True)
        return tactics[self.interview.pick("Which?", [option(one) for one in tactics])]

    def rerolls(self, state: State, number: int, stake: str) -> bool:
        return self.interview.agrees(f"Spend Fortune ({state.fortune} left) to roll again?")

    def dose(self, state: State, kinds: Sequence[Dose]) -> Dose | None:
        """Once refused, it is not offered again until they are worse."""
        if self._declined == (state.damage, state.peril):
            return None
        for kind in kinds:
            if self.interview.agrees(f"{state.summary}. Take a dose, to clear 1 {kind.title()}?"):
                return kind
        self._declined = state.damage, state.peril
        return None

    def prove(self, game: Game, clues: Sequence[str]) -> Sequence[str]:
        first = clues[self.interview.pick("Which clue proves it?", clues)]
        rest = [word for word in clues if word != first]
        return first, rest[self.interview.pick("And which other?", rest)]

    def deploy(self, game: Game, night: int) -> dict[str, str]:
        adventure, placed = game.book.adventure, {}
        assert adventure.facts.siege
        posts = adventure.facts.siege.posts
        strength = {k: post.strength for k, post in posts.items() if k not in game.state.lost_posts}
        for company in game.companies if strength else ():
            options = [f"{sentence(adventure.slots[k])}, now {n}" for k, n in strength.items()]
            asked = f"{sentence(adventure.plainly(company.name))}, worth {company.strength}: where?"
            post = placed[company.name] = list(strength)[self.interview.pick(asked, options)]
            strength[post] += company.strength
        return placed
