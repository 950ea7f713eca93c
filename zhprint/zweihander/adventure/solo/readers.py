"""Readers that the engine plays with. Each knows only what a person would have read."""

from collections.abc import Sequence

from zhprint.core.dice import Dice
from zhprint.zweihander.adventure.solo.book import Clue
from zhprint.zweihander.adventure.solo.bout import Bout
from zhprint.zweihander.adventure.solo.drafting import proving_pairs
from zhprint.zweihander.adventure.solo.entries import Entry, Tactic, Way
from zhprint.zweihander.adventure.solo.game import Game
from zhprint.zweihander.adventure.solo.hero import Dose
from zhprint.zweihander.adventure.solo.state import State
from zhprint.zweihander.engine.retreat import BADLY_HURT

PROVED = "proved"
"""What a careful reader knows once their clues point well to one suspect."""
_CLUES_TO_BE_SURE = 3
_WORTH_A_TRY = 45
_WHIM = 0.3
_RUINOUS = 5.0


class NumberReader:
    """Always takes the highest number, and infers nothing."""

    def __init__(self, dice: Dice) -> None:
        self.dice = dice

    def read(self, game: Game, entry: Entry, echoes: Sequence[str]) -> None:
        pass

    def choose(self, game: Game, entry: Entry, ways: Sequence[Way]) -> Way:
        """What is earned or bought counts as certain. Among plain ways it looks for something new,
        and does not give up."""

        def rank(way: Way) -> tuple[int, int, int, float]:
            sure = 100 if way.needs or way.own or way.pays else 0
            number = game.number_for(way) if way.roll else sure
            keen = min(0, way.reading.worth) - (PROVED in way.reading.right_if)
            return -game.visits[way.to], number, keen, self.dice.fraction()

        return max(ways, key=rank)

    def tactic(self, bout: Bout) -> Tactic:
        return max(bout.tactics, key=lambda tactic: tactic.number or 0)

    def rerolls(self, state: State, number: int, stake: str) -> bool:
        if stake == "defence":
            return state.damage >= BADLY_HURT
        return stake == "test" and number >= _WORTH_A_TRY

    def dose(self, state: State, kinds: Sequence[Dose]) -> Dose | None:
        return next((kind for kind in kinds if getattr(state, kind) >= 2), None)

    def prove(self, game: Game, clues: Sequence[str]) -> Sequence[str]:
        return self.dice.shuffled(clues)[:2]

    def _spread(self, game: Game, placed: dict[str, str]) -> dict[str, str]:
        """Each company that has no post goes to the weakest."""
        siege = game.book.adventure.facts.siege
        assert siege
        standing = [post for post in siege.posts if post not in game.state.lost_posts]
        strength = {post: siege.posts[post].strength for post in self.dice.shuffled(standing)}
        for company in sorted(game.companies, key=lambda one: one.name not in placed):
            if strength:
                post = placed.setdefault(company.name, min(strength, key=strength.__getitem__))
                strength[post] += company.strength
        return placed

    def deploy(self, game: Game, night: int) -> dict[str, str]:
        return self._spread(game, {})


