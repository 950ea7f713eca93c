import base64
import io

import pytest
from making import built
from paper import html_text, lost_words, page_texts, printed, sheet_text, type_faults
from PIL import Image

from zhprint.convention.handouts import Handout
from zhprint.render.document import Document, Style
from zhprint.render.html import render_part
from zhprint.render.zweihander.roster import roster
from zhprint.render.zweihander.sheet import sheet
from zhprint.render.zweihander.wording import action_rows
from zhprint.zweihander.advancement.veterans import make_characters
from zhprint.zweihander.character.model import Advance
from zhprint.zweihander.character.party import Options, Party
from zhprint.zweihander.character.profile import profile_of
from zhprint.zweihander.character.rule_text import plain_rule_text
from zhprint.zweihander.content.library import built_in_content
from zhprint.zweihander.creation.create import as_party

PAPERS = ["a4", "letter"]


def veterans(seed="test", count=1, **pins):
    content, pairs = built_in_content(), [(field, str(value)) for field, value in pins.items()]
    options, made = make_characters(content, seed, Options(), count, pairs, {}, together=count > 1)
    return as_party(content, "party", seed, options, list(made))


def party_of(pc):
    return Party(kind="party", seed="test", characters=[pc])


def after(*careers, **facts):
    return built(profession=careers[-1], careers=careers, **facts)


def squeezed(text):
    return "".join(text.split())


def pages_of(part, style, **document):
    data = printed(Document("Test", "test", [part], ("sheet",), **document), style).data
    pages = page_texts(data)
    assert not lost_words(part, style, pages)
    return pages, data


def test_every_expert_prints_whole(content):
    for expert in content.experts:
        pc = after("Scribe", expert.name)
        profile, text = profile_of(content, pc), squeezed(sheet_text(content, pc))
        texts = [ability.text for ability in profile.abilities] + [expert.advice]
        texts += [content.talents[name].text.split(" (already")[0] for name in expert.talents]
        for expected in (*texts, expert.trait, expert.drawback, *expert.skills):
            assert squeezed(plain_rule_text(content, expected, profile)) in text, expert.name


def test_every_spell_prints_whole(content):
    pc = after("Astrologer", "Pyromancer", "Archmage", skills=["Incantation"] * 3)
    pc = pc.model_copy(update={"spells": tuple(content.spells.names)})
    profile, text = profile_of(content, pc), squeezed(sheet_text(content, pc))
    assert len(pc.spells) == 204
    for spell in content.spells:
        facts = (spell.name, spell.distance, spell.duration, spell.reagent)
        for expected in (*facts, spell.text, spell.critical_success, spell.critical_failure):
            assert squeezed(plain_rule_text(content, expected, profile)) in text, spell.name


@pytest.mark.parametrize("paper", PAPERS)
def test_a_master_of_a_whole_tradition_has_two_leaves(content, paper):
    def length(tradition):
        return sum(len(s.model_dump_json()) for s in content.spells if s.tradition == tradition)

    wordiest = max(content.traditions.names, key=length)
    spells = [spell.name for spell in content.spells if spell.tradition == wordiest]
    party = veterans(spells=",".join(spells), rp=16000, disorders="The Brimming Cup")
    pc = party.characters[0]
    pages, _ = pages_of(sheet(content, party, pc), Style(paper))
    assert len(pages) == 4
    assert all(f"{pc.name} · character sheet" in page for page in pages)
    assert "In a fight" in pages[0] and "What you can do" in pages[0]
    assert "Litany of Hatred" in pages[1] and "Channel Power" in pages[2]
    assert "Your careers" in pages[3]


@pytest.mark.parametrize(
    ("paper", "points", "length"), [("letter", 3000, 2), ("a4", 12600, 4)], ids=["short", "long"]
)
def test_a_veteran_without_magick_has_whole_leaves(content, paper, points, length):
    careers = "Sellsword, Bravo" + (", Watchman" if length == 4 else "")
    party = veterans(career=careers, rp=points)
    pc = party.characters[0]
    pages, _ = pages_of(sheet(content, party, pc), Style(paper))
    assert len(pages) == length
    assert Handout(content, "sheet", {"pc": pc}, Style(), "test").usual_pages == length


@pytest.mark.thorough
@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("name", built_in_content().experts.names)
def test_every_expert_at_the_end_of_their_careers_has_two_leaves_at_most(content, name, paper):
    party = veterans(name, profession=name, rp=12600, drawback="yes")
    pages, data = pages_of(sheet(content, party, party.characters[0]), Style(paper))
    assert len(pages) in (2, 4)
    assert type_faults(data) == set()


@pytest.mark.thorough
def test_a_veterans_large_print_loses_nothing(content):
    party = veterans(career="Preacher, Druid, High Lector")
    _, data = pages_of(sheet(content, party, party.characters[0]), Style(large_print=True))
    assert type_faults(data, least_pt=16) == set()


