"""The built-in books, over many heroes. docs/solo.md has the figures from a longer run."""

import random
import re
from collections import Counter
from functools import cache

import pytest
from books import bound, passage
from making import rolled

from zhprint.gamebook.graph import explore
from zhprint.gamebook.telling import retold
from zhprint.render.document import Style
from zhprint.render.html import render_html
from zhprint.render.zweihander.book import book_document
from zhprint.zweihander.adventure.solo.book import Outcome, Standing
from zhprint.zweihander.adventure.solo.checks import book_faults
from zhprint.zweihander.adventure.solo.diary import diary_rows
from zhprint.zweihander.adventure.solo.figures import Figures, own_kinds
from zhprint.zweihander.adventure.solo.memory import Acquaintance, Memory, Thing
from zhprint.zweihander.adventure.solo.odds import fight_odds
from zhprint.zweihander.adventure.solo.wording import road_text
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


def faces_in(text):
    low, _, high = text.partition("–")
    return range(int(low), int(high or low) + 1)


def foe_by_hand(block, chance):
    """What it does in a round, counted from 0, with so many of its boxes ticked."""
    lines = re.findall(r" (\d(?:–\d)?) [A-Z“].*? (Commits|Fights|Falters)\.", block)
    usual = {face: move.lower() for faces, move in lines for face in faces_in(faces)}
    cycle = re.search(r"Do not roll for the foe: it (.*?), over and over", block)
    first = re.search(r"The foe ((?:\w+, then )+\w+)\. Roll for it only from", block)
    order = (cycle or first)[1].split(", then ") if cycle or first else []
    turn = re.search(r"Once (a|\d) box(?: is|es are) ticked, the foe (.*?)\.", block)
    changes = re.findall(r"(\w+) on ([\d–]+)", turn[2]) if turn else []
    hurt = {face: move for move, faces in changes for face in faces_in(faces)}

    def move(past, boxes):
        if cycle or past < len(order):
            return order[past % len(order)]
        changed = turn and boxes >= int(turn[1].replace("a", "1"))
        return (hurt if changed else usual)[chance.randint(1, 6)]

    return move


def fought_by_hand(block, bands, chance, times):
    """From nothing but the printed rules, the fight's box and the sheet's Damage bands."""
    wounded_by = [int(n) for n in re.findall(r"\d+", re.search(r"Wounded by(.*?)Its", block)[1])]
    its_damage = re.search(r"Its damage (\S+)\.", block)[1]
    do, damage, avoid = re.search(r"Damage Avoid .*? (\d+) (\d+d\S+) (\d+) ", block).groups()
    opening = re.search(r"one free attack: .*? (\d+) , damage (\S+)\.", block)
    flinches = "If your attack ticks a box, the foe does not strike that round." in block
    overreaches = "If the foe commits and you Avoid the blow, tick one of its boxes." in block
    move_in = foe_by_hand(block, chance)

    def attack(number, formula, extra):
        dealt = dice(formula, extra, chance) if chance.randint(1, 100) <= int(number) else 0
        return sum(dealt >= n for n in wounded_by)

    def wins():
        boxes, steps, past = attack(*opening.groups(), 0) if opening else 0, 0, 0
        while boxes < len(wounded_by):
            move, past = move_in(past, boxes), past + 1
            boxes += (ticked := attack(do, damage, move == "commits"))
            if boxes >= len(wounded_by) or move == "falters" or (flinches and ticked):
                continue
            if chance.randint(1, 100) <= int(avoid):
                boxes += overreaches and move == "commits"
                continue
            taken = dice(its_damage, move == "commits", chance)
            steps += 5 if taken >= bands[-1] else sum(taken >= n for n in bands)
            if steps > 4:
                return False
        return True

    return 100 * sum(wins() for _ in range(times)) / times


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
            wins = fought_by_hand(block, bands, chance, 1500)
            assert abs(wins - int(re.search(r"about (\d+) times", block)[1])) <= 7


@pytest.mark.parametrize("name", NAMES)
def test_every_hero_has_every_kind_of_own_way(name):
    kinds = {"profession", "talent", "skill", "ancestry", "thing carried", "coin"}
    for book in books_of(name):
        assert own_kinds(book.entries) == kinds, book.hero.name


def test_every_talent_belongs_to_one_knack(content):
    talents = [talent for some in content.book_rules.knacks.values() for talent in some]
    assert sorted(talents) == sorted(content.talents.names)


@pytest.mark.parametrize("name", NAMES)
def test_its_foes_differ_and_its_people_come_back_in_their_own_way(content, name):
    for telling in content.books[name].truths.values():
        fights = [one.fight for one in telling.passages.values() if one.fight]
        assert all(fight.habit and fight.tell for fight in fights)
        assert len({fight.habit for fight in fights}) >= max(3, len(fights) - 1)
        assert all(one.again for one in (*telling.legacy.allies, *telling.legacy.enemies))


def test_no_stance_is_best_in_every_fight(content):
    """Of the three, the best against a foe that commits, with the plain attack for the rest."""
    best = Counter()
    for book in (book for name in NAMES for book in books_of(name)[:3]):
        for fight in (entry.fight for entry in book.entries if entry.fight):
            stances = [one for one in fight.tactics[1:] if one.kind in ("press", "guard")]
            odds = {
                one.kind: fight_odds(content, fight, book.sheet.thresholds, {"commits": one})
                for one in (fight.tactics[0], *stances)
            }
            best[max(odds, key=odds.get)] += 1
    assert all(best[kind] >= 0.1 * best.total() for kind in ("attack", "press", "guard"))


@pytest.mark.parametrize("name", NAMES)
def test_one_box_is_never_called_by_a_plural(content, name):
    words = words_of(render_html(book_document(content, books_of(name)[0]), Style()))
    assert re.findall(r"\b1 (?:Days|Hours|Households|Losses)", words) == []


@pytest.mark.parametrize("name", NAMES)
def test_pressing_always_has_a_price(name):
    for fight in (e.fight for book in books_of(name) for e in book.entries if e.fight):
        plain, *others = fight.tactics
        assert all(one.avoid <= plain.avoid - 5 for one in others if one.kind == "press")


@pytest.mark.parametrize("name", NAMES)
def test_no_peril_is_paid_for_just_one_dose_against_it(content, name):
    for telling in content.books[name].truths.values():
        for one in telling.passages.values():
            assert (one.costs, one.gains) != (("strain",), ("salts",))


def test_a_traveller_is_told_what_the_rest_of_the_road_must_take():
    """From the signpost the carrier says four days, and from the last halt the book says two."""
    book = books_of("Seventy Head, Various")[0]
    assert road_text(book, passage(book, "signpost")).endswith("at least 4 Days.")
    assert road_text(book, passage(book, "halt")).endswith("at least 2 Days.")


def test_a_siege_on_paper_is_told_day_by_day_and_scene_by_scene():
    book = books_of("The Water Gate")[0]
    ending = next(entry.number for entry in book.entries if entry.kind == "triumph")
    standing = Standing(ending=ending, words=("COLOURS", "PADDLES", "MOUTHS", "WEDGED"))
    outcome = Outcome(
        survived=True, ending="triumph", path=(), standing=standing, character=book.hero
    )
    rows = diary_rows(book.model_copy(update={"outcome": outcome}))
    keys = [book.entry[row.number].key for row in rows]
    story = ["day_one", "colours", "day_two", "mouths", "day_three", "wedged", "warrant"]
    assert [key for key in keys if key in story] == story
    assert "ninth colours" in " ".join(keys) and "bomb paddles" in " ".join(keys)