class CarefulReader(NumberReader):
    """Weighs the printed stakes against what is left, and acts on what the story has told."""

    def __init__(self, dice: Dice) -> None:
        super().__init__(dice)
        self.knows: set[str] = set()
        self._accused = ""
        self._short: dict[str, int] = {}
        """In a siege, the posts that no company could be spared for."""

    def read(self, game: Game, entry: Entry, echoes: Sequence[str]) -> None:
        self.knows |= {*entry.tells}

    def _weight(self, state: State, costs: Sequence[str]) -> float:
        total = 0.0
        for cost in dict.fromkeys(costs):
            count, track = costs.count(cost), state.book.tracks.get(cost)
            if track is None:
                harm = state.rules.harms[cost]
                wounds = (harm.damage.count if harm.damage else 0) * 0.3 * (1 + state.damage)
                peril = harm.peril * 0.25 * (1 + state.peril / 2) / (1 + harm.resolve)
                total += count * (wounds + peril + 0.08 * harm.corruption)
            elif not track.expected:
                left = state.left(cost)
                total += count * (2 if cost == state.book.scarce else 1) / max(1, left)
                total += _RUINOUS if track.runs_out and 0 < left <= count else 0
        return total

    def _relief(self, state: State, gains: Sequence[str]) -> float:
        total = 0.0
        for key in gains:
            if boon := state.rules.boons.get(key):
                total += 0.5 * boon.damage * state.damage + 0.15 * boon.peril * state.peril
                total += 0.3 if boon.fortune or boon.dose else 0
            else:
                total += min(1, state.shaded[key]) / max(1, state.left(key))
        return total

    def _trusted(self, game: Game) -> dict[str, Clue]:
        held = {word: game.book.clues[word] for word in game.clues}
        return {word: clue for word, clue in held.items() if not self.knows & {*clue.exposed_by}}

    def _case_against(self, game: Game, suspect: str) -> tuple[int, int]:
        """How many clues fit them, and how many pairs fit them alone."""
        held = self._trusted(game)
        fitting = sum(suspect in clue.fits for clue in held.values())
        return fitting, len(list(proving_pairs(held, suspect)))

    def _is_sure(self, game: Game) -> bool:
        mystery = game.book.adventure.facts.mystery
        if not mystery:
            return False
        second, first = sorted(self._case_against(game, one) for one in mystery.suspects)[-2:]
        return bool(first[1]) and first[0] >= _CLUES_TO_BE_SURE and first[0] > second[0]

    def _appeal(self, game: Game, way: Way, knows: set[str]) -> float:
        state, stakes, reading = game.state, way.stakes, way.reading
        odds = min(1, (game.number_for(way) + state.penalty) / 100) if way.roll else 1
        fight = 0.5 * (1 + state.damage)
        gain = 1 + reading.worth + self._relief(state, stakes.gains) + (0.3 if way.needs else 0)
        price = self._weight(state, stakes.price) + (fight if stakes.fight == "sure" else 0)
        price += 0.5 * way.pays / max(1, state.shillings) + (0.7 if way.keepsake else 0)
        risk = self._weight(state, stakes.risks) + (fight if stakes.fight == "risked" else 0)
        appeal = odds * gain - price - (1 - odds) * (risk + (0.5 if stakes.risk else 0))
        appeal += 3 if knows & {*reading.right_if} else 0
        appeal -= 2 if PROVED in reading.right_if and PROVED not in knows else 0
        appeal -= _RUINOUS if knows & {*reading.wrong_if} else 0
        if reading.accuses:
            fitting, pairs = self._case_against(game, reading.accuses)
            appeal += fitting + (0.5 if pairs else 0)
        appeal += 2 if reading.stands in self._short else 0
        return appeal - 0.8 * game.visits[way.to] + _WHIM * self.dice.fraction()

    def choose(self, game: Game, entry: Entry, ways: Sequence[Way]) -> Way:
        if len(ways) == 1:
            return ways[0]
        knows = self.knows | ({PROVED} if self._is_sure(game) else set())
        way = max(ways, key=lambda way: self._appeal(game, way, knows))
        self._accused = way.reading.accuses or self._accused
        return way

    def tactic(self, bout: Bout) -> Tactic:
        state, kinds = bout.state, {one.kind: one for one in reversed(bout.tactics)}
        hurt, plain = state.damage >= BADLY_HURT, kinds["attack"]
        doomed = state.damage == state.worst_wound and not bout.fight.spares
        if doomed and "run" in kinds and bout.boxes_left > 1:
            return kinds["run"]
        habit = bout.fight.habit
        for kind in ("talk", "ground"):
            safe = bout.move == "falters" or (bout.move == "fights" and not hurt)
            if habit.lure and kind == "ground":
                safe = bout.move == "commits"
            if kind in kinds and safe and (kinds[kind].number or 0) >= _WORTH_A_TRY:
                return kinds[kind]
        if habit.overreaches and bout.move == "commits":
            return kinds.get("guard", plain)
        nearly = bout.move == "fights" and bout.boxes_left == 1 and not hurt
        if bout.move == "falters" or habit.flinches or nearly:
            return kinds.get("press", plain)
        return kinds.get("guard", plain) if bout.move == "commits" and state.damage else plain

    def prove(self, game: Game, clues: Sequence[str]) -> Sequence[str]:
        pairs = list(proving_pairs(self._trusted(game), self._accused))
        return self.dice.pick(pairs) if pairs else super().prove(game, clues)

    def deploy(self, game: Game, night: int) -> dict[str, str]:
        """Companies go to the assaults that were foreseen, the cheapest to meet first."""
        siege, lost = game.book.adventure.facts.siege, game.state.lost_posts
        assert siege
        needs = {
            one.post: one.strength - siege.posts[one.post].strength
            for one in (entry.assault for entry in game.book.entries)
            if one
            and one.night == night
            and self.knows & {*one.foreseen_by}
            and one.post not in lost
        }
        free, placed = sorted(game.companies, key=lambda one: one.strength), {}
        for post in sorted(needs, key=needs.__getitem__):
            while needs[post] > 0 and free:
                company = next((one for one in free if one.strength >= needs[post]), free[-1])
                free.remove(company)
                placed[company.name] = post
                needs[post] -= company.strength
        self._short = {post: need for post, need in needs.items() if need > 0}
        return self._spread(game, placed)
