"""One fight against foes that the GM has named, and any row that has been edited since."""

from collections import Counter
from collections.abc import Sequence

from zhprint.core.dice import Dice
from zhprint.core.text import counted, sentence
from zhprint.core.workers import Mapper, in_turn
from zhprint.zweihander.character.model import Character
from zhprint.zweihander.content.library import Content
from zhprint.zweihander.content.play import TERRAINS, Terrain
from zhprint.zweihander.simulation.danger import danger_at
from zhprint.zweihander.simulation.foes import MOST_FOES, Lineup, groups_text, head_count, merged
from zhprint.zweihander.simulation.matches import Match, measure, play_out
from zhprint.zweihander.simulation.odds import fight_digest, party_digest
from zhprint.zweihander.simulation.spoken import too_many
from zhprint.zweihander.tables.encounters import Encounter, Encounters, Variant, initiative

_NAMED_IN_A_TITLE = 3


def title_of(content: Content, lineup: Lineup) -> str:
    if len(lineup) <= _NAMED_IN_A_TITLE:
        return sentence(groups_text(content, lineup))
    others = counted(head_count(lineup[1:]), "other")
    return sentence(f"{groups_text(content, lineup[:1])} and {others}")


def haunt_of(content: Content, lineup: Lineup, dice: Dice) -> Terrain:
    """Somewhere that the first of them is met, if it is met anywhere."""
    haunts = [t for one in content.encounters if one.foe == lineup[0].foe for t in one.terrains]
    return dice.pick(haunts or TERRAINS[:2])


def neighbours(lineup: Lineup) -> list[Lineup]:
    """With one fewer and one more of the commonest foe, or of the last among equals. There is
    never a second of somebody with a name."""
    place = max(range(len(lineup)), key=lambda n: (not lineup[n].is_somebody, lineup[n].count, n))
    group, found = lineup[place], []
    for count in (group.count - 1,) if group.is_somebody else (group.count - 1, group.count + 1):
        changed = [group.model_copy(update={"count": count})] if count else []
        found.append((*lineup[:place], *changed, *lineup[place + 1 :]))
    return [other for other in found if 1 <= head_count(other) <= MOST_FOES]


def _figures(
    match: Match, lineup: Lineup, others: Sequence[Lineup], dice: Dice, mapper: Mapper
) -> dict[str, object]:
    """The fields of a row that come from playing it."""
    if (total := head_count(lineup)) > MOST_FOES:
        raise too_many(f"this one has {total:,}")
    lineups = [lineup, *others]
    tallies = play_out([measure(match, one, dice.at("odds")) for one in lineups], mapper)
    own, *variants = (
        Variant(foes=one, odds=match.odds(one, tally))
        for one, tally in zip(lineups, tallies, strict=True)
    )
    return {
        "foes": lineup,
        "odds": own.odds,
        "danger": danger_at(match.content.rules, own.odds.anyone_down),
        "variants": tuple(variants),
        "initiative": initiative(match, lineup, dice.at("initiative")),
    }


def named_fight(
    match: Match,
    seed: str,
    lineup: Lineup,
    terrain: Terrain,
    *,
    variants: bool = True,
    mapper: Mapper = in_turn,
) -> Encounters:
    """A table of one row, without its ground."""
    others = neighbours(lineup) if variants else []
    row = Encounter.model_validate(
        _figures(match, lineup, others, Dice(seed, "fight"), mapper)
        | {
            "title": title_of(match.content, lineup),
            "terrain": terrain,
            "distance": match.distance,
            "surprise": match.surprise,
        }
    )
    return Encounters(kind="encounters", seed=seed, characters=match.characters, die=1, rows=(row,))


def foes_were_edited(content: Content, row: Encounter) -> bool:
    """Or how they start. The oldest saves cannot tell."""
    return row.odds.of_fight not in (
        "",
        fight_digest(content, row.foes, row.distance, row.surprise),
    )


def _fits_its_ladder(content: Content, row: Encounter, party_size: int) -> bool:
    rungs = [content.foes.get(name.rstrip("0123456789")) for name, _ in row.initiative]
    listed = Counter(foe.name for foe in rungs if foe)
    return len(rungs) == party_size + head_count(row.foes) and all(
        listed[group.entry(content).name] >= group.count
        for group in row.foes
        if not (group.guise or group.is_somebody)
    )


def was_edited(content: Content, row: Encounter, characters: Sequence[Character]) -> bool:
    """Of a row in a table of its own. In the oldest saves, only its Initiative tells who fought."""
    if not row.odds.of_fight:
        return not _fits_its_ladder(content, row, len(characters))
    return foes_were_edited(content, row) or row.odds.of_party != party_digest(content, characters)


def _sealed(content: Content, row: Encounter, characters: Sequence[Character]) -> Encounter:
    digests = {
        "of_fight": fight_digest(content, row.foes, row.distance, row.surprise),
        "of_party": party_digest(content, characters),
    }
    return row.model_copy(update={"odds": row.odds.model_copy(update=digests)})


def measured_again(content: Content, save: Encounters, row: Encounter, mapper: Mapper) -> Encounter:
    """A row that was edited loses its advice for other parties, which was for other foes."""
    if not was_edited(content, row, save.characters):
        return _sealed(content, row, save.characters)
    match, lineup = Match(content, save.characters, row.distance, row.surprise), merged(row.foes)
    others = neighbours(lineup) if save.map else []
    figures = _figures(match, lineup, others, Dice(save.seed, "fight"), mapper)
    if save.map and foes_were_edited(content, row):
        figures["title"] = title_of(content, lineup)
    return row.model_copy(update=figures | {"one_more": (), "one_fewer": ()})
