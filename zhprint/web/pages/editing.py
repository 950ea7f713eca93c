"""Turning the character form into operations."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

from flask import abort, request

from zhprint.core.errors import Contradiction, UserError
from zhprint.core.seeds import fresh_seed
from zhprint.core.text import listed
from zhprint.files.saves import Save
from zhprint.operations import advancing, company, facts
from zhprint.operations.characters import Wishes
from zhprint.operations.revising import Revision, revise_save
from zhprint.operations.saved_characters import load_hero
from zhprint.web.character_fields import ROWS, TABS, parts_of
from zhprint.web.desk import desk, session
from zhprint.web.forms import WHOLE_FORM, Mistake, whole_number
from zhprint.web.pages import uploads
from zhprint.zweihander.advancement.evening import Evening, Spending
from zhprint.zweihander.character.model import Character

_EMPTIED = ("marks", "coin", "languages", "player", "notes")
_BESIDE = {"pay": "ware", "take": "ware", "find": "found", "evening": "evening"}
"""The field by which each button's mistakes are shown."""
_ROLLED_WITHOUT_A_ROW = ("equipment", "advances", "spells", "ties")


@contextmanager
def _beside(field: str) -> Iterator[None]:
    try:
        yield
    except Mistake:
        raise
    except UserError as error:
        message = str(error)
        if message.startswith(f"{field} "):
            label = ROWS[field].label if field in ROWS else field.title()
            message = label + message.removeprefix(field)
        raise Mistake(field, message) from None


def _typed(field: str) -> list[str]:
    return [" ".join(one.split()) for one in request.form.getlist(field) if one.strip()]


def _number(field: str) -> int:
    return whole_number(field, "".join(_typed(field)) or "0")


