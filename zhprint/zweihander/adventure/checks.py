"""Everything that makes a plot unfit to run, found all at once."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping

from pydantic import ValidationError

from zhprint.core.errors import unknown
from zhprint.core.validation import faults as validation_faults
from zhprint.zweihander.adventure.job_checks import harm_fits, set_piece_faults
from zhprint.zweihander.adventure.layout import map_spec, sure_places, within_reach
from zhprint.zweihander.adventure.shapes import delve, heist, journey, mystery, siege
from zhprint.zweihander.adventure.slots import link_slots, name_slots, slots_in
from zhprint.zweihander.content.adventures.parts import Find, Place
from zhprint.zweihander.content.adventures.plot import Facts, Plot
from zhprint.zweihander.content.adventures.scenes import Foes, Help, Scene
from zhprint.zweihander.content.adventures.shapes import SHAPES, Shape
from zhprint.zweihander.content.library import Content

_SHAPE_FAULTS = {
    "mystery": mystery.faults,
    "journey": journey.faults,
    "delve": delve.faults,
    "heist": heist.faults,
    "siege": siege.faults,
}
_CLUES_TO_A_CONCLUSION = 3
_WHOLE_EVENING = range(180, 241)
_SHORT_GAME = range(90, 126)
_LONGEST_READING = 75
_WOUNDS = re.compile(r"\b(hurt|wound|wounded|blood|beaten|broken)\b")


def _all_finds(facts: Facts) -> list[Find]:
    magick = [one for place in facts.places.values() for one in place.magick]
    magick += [one for piece in facts.set_pieces.values() for one in piece.magick]
    return [*(find for _, find in facts.finds()), *magick, *facts.encounters]


def _helps(facts: Facts) -> list[Help]:
    jobs = (job for piece in facts.set_pieces.values() for job in piece.jobs)
    return [
        *(one for job in jobs for one in job.easier),
        *(one for intrigue in facts.intrigues.values() for one in intrigue.easier),
    ]


def _foes(facts: Facts) -> list[Foes]:
    groups = [group for one in facts.fights.values() for group in (one.leader, one.foes)]
    groups += [one.foes for one in facts.chases.values()]
    groups += [one.foes for one in facts.set_pieces.values()]
    return [group for group in groups if group]


def _goal(facts: Facts) -> str:
    """Where every party ends up: the shape's goal, or else the finale's place."""
    aimed = facts.journey or facts.delve or facts.heist
    finales = [piece.at for piece in facts.set_pieces.values() if piece.finale]
    return aimed.goal if aimed else next(iter(finales), facts.start)


def _names(facts: Facts) -> Iterator[str]:
    """Whatever names something that is not there."""
    finds, people, places = _all_finds(facts), facts.people.values(), facts.places.values()
    moments = [facts.newcomer, *(one for some in facts.moments.values() for one in some)]
    wanted_places = [one.at for one in people] + [one.at for one in facts.scenes.values()]
    wanted_places += [one.at for one in moments] + [_goal(facts)]
    wanted_places += [end for way in facts.ways for end in way.between]
    roads = facts.journey.roads if facts.journey else ()
    wanted_places += [key for road in roads for key in road.by]
    wanted_people = [one.kin for one in people] + [one.person for one in _foes(facts)]
    wanted_people += [one.person for one in facts.intrigues.values()]
    wanted_people += [ending.returns.who for ending in facts.endings]
    wanted_clues = [one.clue for one in finds] + [one.clue for one in _helps(facts)]
    wanted_clues += [one.clue for one in facts.handouts.values()]
    wanted_words = [word for one in finds for word in (one.gains, one.needs)]
    wanted_words += [one.word for one in _helps(facts)] + [one.needs for one in places]
    wanted_words += [way.lock for way in facts.ways]
    wanted_words += [word for some in facts.either_or for word in some]
    wanted_words += [job.unless for piece in facts.set_pieces.values() for job in piece.jobs]
    for kind, wanted, known in (
        ("place", wanted_places, facts.places),
        ("person", wanted_people, facts.people),
        ("clue", wanted_clues, facts.clues),
        ("word", wanted_words, facts.words),
        ("handout", [one.handout for one in finds], facts.handouts),
        ("conclusion", [c for one in facts.clues.values() for c in one.proves], facts.conclusions),
        ("lead", [key for one in places for key in one.leads], {**facts.places, **facts.scenes}),
    ):
        yield from (str(unknown(kind, key, known)) for key in wanted if key and key not in known)
    keys = Counter([*facts.people, *facts.places, *facts.handouts])
    keys.update([*facts.fights, *facts.chases, *facts.intrigues, *facts.set_pieces])
    yield from (f'"{key}" is the key of two things.' for key, count in keys.items() if count > 1)


def _slots(facts: Facts) -> Iterator[str]:
    names, links = name_slots(facts), link_slots(facts)
    general = facts.model_dump(exclude={"moments", "newcomer"})
    own = facts.model_dump(include={"moments", "newcomer"})
    stray = slots_in(general) | (slots_in(own) - {"hero", "visitor"})
    yield from (str(unknown("slot", slot, names | links)) for slot in sorted(stray - names - links))


def _prose(facts: Facts) -> Iterator[str]:
    names, links = name_slots(facts), link_slots(facts)
    readings = {key: one.read for key, one in facts.places.items()}
    readings |= {key: one.read for key, one in facts.scenes.items()}
    heard = [facts.opening, facts.clock.public, facts.hooks, *readings.values()]
    heard += [one.model_dump() for one in facts.handouts.values()]
    heard += [facts.heist.offers] if facts.heist else []
    for slot in sorted(slots_in(heard) & links):
        yield f"{{{slot}}} is for the GM, and stands in something that players hear or see."
    for key, text in readings.items():
        if len(text.split()) > _LONGEST_READING:
            yield f'What is read aloud at "{key}" is over {_LONGEST_READING} words.'
    for ending in facts.endings:
        back = ending.returns
        if slots_in([back.news, back.does]) - names:
            yield f'What returns from "{ending.name}" cannot point to this adventure\'s pages.'
    for key, place in facts.places.items():
        if any(not 1 <= step <= len(facts.clock.steps) for step in place.later):
            yield f'"{key}" changes at a step that the clock does not have.'
        rooms = {feature.room for feature in place.features if feature.room}
        if rooms != set(place.plan.rooms if place.plan else ()):
            yield f'Each room of the plan of "{key}" needs a feature with that `room`.'


def _clues(facts: Facts) -> Iterator[str]:
    where: dict[str, set[str]] = {key: set() for key in facts.clues}
    for at, find in facts.finds():
        for key in (find.clue, find.handout and facts.handouts[find.handout].clue):
            if key:
                where[key].add(at)
    yield from (f'The clue "{key}" is found nowhere.' for key, at in where.items() if not at)
    for conclusion in facts.conclusions:
        clues = [key for key, clue in facts.clues.items() if conclusion in clue.proves]
        places = {at for key in clues for at in where[key]}
        if min(len(clues), len(places)) < _CLUES_TO_A_CONCLUSION:
            yield f'The conclusion "{conclusion}" needs three clues, in different places.'
        if not any(not facts.places[at].optional for at in places):
            yield f'A two-hour game has no clue to the conclusion "{conclusion}".'
    given = {find.handout for _, find in facts.finds()}
    yield from (f'No find gives the handout "{key}".' for key in facts.handouts if key not in given)


def _reach(facts: Facts) -> Iterator[str]:
    places, words = within_reach(facts)
    for key in facts.places:
        if key not in places:
            yield f'"{key}" cannot be reached, or its key lies behind its own lock.'
    used = {one.needs for one in _all_finds(facts)} | {one.word for one in _helps(facts)}
    used |= {one.needs for one in facts.places.values()} | {way.lock for way in facts.ways}
    used |= {one.needs for one in facts.siege.companies} if facts.siege else set()
    used |= slots_in(facts.model_dump())
    for word in facts.words:
        if word not in words:
            yield f"The word {word} cannot be gained."
        if word not in used:
            yield f"The word {word} makes no difference to anything."


def _moments(content: Content, facts: Facts) -> Iterator[str]:
    sure = sure_places(facts, _goal(facts))
    if facts.map.get("kind") == "town":
        sure |= {key for key, place in facts.places.items() if not place.optional}
    # A pack's own archetype keeps its opening line, and borrows another's moment.
    for archetype in (
        name for name in Content.built_in().archetypes.names if name in content.archetypes
    ):
        if archetype not in facts.hooks or archetype not in facts.moments:
            yield f"It needs hooks and moments for the {archetype} archetype."
    for archetype, moments in facts.moments.items():
        if moments[0].at not in sure or any("{hero}" not in one.text for one in moments):
            yield (
                f"Each {archetype} moment must name {{hero}}, and the first must be where every "
                f"party goes: {', '.join(sorted(sure))}."
            )
    if facts.newcomer.at not in sure or "{visitor}" not in facts.newcomer.text:
        yield "`newcomer` must name {visitor}, and be where every party goes."


def _tests(content: Content, facts: Facts) -> Iterator[str]:
    persuasions = [id(person.won_over) for person in facts.people.values()]
    for find in _all_finds(facts):
        shown = f'"{find.text[:40]}..."'
        if find.test and not find.failing and id(find) not in persuasions:
            yield f"The test for {shown} needs `failing`."
        if not find.test and (find.failing or find.harm):
            yield f"{shown} has a failure, but no test."
        if find.test and not harm_fits(content, (find.test,), find.harm):
            yield f"Failing {find.test} for {shown} would not hurt the body."
        if find.harm == "alarm" and not facts.heist:
            yield f"{shown} raises the alarm, which only a heist has."
    moods = [one.name for one in content.npcs.disposition.each()]
    for key, person in facts.people.items():
        if not person.won_over.test:
            yield f'Say which skill wins "{key}" over, with `test`.'
        if person.disposition not in moods:
            yield str(unknown("disposition", person.disposition, moods))


def _scenes(content: Content, facts: Facts) -> Iterator[str]:
    if not any(fight.likely for fight in facts.fights.values()):
        yield "One fight must be `likely`."
    if sum(piece.finale for piece in facts.set_pieces.values()) != 1:
        yield "One set piece must be the `finale`."
    if not facts.chases and not facts.intrigues:
        yield "It needs a chase or an intrigue."
    if sum(not one.spells for place in facts.places.values() for one in place.magick) < 2:
        yield "Two places need `magick` that any caster can use."
    pointed = {key for place in facts.places.values() for key in place.leads}
    pointed |= {slot[1:] for slot in slots_in(facts.model_dump(include={"clock"}))}
    yield from (
        f'No place or step of the clock leads to "{k}".' for k in facts.scenes if k not in pointed
    )
    for key, fight in facts.fights.items():
        if fight.features.keys() != fight.ground.features.keys():
            yield f'The fight "{key}" must say what each feature of its ground does, and no other.'
    for key, chase in facts.chases.items():
        if not all(hazard.test for hazard in chase.hazards):
            yield f'Every hazard of "{key}" needs a test.'
        if chase.mount and content.rules.mounts[chase.mount].shared and not chase.vehicle:
            yield f'"{key}" must say what they all ride on, with `vehicle`.'
    leaders = [fight.leader for fight in facts.fights.values()]
    for group in _foes(facts):
        if _WOUNDS.search(group.gives_up):
            yield f"The {group.foe}'s wounds are in its stat block: keep them out of `gives_up`."
        if content.foes[group.foe].weapons and not group.weapon:
            yield f"The {group.foe} needs a `weapon`, or will be printed with the stock foe's."
        if not group.person and not (group.name and (group.plural or group in leaders)):
            yield f"The {group.foe} needs a `person`, or a `name` and a `plural`."
    for key, intrigue in facts.intrigues.items():
        if bool(intrigue.swayed) != bool(intrigue.stung):
            yield f'"{key}" needs both `swayed` and `stung`, or neither.'
    for key, piece in facts.set_pieces.items():
        yield from set_piece_faults(content, key, piece)


def minutes(facts: Facts, short: bool = False) -> int:
    """If a table plays every part. A journey's places count by its longest timely route."""
    parts: list[tuple[str, Place | Scene]] = [*facts.places.items()]
    parts += [(one.at, one) for one in facts.scenes.values()]
    paths = [tuple(facts.places)]
    if facts.journey:
        allowed = facts.journey.allowed
        paths = [route.places for route in journey.routes(facts) if route.length <= allowed]
    totals = [
        sum(part.minutes for at, part in parts if at in path and not (short and part.optional))
        for path in paths
    ]
    return (min if short else max)(totals, default=0)


