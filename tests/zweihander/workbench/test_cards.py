import pytest
from markupsafe import Markup

from zhprint.core.dice import Dice
from zhprint.render.zweihander.workbench.card_fitting import LARGE, POKER, Card, fitted
from zhprint.render.zweihander.workbench.cards import cards_of
from zhprint.zweihander.advancement.veterans import make_one
from zhprint.zweihander.character.party import Options

QUICK = ("--format", "html,json")


def test_every_spell_fits_one_card(content):
    mage = make_one(content, Dice("mage"), Options(), [("profession", "Archmage")], ())
    mage = mage.model_copy(
        update={"spells": tuple(content.spells.names), "rituals": tuple(content.rituals.names)}
    )
    cards = cards_of(content, mage, frozenset())
    assert {*content.spells.names, *content.rituals.names} <= {card.name for card in cards}
    assert [card.name for card in cards if len(fitted(card, POKER)) > 1] == []


@pytest.mark.parametrize("face", [POKER, LARGE])
def test_a_long_text_runs_on_and_loses_nothing(face):
    text = " ".join(f"word{n}" for n in range(300))
    cards = fitted(Card("Long", "Talent", [Markup("First."), Markup(text)]), face)
    assert len(cards) > 2
    assert " ".join(part for card in cards for part in card.paragraphs) == f"First. {text}"


def test_an_injury_shows_its_owners_numbers(zhprint):
    made = zhprint("character", "--seed", "a", "--set", "injuries=Twisted Ankle", *QUICK)
    run = zhprint("cards", made.file(".json"), *QUICK)
    movement = made.save["characters"][0]["derived"]["movement"]
    assert f"Movement <b>{movement} yd</b>, not {movement + 3} yd." in run.html
    assert "Black Eye" not in run.html
    assert (
        "Black Eye"
        in zhprint("cards", made.file(".json"), "--injuries", "--out", "all", *QUICK).html
    )
    again = zhprint("render", run.file(".json"), "--out", "again", *QUICK)
    assert (again.html, again.save) == (run.html, run.save)


def test_cards_need_a_few_characters(zhprint):
    crowd = zhprint("character", "--count", 13, "--format", "json").file(".json")
    assert "--who" in zhprint("cards", crowd, *QUICK).err
    assert len(zhprint("cards", crowd, "--who", 13, *QUICK).save["characters"]) == 1
    market = zhprint("market", "--format", "json").file(".json")
    assert "holds no characters" in zhprint("cards", market, *QUICK).err
