"""Changing a saved character on the page."""

import io
import json
import re

from browsing import command_on, mistakes, version_on
from PIL import Image

from zhprint.operations.facts import facts_of
from zhprint.operations.saves import open_save
from zhprint.operations.session import Session


def first(site, party):
    return site.save(party)["characters"][0]


def test_a_field_is_chosen_and_what_else_moved_is_told_and_undone(site, party):
    before = (site.folder / party).read_bytes()
    was = first(site, party)
    ancestry = "Ogre" if was["ancestry"] != "Ogre" else "Elf"
    page = site.edit(party, ancestry=ancestry)
    now = first(site, party)
    assert (now["ancestry"], now["dooming"]) == (ancestry, was["dooming"])
    assert now["ancestral_trait"] != was["ancestral_trait"]
    assert 'name="ancestral_trait" class="moved"' in page.text
    assert ancestry in site.get(f"/sheet/{party}").text
    site.edit(party, do="undo")
    assert (site.folder / party).read_bytes() == before


def test_sending_every_tab_as_it_is_shown_changes_nothing(site, party):
    before = (site.folder / party).read_bytes()
    member = open_save(Session(), site.folder / party).characters[0]
    shown = {field: fact.value for field, fact in facts_of(Session(), member).items()}
    assert mistakes(site.edit(party, **shown)) == {}
    assert (site.folder / party).read_bytes() == before


def test_what_is_kept_outlives_rolling_everything_else(site, party):
    site.edit(party, name="Old Meg")
    for field in ("profession", "attributes", "height_inches", "marks", "drawback"):
        site.edit(party, do=f"keep {field}")
    was = first(site, party)
    assert mistakes(site.edit(party, do="roll-all")) == {}
    now = first(site, party)
    kept = ("name", "profession", "attributes", "height_inches", "marks", "drawback")
    assert {key: now[key] for key in kept} == {key: was[key] for key in kept}
    assert now["name"] == "Old Meg"
    assert now["dooming"] != was["dooming"]


def test_a_player_can_be_named_and_unnamed(site, party):
    site.edit(party, player="Ann")
    assert first(site, party)["player"] == "Ann"
    assert mistakes(site.edit(party, player="")) == {}
    assert first(site, party)["player"] == ""


def test_a_mistake_is_told_beside_its_field_and_what_was_typed_stays(site, party):
    before = site.save(party)
    page = site.edit(party, brawn="lots")
    assert list(mistakes(page)) == ["brawn"]
    assert 'value="lots"' in page.text
    assert site.save(party) == before


def test_a_stale_tab_changes_nothing(site, party):
    stale = version_on(site.get(f"/characters/{party}"))
    site.edit(party, name="First Tab")
    page = site.post(f"/characters/{party}", version=stale, name="Second Tab")
    assert "another tab" in mistakes(page)[""]
    assert first(site, party)["name"] == "First Tab"


def test_the_page_and_the_command_take_turns_on_one_file(site, party, zhprint):
    site.edit(party, name="Old Meg")
    page = site.get(f"/characters/{party}")
    assert command_on(page) == f"zhprint render {site.folder / party} --out {site.folder}"
    again = zhprint("render", site.folder / party, "--set", "1.player=Ann", "--format", "json")
    assert again.save["characters"][0]["name"] == "Old Meg"
    again.file(".json").replace(site.folder / party)
    site.edit(party, do="undo")
    assert first(site, party)["player"] == "Ann"


def test_points_are_awarded_spent_and_refunded(site, party):
    site.edit(party, "tab=career", do="evening", rp="200", everyone="on")
    assert [one["reward_points"] for one in site.save(party)["characters"]] == [200, 200]
    page = site.get(f"/characters/{party}?tab=career")
    offer = page.text.split('value="buy ')[1].split('"')[0]
    site.edit(party, "tab=career", do=f"buy {offer}")
    assert first(site, party)["reward_points"] == 100
    site.edit(party, "tab=career", do=f"refund {offer}")
    assert first(site, party)["reward_points"] == 200


def test_a_full_chart_leads_into_another_profession(site, party):
    site.edit(party, "tab=career", do="evening", rp="3000")
    for _ in range(20):
        page = site.get(f"/characters/{party}?tab=career")
        if "enter=" in page.text:
            break
        site.edit(party, "tab=career", do="buy " + page.text.split('value="buy ')[1].split('"')[0])
    address = page.text.split('class="button" href="')[1].split('"')[0].replace("&amp;", "&")
    profession = site.get(address).text.split('value="enter ')[1].split('"')[0]
    site.edit(party, "tab=career", do=f"enter {profession}")
    assert first(site, party)["careers"][1:] == [profession]


def test_gear_is_paid_for(site, party, content):
    site.edit(party, "tab=gear", coin="50gc")
    site.edit(party, "tab=gear", do="pay", ware="Rapier", count="2")
    now = first(site, party)
    assert now["pennies"] == 50 * 240 - 2 * content.weapons["Rapier"].price
    assert {"name": "Rapier", "quantity": 2} in now["weapons"]
    page = site.edit(party, "tab=gear", do="pay", ware="Full Plate", count="99")
    assert "short" in mistakes(page)["ware"]


def test_members_join_and_leave(site, party):
    site.edit(party, do="join")
    save = site.save(party)
    assert len({one["id"] for one in save["characters"]}) == 3
    assert any(save["characters"][2]["id"] in tie["between"] for tie in save["ties"])
    site.edit(party, "who=1", do="leave")
    assert site.save(party)["characters"] == save["characters"][1:]


def test_a_portrait_is_uploaded(site, party):
    picture = io.BytesIO()
    Image.new("RGB", (40, 40), "red").save(picture, "png")
    site.edit(party, "tab=looks", do="portrait", portrait=(io.BytesIO(picture.getvalue()), "a.png"))
    assert first(site, party)["portrait"].startswith("data:image/jpeg")
    page = site.edit(party, "tab=looks", do="portrait", portrait=(io.BytesIO(b"no"), "a.png"))
    assert mistakes(page)["portrait"].startswith("The portrait a.png is not a PNG")


def test_an_empty_field_that_stays_empty_is_no_change(site, party):
    page = site.edit(party, player="", notes="", do="keep name")
    assert "Nothing changed" not in page.text


def test_a_mistake_calls_a_field_by_its_label(site, party):
    assert mistakes(site.edit(party, combat="400"))["combat"].startswith("Combat must be")


def test_a_shopper_is_told_only_of_the_goods(site, party):
    page = site.edit(party, "tab=gear", do="find", found="a goose")
    assert "Gains a goose" in page.text
    assert "Reward Points in hand" not in page.text


def test_advice_about_a_chart_names_a_button_that_works(site, party):
    save = site.save(party)
    other = save["characters"][1]
    save["characters"][0] |= {key: other[key] for key in ("profession", "archetype")}
    (site.folder / party).write_text(json.dumps(save), encoding="utf-8")
    page = site.edit(party, "tab=career", player="Ann")
    assert "--reroll" not in page.text
    assert page.text.count("Spend them all afresh") >= 2
    assert mistakes(site.edit(party, "tab=career", do="roll advances")) == {}
    assert "chart lacks" not in site.edit(party, player="Bea").text


def test_enter_in_a_field_presses_no_button_that_does_anything(site, party):
    # A browser presses the form's first button, wherever on the page that stands.
    first_button = re.search(r"<button[^>]*>", site.get(f"/characters/{party}").text)[0]
    assert 'form="sheet"' in first_button
    assert "name=" not in first_button