def _length(facts: Facts) -> Iterator[str]:
    if minutes(facts) not in _WHOLE_EVENING:
        yield f"Its parts take {minutes(facts)} minutes, and should take three to four hours."
    if minutes(facts, short=True) not in _SHORT_GAME:
        short = minutes(facts, short=True)
        yield f"Without its optional parts it takes {short} minutes, and not about 120."


def loose_ends(shape: Shape, facts: Facts) -> Iterator[str]:
    """Whatever names something that is not there. The other checks would trip over these."""
    if [name for name in SHAPES if getattr(facts, name)] != [shape]:
        yield f"A {shape} needs the key `{shape}`, and no other shape's."
        return
    yield from _slots(facts)
    yield from _names(facts)


def facts_faults(content: Content, shape: Shape, facts: Facts) -> Iterator[str]:
    yield from loose_ends(shape, facts)
    if not getattr(facts, shape) or any(_names(facts)):
        return
    yield from _prose(facts)
    try:
        map_spec(facts)
    except ValidationError as error:
        yield str(validation_faults(error, "The map"))
    yield from _SHAPE_FAULTS[shape](content, facts)
    yield from _clues(facts)
    yield from _reach(facts)
    yield from _moments(content, facts)
    yield from _tests(content, facts)
    yield from _scenes(content, facts)
    yield from _length(facts)


def by_truth(found: Mapping[str, Iterable[str]]) -> list[str]:
    """Each fault once. One that only some truths have says which."""
    truths: dict[str, list[str]] = {}
    for truth, faults in found.items():
        for fault in dict.fromkeys(faults):
            truths.setdefault(fault, []).append(truth)
    return [
        fault if len(names) == len(found) else f"If {' or '.join(names)}: {fault}"
        for fault, names in truths.items()
    ]


def plot_faults(content: Content, plot: Plot) -> list[str]:
    return by_truth({t: facts_faults(content, plot.shape, one) for t, one in plot.truths.items()})
