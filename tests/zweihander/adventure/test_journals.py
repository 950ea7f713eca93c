import io
import re
from itertools import combinations, pairwise

import pytest
from making import one, rolled
from measure_journals import figures, measure
from paper import html_text, links, page_texts, printed, type_faults
from pypdf import PdfReader
from table import Table, actor

from zhprint.api import ScriptedDice
from zhprint.gamebook.person import first_person, second_person
from zhprint.maps import sketch
from zhprint.render.document import Style
from zhprint.render.html import render_html
from zhprint.render.pdf.booklet import booklet_order
from zhprint.render.zweihander.journal import adventure_map, journal_document
from zhprint.zweihander.adventure.aftermath import margin, played
from zhprint.zweihander.adventure.contests import fight_duel
from zhprint.zweihander.adventure.entries import Duel
from zhprint.zweihander.adventure.journal import Journal, Progress, make_journal
from zhprint.zweihander.adventure.playing import Game
from zhprint.zweihander.adventure.readers import RandomReader
from zhprint.zweihander.adventure.story import Teller, compose
from zhprint.zweihander.character.party import Options
from zhprint.zweihander.content.foes import Guise
from zhprint.zweihander.simulation.foes import FoeGroup, group_text

JSON = ("--format", "json")
shared = pytest.mark.xdist_group("journals")


@pytest.fixture(scope="module")
def results():
    # Matching each foe to its hero is most of the time. A rougher match must meet the rates too.
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("zhprint.zweihander.adventure.contests._TRIALS_TO_CHOOSE", 6)
        return [measure(number, times=4, trials=6) for number in range(204)]


def quick(content, seed="q", hero=None, **options):
    return make_journal(content, str(seed), hero or one(seed), trials=10, **options)


def reachable(entries, start, without=()):
    seen, waiting = set(), [start]
    while waiting:
        if (number := waiting.pop()) not in seen and number not in without:
            seen.add(number)
            waiting += entries[number].exits
    return seen


def test_there_are_enough_plots_and_scenes_of_every_kind(content):
    scenes = [scene for plot in content.plots for scene in plot.scenes]
    assert len(content.plots) >= 8 and len(scenes) >= 90
    assert len({scene.text for scene in scenes}) == len(scenes)
    for plot in content.plots:
        approaches = [approach for scene in plot.scenes for approach in scene.approaches]
        assert len(plot.truths) > 1 and set(plot.hooks) == set(content.archetypes.names)
        assert all(
            any(getattr(a, kind) for a in approaches)
            for kind in ("test", "talk", "fight", "chase", "spells")
        )
        for a in approaches:
            assert all(name in content.skills for name in (a.test, a.talk) if name)
            assert all(name in content.foes for name in (a.fight, a.chase) if name)
            assert (
                all(name in content.spells for name in a.spells)
                and a.difficulty in content.rules.difficulties
            )
        assert content.solo.stain not in plot.model_dump_json()


@shared
def test_the_rates_hold_over_hundreds_of_journals(results):
    got = figures(results)
    assert 50 <= got["entries"][0] <= got["entries"][1] <= 80
    assert 0.70 <= got["survive"] <= 0.95
    assert (
        len(got["survive by archetype"]) == 6 and min(got["survive by archetype"].values()) >= 0.65
    )
    assert got["median path"] >= 20
    best, by_luck = got["sensible endings"]["triumph"], got["random endings"]["triumph"]
    assert 0.30 <= best <= 0.60 and 1.7 <= best / by_luck <= 2.8
    assert got["shared sentences"] < 0.25 and got["shared with the same plot"] < 0.60


@shared
def test_every_graph_is_sound(content, results):
    assert len({(j.adventure.plot, j.adventure.culprit) for j, _, _ in results}) == sum(
        len(p.truths) for p in content.plots
    )
    for journal, _, _ in results:
        entries = journal.entry
        endings = {entry.number for entry in journal.entries if entry.ending}
        assert sorted(entries) == list(range(1, len(entries) + 1)) and len(endings) == 4
        assert reachable(entries, journal.start) == set(entries)
        assert all(reachable(entries, number) & endings for number in entries)
        assert all(bool(entry.exits) != entry.ending for entry in journal.entries)


@shared
def test_no_clue_hangs_on_a_roll(results):
    for journal, _, _ in results:
        for entry in journal.entries:
            if entry.kind in ("first", "suspect"):
                outcomes = {
                    n
                    for way in entry.ways
                    for n in (way.to, way.fails_to)
                    if n and n != entry.number
                }
                (find,) = {journal.entry[n].ways[0].to for n in outcomes}
                assert journal.entry[find].kind == "find"


