"""Everything that makes a solo book unfit to bind, found all at once."""

import re
from collections.abc import Collection, Iterator

from zhprint.core.errors import unknown
from zhprint.gamebook.graph import explore, trapped
from zhprint.gamebook.person import PERSON_SLOTS
from zhprint.zweihander.adventure.checks import by_truth
from zhprint.zweihander.adventure.slots import name_slots, slots_in
from zhprint.zweihander.adventure.solo.binding import CLUE_NUMBERS
from zhprint.zweihander.adventure.solo.own import is_for_anyone
from zhprint.zweihander.adventure.solo.readers import PROVED
from zhprint.zweihander.adventure.solo.stakes import is_riddle
from zhprint.zweihander.adventure.solo.telling import HERO_SLOTS, REMEMBERED_SLOTS
from zhprint.zweihander.content.adventures.book import DEATH, REMEMBERED, START, Book, Telling
from zhprint.zweihander.content.adventures.passages import Choice, Fight, Gate, Passage
from zhprint.zweihander.content.adventures.plot import Facts
from zhprint.zweihander.content.library import Content


def _settled_by(passage: Passage) -> list[str | None]:
    """Where its fight, assault or proof leads."""
    if fight := passage.fight:
        return [fight.won, fight.lost, fight.fled, fight.talk.to if fight.talk else None]
    if passage.assault:
        return [passage.assault.held, passage.assault.lost]
    return [passage.proof.to, passage.proof.fails_to] if passage.proof else []


def _links(passage: Passage, choices: list[Choice]) -> list[str]:
    links = [*_settled_by(passage), *(divert.to for divert in passage.diverts)]
    return [key for key in (*links, *(k for c in choices for k in (c.to, c.fails_to))) if key]


def _is_sure(choice: Choice) -> bool:
    shut = choice.needs or choice.unless or choice.shaded or choice.once
    return is_for_anyone(choice) and not (shut or choice.pays or choice.keepsake)


def words_asked(passage: Passage) -> set[str]:
    gates: list[Gate] = [*passage.diverts, *passage.choices]
    asked = {word for gate in gates for word in (gate.needs, gate.unless) if word}
    asked |= {word for choice in passage.choices for word in choice.helped_by}
    asked |= {*passage.echoes, *(passage.fight.helped_by if passage.fight else ())}
    return asked | {*(passage.assault.plus if passage.assault else ())}


def _named_in(passage: Passage) -> dict[str, list[str | None]]:
    """By the kind of thing that each should be."""
    choices, assault = passage.choices, passage.assault
    return {
        "passage": [*_links(passage, choices)],
        "place": [passage.at],
        "person": [who for choice in choices for who in (choice.talk_to, choice.accuses)],
        "post": [assault.post if assault else None, *(choice.stands for choice in choices)],
        "track": [
            passage.fight.slow if passage.fight else None,
            *(track for gate in (*passage.diverts, *choices) for track in gate.shaded),
            *(cost for choice in choices for cost in choice.costs),
        ],
        "cost": [*passage.costs],
        "gain": [*passage.gains],
        "word": [*words_asked(passage), *passage.unticks],
        "thing told": [
            *(told for choice in choices for told in (*choice.right_if, *choice.wrong_if)),
            *(assault.foreseen_by if assault else ()),
        ],
        "habit": [passage.fight.habit if passage.fight else None],
        "knack": [name for choice in choices for name in choice.knack],
        "profession": [name for choice in choices for name in choice.profession],
        "ability": [name for choice in choices for name in choice.ability],
        "slot": [*slots_in(passage.model_dump())],
    }


