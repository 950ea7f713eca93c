"""The built-in books, over many heroes. docs/solo.md has the figures from a longer run."""

import random
import re
from functools import cache

import pytest
from books import bound
from making import rolled

from zhprint.gamebook.graph import explore
from zhprint.gamebook.telling import retold
from zhprint.render.document import Style
from zhprint.render.html import render_html
from zhprint.render.zweihander.book import book_document
from zhprint.zweihander.adventure.solo.checks import book_faults
from zhprint.zweihander.adventure.solo.figures import Figures
from zhprint.zweihander.adventure.solo.memory import Acquaintance, Memory, Thing
from zhprint.zweihander.content.adventures.shapes import SHAPES
from zhprint.zweihander.content.library import built_in_content

pytestmark = pytest.mark.xdist_group("books")

NAMES = built_in_content().books.names
SOMEONE = Acquaintance(name="Ansa Friend", short="Ansa", was="the ferrywoman")
SIXTH = Memory(
    ally=SOMEONE,
    enemy=SOMEONE,
    things=(Thing(name="the whistle", skills=("Awareness",)),),
    book=6,
    doom_is_near=True,
    last_ending="bitter",
)


@cache
def books_of(name):
    written = built_in_content().books[name]
    truths, heroes = list(written.truths), rolled(name, 18).characters
    return [
        bound(hero, written, truths[n % len(truths)], seed=f"{name} {n}")
        for n, hero in enumerate(heroes)
    ]


def test_every_plot_has_a_book_for_each_of_its_truths(content):
    told = {book.name: {*book.truths} for book in content.books}
    assert told == {plot.name: {*plot.truths} for plot in content.adventures}


@pytest.mark.parametrize("name", NAMES)
def test_it_has_no_faults_and_binds_in_a_campaign(content, name):
    written = content.books[name]
    assert book_faults(content, written) == []
    for truth in written.truths:
        book = bound(books_of(name)[0].hero, written, truth, SIXTH)
        asked = {word for e in book.entries for w in e.ways for word in (w.needs, *w.helped_by)}
        assert {"ALLY", "ENEMY"} <= asked
        assert not re.search(r"\{\w[\w.]*\}", "".join(e.model_dump_json() for e in book.entries))


@pytest.mark.parametrize("shape", SHAPES)
def test_each_shape_plays_as_the_manual_says(content, shape):
    figures, games = Figures(), []
    for name in (name for name in NAMES if content.adventures[name].shape == shape):
        for book in books_of(name):
            games += figures.add(content, book, 8)
    best, survived = figures.careful["triumph"], figures.games - figures.careful["death"]
    assert figures.idle < 0.4 * figures.tests and min(figures.own) >= 6
    assert 0.35 <= best / figures.games <= 0.6 and best >= 1.5 * figures.highest["triumph"]
    assert 0.15 <= figures.ran_out / figures.games <= 0.35
    assert 0.75 <= survived / figures.games <= 0.95
    assert sum(figures.read) / figures.games >= 30
    diaries = (p for g in games[::8] for row in retold(g.book.entry, g.leaves) for p in row)
    unspoken = re.sub("“[^”]*”", "", "\n".join(diaries))
    slip = r".{20}\b(?:(?:at|to|of|on|with|from|past) I[.,]|I (?:are|is)\b|me am\b).{0,9}"
    assert re.findall(slip, unspoken) == []


@pytest.mark.parametrize("name", NAMES)
def test_no_secret_is_printed_beside_an_entry_that_comes_before_it(content, name):
    for book in books_of(name)[:3]:
        passages = content.books[name].truths[book.adventure.truth].passages
        secrets = [e for e in book.entries if e.ending or passages[e.key].reveals]
        for entry in book.entries:
            ahead = explore(entry.number, lambda n, book=book: book.entry[n].exits).keys()
            beside = {e.number for e in secrets if e.section == entry.section and e is not entry}
            assert not beside & ahead


def dice(formula, extra, chance):
    count, faces, plus = map(int, re.match(r"(\d+)d(\d+)\+?(\d*)", formula + "+0").groups("0"))
    total = plus
    for sides in [faces] * count + [6] * extra:
        total += (face := chance.randint(1, sides))
        while sides == face == 6:
            total += (face := chance.randint(1, 6))
    return total


def fought_by_hand(block, bands, chance):
    """From nothing but the printed rules, the fight's box and the sheet's Damage bands."""
    wounded_by = [int(n) for n in re.findall(r"\d+", re.search(r"Wounded by(.*?)Its", block)[1])]
    its_damage = re.search(r"Its damage (\S+)\.", block)[1]
    do, damage, avoid = re.search(r"Damage Avoid .*? (\d+) (\d+d\S+) (\d+) ", block).groups()
    boxes = steps = 0
    if opening := re.search(r"one free attack: .*? (\d+) , damage (\S+)\.", block):
        if chance.randint(1, 100) <= int(opening[1]):
            dealt = dice(opening[2], 0, chance)
            boxes += sum(dealt >= n for n in wounded_by)
    while boxes < len(wounded_by):
        move = chance.randint(1, 6)
        if chance.randint(1, 100) <= int(do):
            dealt = dice(damage, move <= 2, chance)
            boxes += sum(dealt >= n for n in wounded_by)
        if boxes < len(wounded_by) and move != 6 and chance.randint(1, 100) > int(avoid):
            taken = dice(its_damage, move <= 2, chance)
            steps += 5 if taken >= bands[-1] else sum(taken >= n for n in bands)
            if steps > 4:
                return False
    return True


def words_of(html):
    return " ".join(re.sub(r"<[^>]+>", " ", html).split())


@pytest.mark.parametrize("name", NAMES)
def test_a_fight_played_from_the_page_has_the_printed_odds(content, name):
    chance = random.Random(name)
    for book in books_of(name)[:2]:
        html = render_html(book_document(content, book), Style())
        sheet = words_of(html.split('id="wounds"')[1].split('class="steps"')[0])
        bands = [int(low) for low in re.findall(r"(\d+)[–+]", sheet)]
        blocks = [words_of(one.split("</section>")[0]) for one in html.split('framed fight">')[1:]]
        assert blocks and len(bands) == 4
        for block in blocks:
            wins = sum(fought_by_hand(block, bands, chance) for _ in range(1500)) / 15
            assert abs(wins - int(re.search(r"about (\d+) times", block)[1])) <= 7
