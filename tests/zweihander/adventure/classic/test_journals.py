import re

import pytest
from making import one
from paper import html_text
from table import Table, actor

from zhprint.api import ScriptedDice
from zhprint.render.document import Style
from zhprint.render.html import render_html
from zhprint.render.zweihander.classic.journal import journal_document
from zhprint.zweihander.adventure.classic.aftermath import margin
from zhprint.zweihander.adventure.classic.contests import fight_duel
from zhprint.zweihander.adventure.classic.entries import Duel
from zhprint.zweihander.adventure.classic.journal import Journal, Progress, make_journal
from zhprint.zweihander.adventure.classic.playing import Game
from zhprint.zweihander.adventure.classic.readers import RandomReader
from zhprint.zweihander.adventure.classic.story import Teller, compose
from zhprint.zweihander.content.foes import Guise
from zhprint.zweihander.simulation.foes import FoeGroup, group_text


def quick(content, seed="q", hero=None, **options):
    return make_journal(content, str(seed), hero or one(seed), trials=10, **options)


def test_a_heros_name_is_never_retold_or_read_as_a_slot(content):
    hero = one(name="You{omen} Your", profession="Apothecary")
    tell = Teller(content, compose(content, "x", [hero]), hero)
    assert tell.as_diary("You are {name}, a {profession}.") == "I am You{omen}, an apothecary."


def test_a_book_with_a_dead_end_is_refused(content):
    data = quick(content).model_dump(mode="json")
    next(entry for entry in data["entries"] if entry["kind"] == "turn")["ways"] = []
    with pytest.raises(ValueError, match="No ending can be reached"):
        Journal.model_validate(data)


def at(content, journal, entry, *faces, way=0, **state):
    """One entry, played with scripted dice."""
    reader = RandomReader(None)
    reader.choose = lambda game, entry, ways: ways[way]
    progress = Progress(number=entry.number, **state)
    game = Game(content, journal.model_copy(update={"progress": progress}), reader, margin=margin)
    game.step(ScriptedDice(*faces))
    return game


def test_the_printed_numbers_are_the_ones_that_the_engine_rolls_at(content):
    journal = quick(content, hero=one(profession="Scribe", trait="Seventh Sense", drawback="none"))
    html = render_html(journal_document(content, journal), Style())
    checked = 0
    for entry in journal.entries:
        page = html_text(html.split(f'id="entry-{entry.number}"')[1].split("</section>")[0])
        printed_rolls = re.findall(r"roll (\d+)[†↑]?(?: \((\d+)\))? or under", page)
        open_ways = [way for way in entry.ways if way.unless == ""]
        for place, (high, low) in zip(
            [n for n, w in enumerate(open_ways) if w.skill], printed_rolls, strict=True
        ):
            for peril, number in ((0, high), (2, low or high)):
                game = at(
                    content,
                    journal,
                    entry,
                    1,
                    way=place,
                    peril=peril,
                    words=[journal.adventure.proof],
                )
                assert f" {number}: rolled 01" in game.leaves[0].dice[0]
                assert game.number == open_ways[place].to
                checked += 1
    assert checked > 25


def test_the_last_wedge_and_death_override_the_way_on(content):
    journal = quick(content)
    find = next(entry for entry in journal.entries if entry.kind == "find" and entry.tick)
    assert at(content, journal, find).number == journal.only("crossroads").number
    assert at(content, journal, find, clock=journal.clock - 1).number == journal.only("late").number
    fall = next(entry for entry in journal.entries if entry.costs == ("hurt",))
    assert at(content, journal, fall, 10, 10, damage=4).number == journal.only("death").number
    saved = at(content, journal, fall, 10, 10, damage=4, fate=1)
    assert (saved.number, saved.hero.fate, saved.hero.damage) == (fall.ways[0].to, 0, 4)


def test_help_against_a_foe_with_one_box_is_a_free_blow():
    duel = Duel(foe="Deserter", name="the sentry", breaks_at=1)
    # 21 hits, and 5 on the Fury Die with Combat Bonus 5 passes the threshold. Nothing is Parried.
    table = Table(21, 5)
    assert fight_duel(table, actor(weapons=["Mortuary Sword"]), duel, aided=True) and table.spent


def test_a_foe_fights_with_the_weapon_that_its_plot_names(content):
    usual = FoeGroup(foe="Deserter").stats(content)
    guise = Guise(name="the ferryman", weapon="Boathook")
    armed = FoeGroup(foe="Deserter", guise=guise).stats(content)
    assert [grip.weapon.name for grip in armed.melee] == ["Boathook"] and not armed.ranged
    assert armed.melee[0].weapon.qualities == usual.melee[0].weapon.qualities
    assert group_text(content, FoeGroup(foe="Deserter", guise=guise)) == "the ferryman"