@pytest.mark.parametrize("count", [6, 12])
def test_an_advanced_partys_roster_is_one_page(content, count):
    party = veterans("roster", count, rp=12600)
    (page,), _ = pages_of(roster(content, party), Style("letter"))
    for pc in party.characters:
        for name in pc.path:
            assert name in page and content.all_professions[name].drawback in page


def test_a_skill_loses_its_ranks_one_by_one(content):
    skills = ["Stealth"] * 3 + ["Charm"] * 2 + ["Heal"]
    text = sheet_text(content, built(skills=skills))
    assert "Stealth ••• 70 60 50 40 " in text and "Charm •• 60 50 40 " in text
    assert "Heal • 50 40 " in text
    # Backbreaking Labor: no penalty until Ignore 3 Skill Ranks, which then takes them all.
    text = sheet_text(content, built(skills=skills, profession="Laborer"))
    assert "Stealth ••• 70 40 " in text
    assert "Ignore 3 Skill Ranks trained skills drop to the small number" in text


def test_each_principle_has_its_own_cost_and_chance(content):
    fire = {s.principle: s.name for s in content.spells if s.tradition == "Pyromancy"}
    careers = ("Astrologer", "Pyromancer", "Archmage")
    text = sheet_text(content, after(*careers, skills=["Incantation"] * 2, spells=[*fire.values()]))
    # Willpower 40 and two ranks. Channelling stops at Trivial, +30.
    assert "Petty 1 AP · roll 70 · channelled 80 / 90 / 90" in text
    assert "Lesser 2 AP · roll 60 · channelled 70 / 80 / 90" in text
    assert "Greater You cannot cast these yet: they need 3 ranks" in text


def test_a_priest_is_told_the_commandments(content):
    text = sheet_text(content, after("Preacher", "White Wolf"))
    assert "Commandments. ◊ Refuse no challenge." in text


def test_what_was_gained_in_play_is_named(content):
    pc = built(
        disorders=["The Dead Tutor"],
        malignancies=["Antlers"],
        rituals=["Wax Understudy"],
        focuses=["Folklore: Ghosts"],
        languages=["Pig Latin"],
    )
    text = sheet_text(content, pc)
    assert "The Dead Tutor Disorder. ◊" in text and "Antlers Malignancy. ◊" in text
    assert "moulding a doll" in text and "You speak Pig Latin." in text
    assert "Peril takes no ranks from Folklore for Ghosts." in text


def test_the_chart_has_its_tiers_prices_and_its_swaps(content):
    offered = content.professions["Monk"].talents[0]
    swap = Advance(kind="talent", name="Run Amok", tier=2, cost=200, instead_of=offered)
    text = sheet_text(content, after("Scribe", "Monk", advances=[swap], reward_points=50))
    assert "200 Reward Points (RP) spent · each open box costs 200 RP · RP in hand: 50" in text
    assert f"☒ Run Amok in place of {offered}" in text
    assert "Next profession (once this chart is full, for 300 RP)" in text


@pytest.mark.parametrize(
    ("facts", "action", "expected"),
    [
        ({"profession": "Reeve", "brawn": 70}, "Litany of Hatred", "up to 21 of your foes"),
        ({"profession": "Preacher"}, "Inspiring Words", "up to 9 of your allies"),
        ({"profession": "Demagogue"}, "Inspiring Words", "all who hear among your allies"),
        ({"profession": "Charlatan"}, "Dirty Tricks", "Up to 9 foes."),
        ({"profession": "Highwayman"}, "Litany of Hatred", "Intimidate 40 or Charm 40"),
        ({"talents": ["Kidney Shot"]}, "Stunning Blow", "Toughness −10: 2 AP fewer"),
        ({"talents": ["Clinch Fighter"]}, "Chokehold", "Athletics −10: 2d10+ 4 Peril"),
        ({"talents": ["Menacing Demeanor"]}, "Litany of Hatred", "Also 1d10+1 mental Peril."),
        ({"talents": ["Military Formation"]}, "Inspiring Words", "Also +3 Initiative."),
        ({"talents": ["Run Amok"]}, "Charge", "See Run Amok."),
        ({"drawback": "Sanguine Temperament"}, "Take Aim", "2–3 +10 to hit for each AP beyond 1"),
    ],
)
def test_an_action_counts_the_characters_own_abilities(content, facts, action, expected):
    profile = profile_of(content, built(**facts))
    ((_, cost, text),) = action_rows(content, [content.actions[action]], profile)
    assert expected in html_text(f"{cost} {text}")


def test_a_portrait_takes_the_place_of_the_arms(content):
    picture = io.BytesIO()
    Image.new("RGB", (3, 2)).save(picture, "PNG")
    pc = built(portrait="data:image/png;base64," + base64.b64encode(picture.getvalue()).decode())
    seat = {"player": "", "pronouns": "", "pc": pc, "where": "Table 1", "story": None}
    tent = Handout(content, "name tent", seat, Style(), "test").parts()
    for part in (sheet(content, party_of(pc), pc), roster(content, party_of(pc)), *tent):
        html = render_part(part, Style())
        assert f'src="{pc.portrait}"' in html and '<svg class="arms"' not in html