def _unknown_names(content: Content, facts: Facts, telling: Telling) -> Iterator[str]:
    rules, tracks, passages = content.book_rules, telling.tracks, telling.passages
    abilities = (content.talents, content.professional_traits, content.special_traits)
    known: dict[str, Collection[str]] = {
        "passage": passages,
        "place": facts.places,
        "person": facts.people,
        "post": facts.siege.posts if facts.siege else (),
        "track": tracks,
        "cost": [*tracks, *rules.harms],
        "gain": [*tracks, *rules.boons],
        "word": {*REMEMBERED, *(word for one in passages.values() for word in one.ticks)},
        "thing told": {PROVED, *(key for one in passages.values() for key in one.tells)},
        "habit": rules.habits,
        "knack": rules.knacks,
        "profession": content.all_professions.names,
        "ability": [n for some in (*abilities, content.ancestral_traits) for n in some.names],
        "slot": {*name_slots(facts), *HERO_SLOTS, *REMEMBERED_SLOTS, *PERSON_SLOTS, "own"},
    }
    people = (*telling.legacy.allies, *telling.legacy.enemies)
    wanted: dict[str, dict[str, list[str | None]]] = {
        "the book": {
            "passage": [START, DEATH, *(track.runs_out for track in tracks.values())],
            "track": [telling.scarce],
            "thing told": [told for clue in telling.clues.values() for told in clue.exposed_by],
            "cost": [track.short for track in tracks.values()],
            "word": [*telling.clues, telling.legacy.thing.needs, *(one.needs for one in people)],
            "person": [
                *(p.who for p in people),
                *(k for c in telling.clues.values() for k in c.fits),
            ],
            "slot": [*slots_in(telling.model_dump(exclude={"passages"}))],
        }
    }
    # The next book prints these, and has none of this one's names.
    for kind, some in (("ally", telling.legacy.allies), ("enemy", telling.legacy.enemies)):
        theirs = {*PERSON_SLOTS, *(slot for slot in REMEMBERED_SLOTS if slot.startswith(kind))}
        for slot in sorted({*slots_in([one.again for one in some])} - theirs):
            yield f"In an {kind}'s `again`: {unknown('slot', slot, theirs)}"
    for key, passage in passages.items():
        wanted[key] = _named_in(passage)
    for where, kinds in wanted.items():
        for kind, names in kinds.items():
            strays = sorted({name for name in names if name and name not in known[kind]})
            yield from (f"In {where}: {unknown(kind, name, known[kind])}" for name in strays)


def _fight_faults(fight: Fight) -> Iterator[str]:
    """A diary retells these with the dice, where it cannot tell "I" from "me"."""
    tricks = (trick.text for trick in (fight.ground, fight.talk) if trick)
    for text in (fight.name, *dict(fight.moves).values(), *tricks):
        if re.search(r"\byou\b", re.sub("“[^”]*”", "", text), re.I):
            yield f'"{text}" says "you", which a diary cannot retell in a fight. "Your" is safe.'
    if fight.tell and not fight.habit:
        yield "Its fight has a `tell`, so it needs a `habit`."


def _passage_faults(passage: Passage, passages: dict[str, Passage]) -> Iterator[str]:
    choices = passage.choices
    ends = (passage.ways, passage.fight, passage.assault, passage.proof, passage.ending)
    if sum(map(bool, ends)) != 1:
        yield "It needs exactly one of `to`, `ways`, `fight`, `assault`, `proof` and `ending`."
    if passage.ways and not any(_is_sure(way) and not way.own for way in passage.ways):
        yield "One of its ways must always be open, to every hero."
    if passage.costs.count("fright") > 1:
        yield "A fright cannot be doubled."
    if passage.ending and (passage.costs or passage.diverts):
        yield "An ending has no costs and no diverts."
    if is_riddle(passage) and len({way.to for way in passage.ways}) < len(passage.ways):
        yield "Two of its ways have the same number to turn to, which tells that both are wrong."
    yield from _fight_faults(passage.fight) if passage.fight else ()
    for choice in choices:
        shown = f'"{choice.text[:30]}"'
        if len(passage.ways) > 1 and not choice.text:
            yield f"The way to {choice.to} needs `text`."
        if bool(choice.fails_to) != bool(choice.test or choice.spell) and not choice.skill:
            yield f"{shown} needs both a test or a spell and `fails_to`, or neither."
        if choice.helped_by and not choice.fails_to:
            yield f"{shown} has no test to be helped."
        if choice.fails_to:
            failed = passages[choice.fails_to]
            if not (choice.risk or failed.costs or failed.fight):
                yield f"{shown} needs a `risk`, since failing it costs nothing that can be printed."
        if choice.worth > 0 and not choice.hope:
            yield f"{shown} has `worth`, so it needs a `hope` that says why."


