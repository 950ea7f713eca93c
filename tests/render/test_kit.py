"""A kit on paper."""

import re
from dataclasses import replace

import pytest
from kits import EVERY_TRUTH, FIRST_OF_SHAPE, kit_of, made
from making import rolled
from paper import html_text, links, page_texts, printed, type_faults

from zhprint.render.document import Style
from zhprint.render.html import render_part
from zhprint.render.zweihander.scenario.document import (
    kit_document,
    scenario_parts,
    true_size_document,
)
from zhprint.render.zweihander.scenario.fitting import Fitter, shared_out
from zhprint.zweihander.advancement.veterans import make_characters
from zhprint.zweihander.character.party import Options, Party

pytestmark = pytest.mark.xdist_group("kits")
SHAPES = list(FIRST_OF_SHAPE)


def markup(parts):
    return [str(render_part(part, Style())) for part in parts]


def gist(kit, text):
    """Its longest run of words that no slot or star breaks."""
    return " ".join(max(re.split(r"\{.*?\}|\*", text), key=len).split())


def check_references(pages):
    """Each of `pages` is markup. Returns how many references there are."""
    homes = [
        (name, n) for n, page in enumerate(pages, 1) for name in re.findall(r' id="(.*?)"', page)
    ]
    assert len(dict(homes)) == len(homes)
    found = re.findall(r'href="#(.*?)">(.*?)</a>', "".join(pages))
    for target, words in found:
        assert target in dict(homes)
        if number := re.search(r"p\.&nbsp;(\d+)", words):
            assert int(number[1]) == dict(homes)[target], target
    return len(found)


@pytest.mark.parametrize("shape", SHAPES)
def test_every_link_has_its_target_and_every_slot_is_filled(content, shape):
    parts = kit_document(content, kit_of(shape)).parts
    pages = markup(parts)
    assert check_references(pages) > 50
    ours = [
        html_text(page) for part, page in zip(parts, pages, strict=True) if part.page == "scenario"
    ]
    assert not re.search(r"[{}]|\w\*\w|\bNone\b[,:]", " ".join(ours))
    assert "--tables" not in "".join(pages)


@pytest.mark.parametrize("shape", SHAPES)
def test_nothing_for_players_holds_a_secret(content, shape):
    kit = kit_of(shape)
    parts, facts = kit_document(content, kit).parts, kit.adventure.facts
    first = next(n for n, part in enumerate(parts) if "for the players" in part.label)
    for_gm, theirs = (html_text("".join(markup(some))) for some in (parts[:first], parts[first:]))
    secrets = [facts.what, *facts.conclusions.values(), *(step.text for step in facts.clock.steps)]
    secrets += [person.hides.text for person in facts.people.values()]
    secrets += [one.text for one in facts.endings] + [one.empty for one in facts.tracks]
    for secret in (words for one in secrets if len(words := gist(kit, one)) > 25):
        assert secret in for_gm and secret not in theirs
    hidden = [spot.name for spot in kit.map.places.values() if spot.secret]
    assert not any(name in markup(parts[first : first + 1])[0] for name in hidden)
    assert parts[first].front


@pytest.mark.parametrize("size", [1, 3, 6, 12])
def test_every_character_has_a_moment_of_their_own(content, size):
    characters = rolled("moments", size, "party").characters
    for shape in SHAPES if size == 3 else SHAPES[:1]:
        kit = kit_of(shape).model_copy(update={"characters": characters})
        html = "".join(markup(scenario_parts(content, kit)))
        blocks = re.findall(r"For one player</h3>(.*?)</div>", html, re.DOTALL)
        moments = [html_text(one) for block in blocks for one in block.split("</p>")[:-1]]
        given = [pc.name.split()[0] for pc in characters]
        assert all(any(name in moment for moment in moments) for name in given)
        assert len({re.sub("|".join(given), "", moment) for moment in moments}) == size


def text_of(content, kit):
    return html_text("".join(markup(scenario_parts(content, kit))))


def test_a_set_piece_names_its_required_jobs_and_never_prints_one_chance_twice(content):
    kit = kit_of("mystery")

    def with_odds(helped):
        odds = {"win": 0.5, "win_with_help": helped}
        pieces = {key: one.model_copy(update=odds) for key, one in kit.set_pieces.items()}
        return text_of(content, kit.model_copy(update={"set_pieces": pieces}))

    same, better = with_odds(0.5), with_odds(0.8)
    assert "Best prepared" not in same and "Help adds little" in same
    assert "Best prepared" in better and "Help adds little" not in better
    assert re.search(r"Get round behind the light\W+Required", same)
    assert same.count("Required") == 1


