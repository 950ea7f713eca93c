"""A solo game, one answer at a time, for a front end that cannot wait for the player."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Literal, NamedTuple

from zhprint.core.dice import Dice
from zhprint.core.errors import UserError
from zhprint.gamebook.replay import Interview, Lookup, Note, Question, TypedDice
from zhprint.operations.playing import KIND, SavedGame, play_out
from zhprint.operations.saves import open_save
from zhprint.operations.session import Session, operation
from zhprint.zweihander.adventure.classic.journal import Journal
from zhprint.zweihander.adventure.solo.book import Progress, SoloBook
from zhprint.zweihander.adventure.solo.game import Game
from zhprint.zweihander.adventure.solo.player import Player
from zhprint.zweihander.character.party import Options

_HEADING = re.compile(r"== (.*) ==")
_STATE = re.compile(r" ?\[[^\]]*\]$")
"""A turn has the whole sheet instead."""
_HOW_TO_TYPE = re.compile(r" ?\(To answer, type: [^)]*\)| \[(y/N|Y/n|Enter)\]|^\[Enter\]$")


def _without_pencil(text: str) -> str:
    """Here the tracks are kept for the player."""
    return re.sub(r"\b[Rr]ub out (?=\d)", "−", re.sub(r"\b[Ss]hade (?=\d)", "+", text))


class Line(NamedTuple):
    kind: Literal["heading", "story", "aside", "chosen"]
    text: str


@dataclass(frozen=True)
class Turn:
    book: SoloBook | Journal
    lines: Sequence[Line]
    """The entry so far. After an answer that left an entry, the one before it too."""
    question: Question | None = None
    """None once the game is over."""
    sheet: Sequence[str] = ()
    oracle: str = ""


class _Waiting(Exception):
    def __init__(self, question: Question, look_up: Lookup) -> None:
        self.question, self.look_up = question, look_up


class _OneAnswer:
    """Gives its answer, if it has one, and stops the game at the next question."""

    def __init__(self, answer: str | Note | None) -> None:
        self.answer = answer
        self.lines: list[Line] = []

    def show(self, text: str, aside: bool = False) -> None:
        text = _without_pencil(_STATE.sub("", text)) if aside else _HOW_TO_TYPE.sub("", text)
        for line in filter(None, text.split("\n")):
            if heading := _HEADING.fullmatch(line):
                self.lines.append(Line("heading", heading[1]))
            else:
                self.lines.append(Line("aside" if aside else "story", line))

    def show_replayed(self, question: Question, answer: str) -> None:
        if question.options:
            self.lines.append(Line("chosen", _without_pencil(question.options[int(answer) - 1])))

    def ask(self, question: Question, look_up: Lookup) -> str | Note:
        answer, self.answer = self.answer, None
        if answer is None:
            raise _Waiting(question, look_up)
        if isinstance(answer, str):
            if answer not in question.accepted:
                raise UserError("That is not one of the answers. Nothing has changed.")
            self.show_replayed(question, answer)
        return answer


@operation
def take_turn(
    session: Session, path: Path, answer: str | Note | None = None, oracle: str | None = None
) -> Turn:
    """Give a saved game its next answer, or none, to see where it stands. `oracle` is a
    likelihood to ask it at."""
    book = open_save(session, path)
    if not isinstance(book, SoloBook | Journal) or book.kind != KIND:
        raise UserError(f"{path} is not a game that has been begun.")
    if book.outcome:
        return Turn(book, ())
    talk = _OneAnswer(answer)
    try:
        return Turn(play_out(session, SavedGame(path, book), talk, Options(), False), talk.lines)
    except _Waiting as stop:
        question = stop.question._replace(
            text=_HOW_TO_TYPE.sub("", stop.question.text),
            options=[*map(_without_pencil, stop.question.options)],
        )
        sheet = (stop.look_up("sheet") or "").split("\n")
        told = "" if oracle is None else stop.look_up(f"oracle {oracle}") or ""
        return Turn(book, talk.lines, question, sheet, told)


class _EveryPage(Interview):
    def turn_page(self) -> None:
        self._catch_up()
        if self.note:
            self.talk.show(f"You wrote: {self.note}", aside=True)
        super().turn_page()


@operation
def story_so_far(session: Session, path: Path) -> Turn:
    """All that has been read in a game, to look back at. Nothing is written."""
    book = open_save(session, path)
    if not isinstance(book, SoloBook) or book.kind != KIND or book.outcome:
        raise UserError(f"{path} is not a game that is under way.")
    progress, talk = book.progress or Progress(), _OneAnswer(None)
    interview, seeded = _EveryPage(talk, lambda _: None, progress.answers), Dice(book.seed, KIND)
    dice = TypedDice(seeded, interview) if progress.real_dice else seeded
    tell = partial(interview.show, aside=True)
    with suppress(_Waiting):
        Game(session.zweihander, book, Player(interview), dice, tell).play()
    return Turn(book, talk.lines)


@operation
def likelihoods(session: Session) -> list[str]:
    return list(session.zweihander.solo.likelihoods)