@shared
def test_nobody_is_mentioned_before_every_path_has_met_them(results):
    for journal, _, _ in results:
        opening, briefing = journal.entry[1], journal.only("briefing")
        assert reachable(journal.entry, 1, without=[briefing.number]) == {1}
        for figure in journal.adventure.cast.values():
            assert figure.name in opening.text + briefing.text
            given = figure.name.split()[0]
            assert not re.search(rf"\b{given}\b", opening.text) or figure.name in opening.text


@shared
def test_the_prose_is_filled_and_the_diary_is_in_the_first_person(results):
    for journal, _, _ in results:
        for entry in journal.entries:
            parts = [entry, *entry.ways, *entry.echoes]
            for text in (entry.prompt, *(t for part in parts for t in (part.text, part.diary))):
                assert not re.search(r"[{}]|\b[Tt]he the\b|\b[Aa]n? an?\b|(^|[.!?] )the ", text), (
                    text
                )
            for part in parts:
                narration = re.sub("“[^”]*”", "", part.diary)
                assert not re.search(
                    r"\b[Yy]our?\b|\bI (are|were)\b|\b(to|at|with|of|from) I\b", narration
                ), part.diary


@shared
def test_the_story_hooks_into_the_character(content, results):
    for journal, _, _ in results:
        hero = journal.hero
        text = " ".join(entry.text + entry.prompt for entry in journal.entries).lower()
        omen = next(
            d.omen
            for table in content.doomings.values()
            for d in table.each()
            if d.text == hero.dooming
        )
        assert all(
            hook.lower() in text
            for hook in (omen, hero.order_alignment, hero.chaos_alignment, hero.iconic_trapping)
        )
        assert (
            journal.adventure.hooks[0]
            in content.plots[journal.adventure.plot].hooks[hero.archetype]
        )


def test_retelling():
    text = "You are late. She hands {you} your key, and you slip and {are} seen. “You owe {you}.”"
    assert (
        first_person(text)
        == "I am late. She hands me my key, and I slip and am seen. “You owe you.”"
    )
    assert second_person("It sees {you}; {miller} waits.") == "It sees you; {miller} waits."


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


@shared
def test_a_played_journal_follows_its_exits_and_the_character_grows(content, results):
    seen = set()
    for book, _, _ in results[:40]:
        journal = played(content, book, Options())
        outcome, before = journal.outcome, journal.hero
        path, after = outcome.path, outcome.character
        assert path[0] == 1 and journal.entry[path[-1]].ending
        assert all(b in journal.entry[a].exits for a, b in pairwise(path))
        assert after.slain == (not outcome.survived)
        seen.add(outcome.ending)
        if outcome.survived:
            earned = {"triumph": 200, "bitter": 150, "ruin": 100}[outcome.ending]
            assert (
                100 * (len(after.advances) - len(before.advances)) + after.reward_points == earned
            )
            assert after.order_ranks + after.chaos_ranks >= 1
            assert set(after.injuries) == {name for _, name in journal.progress.injuries}
    assert seen >= {"triumph", "bitter"}


def test_the_character_carries_on_to_the_next_journal(zhprint):
    first = next(
        run
        for seed in range(9)
        if (run := zhprint("journal", "--played", "--seed", seed, *JSON)).save["outcome"][
            "survived"
        ]
    )
    assert {"number", "text", "exits", "ending"} <= set(first.save["entries"][0]) and first.save[
        "start"
    ] == 1
    for source in (first.file("-character.json"), first.file(".json")):
        hero = zhprint("journal", "--character", source, *JSON).save["characters"][0]
        assert (
            hero["advances"] == first.save["outcome"]["character"]["advances"]
            and len(hero["advances"]) > 10
        )
    assert zhprint("render", first.file("-character.json"), "--format", "html").code == 0


def test_an_injury_shows_on_the_next_sheet(content):
    from making import built
    from paper import sheet_text

    text = sheet_text(content, built(injuries=["Twisted Ankle"], fate_change=-1))
    assert "3 yd Movement" in text and "Twisted Ankle Injury." in text and "Fate Points: 0" in text


@pytest.mark.parametrize("command", [("journal", "--character"), ("play",)])
def test_a_save_that_will_not_do_is_refused_and_left_alone(zhprint, tmp_path, command):
    party = zhprint("party", "--seed", "p", *JSON).file(".json").read_text(encoding="utf-8")
    single = zhprint("character", "--seed", "p", *JSON).file(".json").read_text(encoding="utf-8")
    for text, message in [
        (party, "needs one character"),
        (single.replace('"slain": false', '"slain": true'), "is dead"),
        (single[:900], "not valid JSON"),
    ]:
        (tmp_path / "save.json").write_text(text, encoding="utf-8")
        run = zhprint(*command, "save.json")
        assert run.code == 2 and message in run.err
        assert (tmp_path / "save.json").read_text(encoding="utf-8") == text