@pytest.mark.parametrize("shape", SHAPES)
def test_no_stock_line_or_wrong_name_is_printed(content, shape):
    kit = kit_of(shape)
    text, names = text_of(content, kit), kit.adventure.spare_names
    assert not any(f"{trait.name}:" in text for trait in content.foe_traits)
    for intrigue in kit.adventure.facts.intrigues.values():
        assert intrigue.swayed and gist(kit, intrigue.swayed) in text
    acts = [cell.success.act for row in content.temperaments.values() for cell in row.values()]
    assert not any(act in text for act in acts)
    for one, hers, his in zip(kit.adventure.facts.walk_ons, names[::2], names[1::2], strict=True):
        assert (hers in text, his in text) == (one.sex != "Male", one.sex != "Female")
    assert "--after oneshot-test.json" in text and "output/" not in text


def test_a_journey_names_its_roads_and_a_heist_offers_its_preparations(content):
    roads = re.findall(
        r"(The Moss lane|The river|The Bank)[\s\d›]+:\s(\d)\sdays",
        text_of(content, kit_of("journey")),
    )
    assert roads == [("The Moss lane", "5"), ("The river", "6"), ("The Bank", "5")]
    kit = kit_of("heist")
    (plan,) = markup(p for p in kit_document(content, kit).parts if "players_record" in p.template)
    for word, offer in kit.adventure.facts.heist.offers.items():
        assert offer in html_text(plan) and word not in plan


def check_on_paper(content, kit, paper):
    document = kit_document(content, kit)
    ours = [part for part in document.parts if part.page == "scenario"]
    count = len(scenario_parts(content, kit))
    flowing = [replace(part, front=False) for part in ours]
    pdf = printed(replace(document, parts=flowing), Style(paper)).data
    texts = page_texts(pdf)
    assert len(texts) == len(ours), "a page has run over"
    assert all(f"for the GM · page {n} " in texts[n - 1] for n in range(1, count + 1))
    leads = links(pdf)
    for number, text in enumerate(texts[:count]):
        named = {int(n) - 1 for n in re.findall(r"\bp\. (\d+)", text)}
        linked = {to for at, to in leads if at == number and to < count}
        assert named - {number} == linked - {number}
    return pdf


def test_each_part_is_one_page_and_its_references_lead_there(content):
    assert type_faults(check_on_paper(content, kit_of("mystery"), "letter")) == set()


@pytest.mark.thorough
@pytest.mark.parametrize(("plot", "truth"), EVERY_TRUTH)
def test_every_plot_keeps_to_its_pages_with_six_veterans(content, veterans, plot, truth):
    kit = made(plot, veterans, truth)
    check_references(markup(kit_document(content, kit).parts))
    for paper in ("a4", "letter"):
        check_on_paper(content, kit, paper)


@pytest.fixture(scope="module")
def veterans(content):
    level, caster = [("tier", "advanced")], {1: [("profession", "Astrologer")]}
    _, some = make_characters(content, "vets", Options(), 6, level, caster, together=True)
    return Party(kind="party", seed="vets", characters=[one.character for one in some])


def test_at_true_size_there_is_each_ground_and_a_token_for_everyone(content):
    kit = kit_of("siege")
    tokens, *grounds = true_size_document(content, kit).parts
    assert len(grounds) == len(kit.fights) + len(kit.set_pieces)
    groups = [group for row in kit.fights.values() for group in row.foes]
    groups += [piece.foes for piece in kit.set_pieces.values() if piece.foes]
    (html,) = markup([tokens])
    assert html.count('class="token foe"') == sum(group.count for group in groups)
    assert html.count('class="token"') == 3 + 2


def test_neighbours_share_as_few_pages_as_hold_them_and_evenly():
    assert shared_out([0.3, 0.3, 0.3, 0.3, 1.2, 0.5]) == [
        range(0, 2),
        range(2, 4),
        range(4, 5),
        range(5, 6),
    ]


def test_columns_lose_nothing_and_keep_a_heading_with_its_text():
    line = "<p>" + "word " * 40 + "</p>"
    flow = f'{line * 3}<h3 class="rubric">Next</h3>{line * 3}'
    assert Fitter(Style()).evened(flow) == (line * 3, f'<h3 class="rubric">Next</h3>{line * 3}')
