"""Spending Reward Points by question and answer."""

from collections.abc import Sequence
from dataclasses import replace

from zhprint.cli import console
from zhprint.core.catalog import name_key
from zhprint.core.errors import UserError
from zhprint.operations import advancing
from zhprint.operations.advancing import Advancing
from zhprint.operations.session import Session
from zhprint.zweihander.advancement.evening import Evening, Spending
from zhprint.zweihander.advancement.offers import Offer

_FIRST_PROFESSIONS = 8
# The word that shows each longer list.
_LISTS = {
    "professions": "profession",
    "talents": "spare talent",
    "spells": "spell",
    "rituals": "ritual",
    "focuses": "focus",
    "languages": "language",
}


def _typed(question: str) -> str:
    try:
        return input(f"{question} ").strip()
    except EOFError:
        return ""


def _show(offers: Sequence[Offer]) -> None:
    rows = ((n, one.name, one.cost, one.does) for n, one in enumerate(offers, 1))
    console.table("", ("", "Name", "RP", "What it does"), rows)


def _picked(typed: str, shown: Sequence[Offer], offers: Sequence[Offer]) -> Offer | None:
    if typed.isdecimal() and len(typed) < 4:
        if not 1 <= int(typed) <= len(shown):
            raise UserError(f"There is no number {typed} in the list.")
        return shown[int(typed) - 1]
    return next((one for one in offers if name_key(one.name) == name_key(typed)), None)


def _entering(session: Session, state: Advancing, place: int, profession: str) -> Spending:
    chosen: list[str] = []
    for what, options in advancing.entry_choices(
        session, state.party.characters[place], profession
    ):
        options = [one for one in options if one.name not in chosen]
        _show(options)
        if typed := _typed(f"Choose a {what}, or press Enter to leave it to chance:"):
            spell = _picked(typed, options, options)
            chosen.append(spell.name if spell else typed)
    return Spending(enter=profession, choose=chosen)


def _first_list(offers: Sequence[Offer]) -> list[Offer]:
    professions = [one for one in offers if one.kind == "profession"]
    return professions[:_FIRST_PROFESSIONS] or [o for o in offers if o.kind not in _LISTS.values()]


def _spend_for(session: Session, state: Advancing, place: int, seed: str | None) -> Advancing:
    history, shown = [replace(state, chosen=[place])], None
    while True:
        now = history[-1]
        member, offers = now.party.characters[place], advancing.on_offer(session, now, place)
        if len(history) == 1 and all(one.cost > member.reward_points for one in offers):
            break
        if shown is None:
            shown = _first_list(offers)
            console.say(f"\n{member.name}: {advancing.standing(session, member)}")
            _show(shown)
        lists = [word for word, kind in _LISTS.items() if any(one.kind == kind for one in offers)]
        console.say(f"Type a number or a name. Or: {', '.join([*lists, 'auto', 'undo'])}.")
        typed = _typed("Buy (Enter to keep the rest):")
        if not typed:
            break
        if typed.lower() in lists:
            _show(shown := [one for one in offers if one.kind == _LISTS[typed.lower()]])
            continue
        try:
            if typed.lower() == "undo":
                history = history[:-1] or history
            else:
                spending = _meant(session, now, place, typed, _picked(typed, shown, offers))
                history.append(advancing.apply(session, now, Evening(), spending, seed))
            shown = None
        except UserError as error:
            console.say(str(error))
    return state.with_member(place, history[-1].party.characters[place])


def _meant(
    session: Session, state: Advancing, place: int, typed: str, offer: Offer | None
) -> Spending:
    if typed.lower() == "auto":
        return Spending(auto=True)
    if offer and offer.kind == "profession":
        return _entering(session, state, place, offer.name)
    if not offer and advancing.is_a_profession(session, typed):
        return Spending(enter=typed)  # which will say what is lacking
    return Spending(buy=[offer.name if offer else typed])


def spend_by_asking(session: Session, state: Advancing, seed: str | None) -> Advancing:
    for place in state.chosen:
        if not state.party.characters[place].slain:
            state = _spend_for(session, state, place, seed)
    return state