@pytest.mark.parametrize(("paper", "size"), [("a4", (421, 595)), ("letter", (396, 612))])
def test_the_journal_prints_at_half_size_with_links_and_one_page_aids(content, paper, size):
    journal = quick(content, paper, one(profession="Preacher"))
    document, style = journal_document(content, journal), Style(paper)
    data = printed(document, style).data
    pages = page_texts(data)
    assert type_faults(data) == set()
    assert "How to play" in pages[1] and "Words and time" in pages[1] and "Your record" in pages[2]
    assert ["Injuries" in pages[-3], "The oracle" in pages[-2], "Afterwards" in pages[-1]] == [
        True
    ] * 3
    text = " ".join(pages).replace(" ", "")
    assert all(entry.text.replace("\n", "").replace(" ", "") in text for entry in journal.entries)
    boxes = [page.mediabox for page in PdfReader(io.BytesIO(data)).pages]
    assert {(round(box.width), round(box.height)) for box in boxes} == {size}
    opening = [entry.text.replace("\n", "").replace(" ", "")[:40] for entry in journal.entries]
    with_entries = {
        number
        for number, page in enumerate(pages)
        if any(words in page.replace(" ", "") for words in opening)
    }
    assert with_entries and with_entries <= {target for _, target in links(data)}


def test_a_booklet_folds_into_order(zhprint):
    assert booklet_order(7) == [(7, 0), (1, 6), (5, 2), (3, 4)]
    runs = [
        zhprint("journal", "--played", "--booklet", "--seed", "b", "--format", "pdf", "--out", out)
        for out in "12"
    ]
    folded = [run.file("-booklet.pdf").read_bytes() for run in runs]
    pages, sides = page_texts(runs[0].file("b.pdf").read_bytes()), page_texts(folded[0])
    assert folded[0] == folded[1] and len(sides) == -(-len(pages) // 4) * 2
    assert pages[0][:30] in sides[0] and pages[1][:30] in sides[1]


def test_a_blank_journal_has_oracles_dice_and_encounters(zhprint, few_trials):
    run = zhprint("journal", "--blank", "--seed", "b", "--format", "html,json")
    text = html_text(run.file(".html").read_text(encoding="utf-8"))
    assert all(
        heading in text
        for heading in ("The oracle", "Dice, already rolled", "Encounters", "Where, and when")
    )
    assert len(run.save["encounters"]["rows"]) == 6 and "entries" not in run.save
    again = zhprint("render", run.file(".json"), "--format", "html")
    assert again.file(".html").read_bytes() == run.file(".html").read_bytes()


@pytest.mark.thorough
def test_large_print_is_large_throughout(content):
    journal = quick(content)
    for book in (journal, played(content, journal, Options())):
        assert (
            type_faults(printed(journal_document(content, book), Style(large_print=True)).data, 16)
            == set()
        )


def test_maps_join_every_place_and_nothing_crosses_a_label(content):
    for seed in range(40):
        story = compose(content, str(seed), rolled().characters)
        chart = adventure_map(story.with_map(str(seed)))
        labels = [box for *_, box in chart.places]
        assert len(chart.roads) == len(story.places) - 1 and bool(chart.river) == (
            "river" in story.land
        )
        points = [
            tuple(map(float, pair.split()))
            for line in chart.roads + chart.river
            for pair in line[1:].split("L")
        ]
        assert not any(x0 < x < x1 and y0 < y < y1 for x, y in points for x0, y0, x1, y1 in labels)
        assert all(
            a[2] < b[0] or b[2] < a[0] or a[3] < b[1] or b[3] < a[1]
            for a, b in combinations(labels, 2)
        )
        assert all(
            box[0] > 0 and box[2] < sketch.WIDTH and box[3] < sketch.HEIGHT for box in labels
        )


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


def test_every_fight_in_a_plot_names_its_foe_and_who_would_help(content):
    for plot in content.plots:
        for approach in (a for scene in plot.scenes for a in scene.approaches):
            if approach.fight or approach.chase:
                assert approach.to or approach.foe_name, (plot.name, approach.choice)
            if approach.allies:
                assert approach.allies.foe in content.foes and "{allies}" in approach.allies.text