def _graph_faults(facts: Facts, telling: Telling, reserved: Collection[str]) -> Iterator[str]:
    passages = telling.passages
    forced = [DEATH, *(track.runs_out for track in telling.tracks.values() if track.runs_out)]
    reached = explore(START, lambda key: _links(passages[key], passages[key].choices) + forced)
    yield from (f"Nothing leads to {key}." for key in passages if key not in reached)
    sure = {
        key: _links(one, [choice for choice in one.choices if _is_sure(choice)])
        for key, one in passages.items()
    }
    if stuck := sorted(trapped(sure, lambda key: bool(passages[key].ending))):
        yield f"A reader with nothing could be stuck for ever in: {', '.join(stuck)}."
    for key in sorted(passages.keys() & reserved):
        yield f'The passage "{key}" needs another key, since a campaign uses that one.'
    if passages[DEATH].ending != "death":
        yield f"`{DEATH}` needs `ending: death`."
    people = (*telling.legacy.allies, *telling.legacy.enemies)
    asked = {*telling.clues, telling.legacy.thing.needs, *(one.needs for one in people)}
    asked |= {one.needs for one in facts.siege.companies if one.needs} if facts.siege else set()
    asked = asked.union(*map(words_asked, passages.values()))
    for word in sorted({word for one in passages.values() for word in one.ticks} - asked):
        yield f"Nothing asks about the word {word}."


def _shape_faults(facts: Facts, telling: Telling) -> Iterator[str]:
    passages, clues = telling.passages.values(), telling.clues.values()
    if len(clues) > len(CLUE_NUMBERS):
        yield f"A book has room for {len(CLUE_NUMBERS)} clues."
    if bool(facts.mystery) != any(one.proof for one in passages):
        yield "A mystery, and nothing else, needs a passage with `proof`."
    if bool(facts.siege) != any(one.assault or one.deploy for one in passages):
        yield "A siege, and nothing else, needs passages with `deploy` and `assault`."
    if mystery := facts.mystery:
        if any(clue.misleads == (mystery.culprit in clue.fits) for clue in clues):
            yield "Each clue must either fit the culprit or be marked `misleads`."
        accused = {choice.accuses for one in passages for choice in one.choices}
        if not {*mystery.suspects} <= accused:
            yield "Each suspect needs a way that `accuses` them."


def telling_faults(content: Content, facts: Facts, telling: Telling) -> Iterator[str]:
    if unknown_names := list(_unknown_names(content, facts, telling)):
        yield from unknown_names  # the other checks would trip over them
        return
    for key, passage in telling.passages.items():
        yield from (f"In {key}: {fault}" for fault in _passage_faults(passage, telling.passages))
    campaign = content.campaign
    yield from _graph_faults(facts, telling, set(campaign.before).union(*campaign.roads))
    yield from _shape_faults(facts, telling)


def book_faults(content: Content, book: Book) -> list[str]:
    if book.name not in content.adventures:
        return [str(unknown("plot", book.name, content.adventures.names))]
    plot = content.adventures[book.name]
    if strays := book.truths.keys() - plot.truths.keys():
        return [str(unknown("truth", truth, plot.truths)) for truth in sorted(strays)]
    return by_truth(
        {t: telling_faults(content, plot.truths[t], one) for t, one in book.truths.items()}
    )