class Edit:
    """One sending of the form: first whatever was typed or chosen, and then its button."""

    def __init__(self, name: str, save: Save, place: int) -> None:
        self.name, self.save, self.place = name, save, place
        self.told: list[str] = []
        self.moved: list[str] = []
        self._record = desk().notebook.record(name)
        self._kept = set(self._record.kept.get(self._member.id, ()))

    @property
    def _member(self) -> Character:
        return company.company_of(self.save).characters[self.place]

    def _values(self) -> dict[str, str]:
        return {name: fact.value for name, fact in facts.facts_of(session(), self._member).items()}

    def _revise(self, rolled: Sequence[str] = (), chosen: Sequence[tuple[str, str]] = ()) -> None:
        before = self._values()
        asked = {*(p for name in rolled for p in parts_of(name)), *(name for name, _ in chosen)}
        held = [part for name in sorted(self._kept) for part in parts_of(name) if part not in asked]
        pins = [*chosen, *((name, before[name]) for name in held if before[name])]
        revision = Revision(rolled, Wishes(pins), [str(self.place + 1)])
        try:
            self.save, told = revise_save(session(), self.save, revision)
        except Contradiction as error:
            if not held:
                raise
            kept = listed(ROWS[name].label for name in sorted(self._kept - asked))
            raise UserError(f"{error} You have kept: {kept}.") from None
        self.told += told
        self.moved += [name for name, value in self._values().items() if value != before[name]]

    def _take_what_was_typed(self) -> None:
        shown = facts.facts_of(session(), self._member)
        for field in (part for row in ROWS for part in parts_of(row) if part in request.form):
            emptied = "none" if field in _EMPTIED else ""
            value = "".join(_typed(field)) or emptied
            if value != (" ".join(shown[field].value.split()) or emptied):
                with _beside(field):
                    self._revise(chosen=[(field, value)])
                if field in ROWS and ROWS[field].rolled and not shown[field].choices:
                    self._kept.add(field)

    def _advance(self, evening: Evening, spending: Spending) -> None:
        evening = replace(evening, slain=evening.slain or self._member.slain)
        self.save, told = company.advance(session(), self.save, [self.place], evening, spending)
        if evening.gained or evening.lost:  # Reward Points are no news to a shopper
            standing = advancing.standing(session(), self._member)
            told = [line for line in told if line != standing]
        self.told += told

    def _evening(self) -> None:
        shared = Evening(
            points=_number("rp"),
            order_ranks=_number("order"),
            chaos_ranks=_number("chaos"),
            fate=_number("fate"),
            coin=_typed("earned"),
        )
        own = replace(shared, injuries=_typed("injury"), disorders=_typed("disorder"))
        self._advance(own, Spending())
        if "everyone" in request.form and shared != Evening(coin=[]):
            members = company.company_of(self.save).characters
            others = [n for n, one in enumerate(members) if n != self.place and not one.slain]
            self.save, told = company.advance(session(), self.save, others, shared, Spending())
            self.told += told

    def _shop(self, paying: bool) -> None:
        ware = next((one for one in facts.wares(session()) if [one.name] == _typed("ware")), None)
        if ware is None:
            raise UserError("Choose something first.")
        count = _number("count")
        coin = [f"-{ware.price}"] * min(count, 999) if paying else []
        self._advance(Evening(gained=[f"{count} {ware.name}"], coin=coin), Spending())

    def _portrait(self) -> None:
        with uploads.received("portrait") as (path, *_):
            self._revise(chosen=[("portrait", str(path))])

    def _change_company(self, deed: str) -> None:
        if deed == "leave":
            self.told.append(f"{self._member.name} has left the party.")
            self.save = company.without(session(), self.save, self.place)
            self.place = max(0, self.place - 1)
            return
        saved = _typed("newcomer")
        newcomer = load_hero(session(), desk().file(saved[0]))[0] if saved else None
        self.save = party = company.joined(session(), self.save, fresh_seed(), newcomer)
        self.place = len(party.characters) - 1
        self.told.append(f"{self._member.name} joins the party.")

    def _do(self, deed: str, what: str) -> None:
        match deed:
            case "roll" if what in ROWS or what in _ROLLED_WITHOUT_A_ROW:
                self._kept.discard(what)
                self._revise(rolled=[what])
            case "roll-all":
                every = (row.field for rows in TABS.values() for row in rows if row.rolled)
                rolled = [field for field in every if field not in self._kept]
                self._revise(rolled=[*rolled, "archetype"] if "profession" in rolled else rolled)
            case "keep" if what in ROWS:
                self._kept ^= {what}
            case "buy":
                self._advance(Evening(), Spending(buy=[what] if what else _typed("other")))
            case "refund":
                self._advance(Evening(), Spending(refund=[what]))
            case "enter":
                self._advance(Evening(), Spending(enter=what, choose=_typed("choose")))
            case "auto":
                self._advance(Evening(), Spending(auto=True))
            case "evening":
                self._evening()
            case "die":
                self._advance(Evening(slain=True), Spending())
            case "live":
                self.save, _ = company.advance(
                    session(), self.save, [self.place], Evening(), Spending()
                )
                self.told.append(f"{self._member.name} lives.")
            case "heal":
                self._advance(Evening(healed=[what]), Spending())
            case "pay" | "take":
                self._shop(paying=deed == "pay")
            case "find":
                self._advance(Evening(gained=_typed("found")), Spending())
            case "drop":
                self._advance(Evening(lost=[what]), Spending())
            case "portrait":
                self._portrait()
            case "arms":
                self._revise(chosen=[("portrait", "none")])
            case _:
                abort(400, "There is no such button.")

    def apply(self) -> None:
        deed, _, what = request.form.get("do", "").partition(" ")
        member_id = self._member.id
        self._take_what_was_typed()
        if deed in ("join", "leave"):
            self._change_company(deed)
        elif deed:
            with _beside(
                what if deed == "roll" and what in ROWS else _BESIDE.get(deed, WHOLE_FORM)
            ):
                self._do(deed, what)
        kept = self._record.kept | {member_id: sorted(self._kept)}
        desk().notebook.keep(self.name, self._record.model_copy(update={"kept": kept}))
