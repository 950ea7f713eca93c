"""A game's questions and answers at the keyboard."""

import shutil
import textwrap

from zhprint.cli import console
from zhprint.gamebook.replay import ONWARD, Lookup, Note, Question
from zhprint.zweihander.adventure.classic.journal import Journal
from zhprint.zweihander.adventure.solo.book import SoloBook

HELP = (
    "At any question you can also type: sheet, note YOUR WORDS, oracle (or oracle likely), or "
    "quit. It saves as you go."
)
_NOTE = "note "


class Stopped(Exception):
    """The player has had enough for now."""


def _as_answer(typed: str, default: str | None) -> str | None:
    """Dice are read as their faces show them: 0 on a d10 is 10, and 00 on a d100 is 100."""
    answer = {"yes": "y", "no": "n"}.get(typed.lower(), typed.lower() or default)
    if answer and answer.isdecimal() and len(answer) < 4:
        return "100" if answer == "00" else str(int(answer) or 10)
    return answer


def _hint(question: Question) -> str:
    if question.accepted == ONWARD:
        return "Press Enter"
    named = [answer for answer in question.accepted if answer]
    return "Type " + (" or ".join(named) if len(named) < 3 else f"{named[0]} to {named[-1]}")


class Terminal:
    def begin(self, journal: SoloBook | Journal) -> None:
        hero = journal.hero
        self.show(journal.adventure.title)
        self.show(f"You are {hero.name}, {hero.ancestry} {hero.profession}. {hero.opening}\n{HELP}")

    def show(self, text: str, aside: bool = False) -> None:
        width = max(30, min(88, shutil.get_terminal_size().columns - 1))
        indent = "  " if aside else ""
        for line in text.split("\n"):
            console.say(textwrap.fill(line, width, initial_indent=indent, subsequent_indent=indent))

    def _show_options(self, question: Question) -> None:
        for number, option in enumerate(question.options, 1):
            self.show(f"{number}. {option}")

    def show_replayed(self, question: Question, answer: str) -> None:
        self._show_options(question)
        console.say(f"{question.text} {answer}")

    def ask(self, question: Question, look_up: Lookup) -> str | Note:
        self._show_options(question)
        while True:
            try:
                typed = input(f"{question.text} ").strip()
            except EOFError:
                raise Stopped from None
            except UnicodeError:
                typed = "?"
            answer = _as_answer(typed, question.default)
            if answer is not None and answer in question.accepted:
                return answer
            if typed.lower() in ("q", "quit", "exit"):
                raise Stopped
            if typed.lower().startswith(_NOTE):
                return Note(typed[len(_NOTE) :])
            self.show(look_up(typed) or f"{_hint(question)}. {HELP}")
