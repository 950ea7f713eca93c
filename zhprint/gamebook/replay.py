"""A person's answers, kept so that a game can be played again to where it stopped."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol

from zhprint.core.dice import Dice
from zhprint.core.errors import UserError
from zhprint.core.text import printable

ONWARD = ("", "1")
_NOTE = "note "
_LONGEST_NOTE = 1000


class Question(NamedTuple):
    text: str
    accepted: Sequence[str]
    default: str | None = None
    options: Sequence[str] = ()
    """What each accepted answer stands for, when they are numbers from 1."""


class Note(NamedTuple):
    """The player's own words, for the diary."""

    text: str


Lookup = Callable[[str], str | None]
"""What to show for something typed that is no answer, such as "sheet". None if it means nothing."""


class Conversation(Protocol):
    """A front end's side of a game."""

    def show(self, text: str, aside: bool = False) -> None:
        """An `aside` is the dice or the state, and not the story."""

    def show_replayed(self, question: Question, answer: str) -> None: ...

    def ask(self, question: Question, look_up: Lookup) -> str | Note:
        """One of the accepted answers. After a note, the question is asked again."""


class Interview:
    """Asks only what `answers` has not answered already, and records every new answer. Of what is
    played again, only the last page is shown."""

    def __init__(
        self,
        talk: Conversation,
        record: Callable[[Sequence[str]], None],
        answers: Sequence[str] = (),
    ) -> None:
        self.talk, self._record = talk, record
        self.look_up: Lookup = lambda typed: None
        self._waiting, self._given = list(reversed(answers)), list[str]()
        self._notes: list[str] = []
        self._unshown: list[Callable[[], None]] = []

    @property
    def note(self) -> str:
        """What has been written on this page."""
        return " ".join(self._notes)[:_LONGEST_NOTE].strip()

    def turn_page(self) -> None:
        self._notes, self._unshown = [], []

    def show(self, text: str, aside: bool = False) -> None:
        self._unshown.append(lambda: self.talk.show(text, aside))
        if not self._waiting:
            self._catch_up()

    def _catch_up(self) -> None:
        unshown, self._unshown = self._unshown, []
        for show in unshown:
            show()

    def _keep(self, answer: str) -> None:
        self._given.append(answer)
        if answer.startswith(_NOTE):
            self._notes.append(answer.removeprefix(_NOTE))

    def _replayed(self, question: Question) -> str | None:
        while self._waiting and self._waiting[-1].startswith(_NOTE):
            self._keep(self._waiting.pop())
        if not self._waiting:
            return None
        if self._waiting[-1] not in question.accepted:
            self._waiting = []
            self.show("The saved answers no longer fit this book, so it goes on from here.", True)
            return None
        self._keep(answer := self._waiting.pop())
        self._unshown.append(lambda: self.talk.show_replayed(question, answer))
        return answer

    def ask(self, text: str, accepted: Sequence[str], default: str | None = None) -> str:
        return self._answer(Question(text, accepted, default))

    def _answer(self, question: Question) -> str:
        if (replayed := self._replayed(question)) is not None:
            return replayed
        self._catch_up()
        while isinstance(answer := self.talk.ask(question, self.look_up), Note):
            try:
                self._keep(_NOTE + printable("A note", answer.text, _LONGEST_NOTE))
            except UserError as error:
                self.talk.show(str(error))
                continue
            self._record(self._given)
            self.talk.show("Noted.")
        self._keep(answer)
        self._record(self._given)
        return answer

    def agrees(self, text: str) -> bool:
        return self.ask(f"{text} [y/N]", ("y", "n"), "n") == "y"

    def pick(self, text: str, options: Sequence[str]) -> int:
        """The place of the one that is chosen, counted from 0."""
        numbers = [str(number) for number in range(1, len(options) + 1)]
        return int(self._answer(Question(text, numbers, options=options))) - 1


class TypedDice(Dice):
    """Real dice. Enter alone leaves one roll to the program."""

    def __init__(self, seeded: Dice, interview: Interview) -> None:
        super().__init__(seeded.seed, *seeded.path)
        self._interview = interview

    def die(self, faces: int) -> int:
        rolled = super().die(faces)
        accepted = ["", *(str(n + 1) for n in range(faces))]
        return int(self._interview.ask(f"Roll d{faces}:", accepted, "") or rolled)
