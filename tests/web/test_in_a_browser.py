"""Each user's main job in Chromium, from the command's address to a downloaded PDF."""

import json
import re
import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import expect, sync_playwright
from pypdf import PdfReader

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
PATIENCE = 180_000

pytestmark = pytest.mark.xdist_group("web browser")


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    if not CHROMIUM:
        pytest.skip("Chromium is not installed")
    folder = tmp_path_factory.mktemp("web") / "output"
    command = [sys.executable, "-m", "zhprint", "web", "--no-browser", "--out", str(folder)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = re.search(r"http://\S+", server.stdout.readline())[0]
            with sync_playwright() as playwright:
                yield playwright.chromium.launch(executable_path=CHROMIUM), address, folder
        finally:
            server.kill()


@pytest.fixture
def page(served):
    """Fails on any console message, or any request that leaves the server."""
    browser, address, folder = served
    with browser.new_context(viewport={"width": 1400, "height": 900}) as context:
        page, heard, ours = context.new_page(), [], (address.split("?")[0], "data:")
        page.set_default_timeout(PATIENCE)
        page.on("console", lambda message: heard.append(message.text))
        page.on("pageerror", lambda error: heard.append(str(error)))
        page.on("request", lambda r: r.url.startswith(ours) or heard.append(r.url))
        page.goto(address)
        page.folder = folder
        yield page
    assert heard == []


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def pdf_from(page, button="Get the PDF"):
    with page.expect_download() as download:
        press(page, button)
    assert download.value.suggested_filename.endswith(".pdf")
    return " ".join(leaf.extract_text() for leaf in PdfReader(download.value.path()).pages[:30])


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_a_gm_makes_tonights_game_and_renames_a_pregen(page):
    assert "token" not in page.url
    page.get_by_label("Players").fill("1")
    press(page, "Choose Quarantine")
    page.wait_for_url("**/make/oneshot/*")
    page.reload()
    page.get_by_text("Rename or change a character").click()
    page.get_by_label("Name", exact=True).fill("Tamsin Quill")
    page.keyboard.press("Enter")
    expect(page.frame_locator("iframe").locator("h1")).to_have_text(
        "Tamsin Quill", timeout=PATIENCE
    )
    assert "Tamsin Quill" in pdf_from(page)


def test_a_gm_watches_the_odds_of_a_fight_change(page):
    page.get_by_role("link", name="GM's tools").click()
    page.get_by_label("Find a foe").fill("wolf")
    expect(page.get_by_label("Add Deserter")).to_be_hidden()
    press(page, "Add Wolf")
    down = page.locator("#odds:not([data-stale]) b").nth(1)
    against_one = int(down.inner_text().rstrip("%"))
    for _ in range(4):
        press(page, "One more Wolf")
    expect(page.locator("#lineup b")).to_have_text("5 × Wolf", timeout=PATIENCE)
    assert int(down.inner_text().rstrip("%")) > against_one + 10


def test_a_solo_player_plays_a_book_on_a_phone_and_goes_on_to_the_next(page):
    page.set_viewport_size({"width": 390, "height": 800})
    page.get_by_role("link", name="Solo").click()
    page.get_by_label("Shape").select_option("heist")
    press(page, "Begin")
    page.get_by_label("A line for your diary").fill("It rained in my boots.")
    assert fits(page)
    while (turn := page.locator("form[data-once]")).count():
        shown = turn.get_attribute("id")
        page.locator(".ways button").first.click()
        page.locator(f"#{shown}").wait_for(state="detached")
    page.get_by_text("Your diary, and the next book").click()
    assert "It rained in my boots." in pdf_from(page)
    press(page, "Go on to the next book")
    page.locator(".ways").wait_for()
    games = [json.loads(path.read_bytes()) for path in page.folder.glob("play-*.json")]
    assert sorted(len(game["adventure"]["earlier"]) for game in games) == [0, 1]


def test_an_organiser_points_at_columns_prints_and_then_gets_only_the_new_pages(page):
    def drop(*rows):
        text = "\n".join(["Mug,Board", *rows])
        file = {"name": "sign ups.csv", "mimeType": "text/csv", "buffer": text.encode()}
        page.get_by_label("sheet here").set_input_files(file)

    page.get_by_role("link", name="Convention").click()
    page.get_by_label("Its title").fill("Midwinter Moot")
    drop("Ann Lee,1")
    page.get_by_label(re.compile("^Mug")).select_option("player")
    page.get_by_label(re.compile("^Board")).select_option("table")
    expect(page.locator(".seats")).to_have_text("Ann Lee", timeout=PATIENCE)
    page.get_by_text("More choices, and what to leave out").click()
    for piece in ("Adventure", "Trackers", "Cheat sheets", "Player aid", "Safety card"):
        page.get_by_label(piece, exact=True).uncheck()
    assert "Ann Lee" in pdf_from(page)
    (before,) = json.loads((page.folder / "midwinter-moot/manifest.json").read_bytes())["seats"]

    drop("Ann Lee,1", "Bob Ray,2")
    expect(page.locator(".seats")).to_have_text(["Ann Lee", "Bob Ray"], timeout=PATIENCE)
    new_pages = pdf_from(page, "Get the new pages")
    assert "Bob Ray" in new_pages
    assert before["character"]["dooming"][:25] not in new_pages
