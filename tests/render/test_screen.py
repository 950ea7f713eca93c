"""The HTML files, in a real browser."""

import json
import re
import shutil
from pathlib import Path

import pytest
from frozen import SAVES
from PIL import Image
from playwright.sync_api import sync_playwright

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")

pytestmark = pytest.mark.xdist_group("browser")


@pytest.fixture(scope="module")
def browser():
    if not CHROMIUM:
        pytest.skip("Chromium is not installed")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM)


@pytest.fixture
def visit(browser, zhprint):
    """Opens a save's HTML on a phone, and fails on any console error or request."""
    heard, contexts = [], []

    def open_page(save, *options, scripts=True, quiet=True):
        command = ("render", SAVES[save]) if save in SAVES else save.split()
        run = zhprint(*command, "--format", "html,json", *options)
        address = run.file(".html").resolve().as_uri()
        size = {"width": 390, "height": 800}
        contexts.append(
            browser.new_context(viewport=size, java_script_enabled=scripts, offline=True)
        )
        page = contexts[-1].new_page()
        if quiet:
            page.on("console", lambda message: heard.append(message.text))
            page.on(
                "request", lambda r: r.url.startswith((address, "data:")) or heard.append(r.url)
            )
        page.on("pageerror", lambda error: heard.append(str(error)))
        page.goto(address)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert heard == []


def tap(thing):
    """A second after the last tap, by the page's clock."""
    thing.page.evaluate(
        "() => { const now = performance.now() + 1000; performance.now = () => now }"
    )
    thing.click()


def spills(page):
    return page.evaluate("document.documentElement.scrollWidth - innerWidth")


# The rest are left to a thorough run.
WIDEST = ("oneshot", "journal", "diary", "batch", "horror-party", "horror-cards", "skirmish-map")


@pytest.mark.parametrize(
    "save",
    [name if name in WIDEST else pytest.param(name, marks=pytest.mark.thorough) for name in SAVES],
)
def test_every_page_fits_a_phone_and_a_desktop(visit, save):
    page = visit(save)
    page.evaluate(
        "document.querySelectorAll('*').forEach(e => e.classList.remove('unread', 'away'))"
    )
    assert spills(page) <= 0
    page.set_viewport_size({"width": 1280, "height": 800})
    assert spills(page) <= 0


@pytest.mark.parametrize("save", ["party", "journal", "horror-party"])
def test_ticks_and_notes_outlast_a_reload(visit, save):
    page = visit(save)
    if save == "journal":
        page.get_by_role("button", name="Record").click()
    boxes, notes = page.locator("input[type=checkbox]:visible"), page.locator("textarea:visible")
    before = page.locator("input:checked").count()
    boxes.nth(2).check()
    notes.last.fill("The <b>miller</b> lied.")
    page.reload()
    if save == "journal":
        page.get_by_role("button", name="Record").click()
    assert boxes.nth(2).is_checked() and page.locator("input:checked").count() == before + 1
    assert notes.last.input_value() == "The <b>miller</b> lied." and notes.first.input_value() == ""
    page.on("dialog", lambda dialog: dialog.accept())
    with page.expect_navigation(wait_until="load"):
        page.get_by_role("button", name="Clear").click()
    page.wait_for_function("() => [...document.querySelectorAll('textarea')].every(t => !t.value)")
    assert page.locator("input:checked").count() == before


@pytest.mark.parametrize("save", ["journal", "horror-journal"])
def test_a_journal_shows_one_entry_at_a_time_and_keeps_its_place(visit, save):
    page = visit(save)
    shown = page.locator(".entry:visible")
    tap(page.get_by_role("button", name="Begin"))
    assert shown.get_attribute("id") == "entry-1"
    target = shown.locator("a.turn").last.get_attribute("href")
    tap(shown.locator("a.turn").last)
    page.wait_for_selector(target)
    page.get_by_role("button", name="Record", exact=True).click()
    page.reload()
    assert f"#{shown.get_attribute('id')}" == target
    page.emulate_media(media="print")
    assert shown.count() == page.locator(".entry").count() > 40


def test_a_book_is_played_to_its_end_on_a_phone(visit, zhprint):
    page = visit("journal --seed phone --shape journey")
    entries = {
        e["number"]: e
        for e in json.loads(Path("output/journal-phone.json").read_bytes())["entries"]
    }
    address, shown = page.url, page.locator(".entry:visible")

    def here():
        return int(page.locator(".entry:visible").get_attribute("id").removeprefix("entry-"))

    def onward():
        links = page.locator('.entry:visible a[href^="#entry-"]')
        numbers = [int(one.get_attribute("href").removeprefix("#entry-")) for one in links.all()]
        return links.nth(min(range(len(numbers)), key=lambda n: trail.count(numbers[n])))

    tap(page.get_by_role("button", name="Begin"))
    trail = [1]
    for _ in range(3):
        tap(onward())
        trail.append(here())
    onward().click()  # the second of a double tap
    assert here() == trail[-1]
    tap(page.get_by_role("button", name="Back"))
    assert here() == trail[-2] and trail.pop()

    stale, page = page, page.context.new_page()
    page.goto(address + "#entry-1")
    assert here() == trail[-1]
    tap(onward())
    trail.append(here())
    stale.wait_for_selector(f"#entry-{trail[-1]}")
    assert shown.get_attribute("id") == f"entry-{trail[-1]}"
    stale.close()

    page.get_by_role("button", name="Sheet").click()
    page.locator("[data-holds=damage] input").first.check()
    page.locator("[data-holds=corruption] input").fill("4")
    page.get_by_role("button", name="Dice").click()
    page.get_by_role("button", name="d100").click()
    assert re.match(r"d100: \d+", page.inner_text("output"))
    page.get_by_role("button", name="Entry").click()
    while not entries[here()]["ending"]:
        assert spills(page) <= 0 and len(trail) < 300
        tap(onward())
        trail.append(here())

    line = re.search('--ending "(.*)"', page.inner_text(".next-line"))[1]
    after = ("--after", "output/journal-phone.json", "--ending", line, "--format", "json")
    assert zhprint("journal", *after).save["memory"]["last_ending"] == entries[here()]["kind"]
    assert line.split()[1] == "1" and " 4 " in line
    with page.expect_download() as download:
        page.get_by_role("button", name="Save my notes").click()
    assert ", ".join(map(str, trail)) in Path(download.value.path()).read_text(encoding="utf-8")


def test_a_blank_journal_hides_nothing(visit):
    page = visit("blank-journal")
    assert not page.locator(".reading, .unread, .away").count()


@pytest.mark.parametrize("save", ["journal", "party"])
def test_without_scripts_everything_can_be_read(visit, save):
    page = visit(save, scripts=False)
    assert page.locator(".entry:visible").count() == page.locator(".entry").count()
    assert "☐" in page.inner_text("main") and not page.locator("input").count()


def test_a_packs_page_loads_and_runs_nothing(visit, tmp_path):
    (tmp_path / "pack/templates/zweihander").mkdir(parents=True)
    Image.new("RGB", (9, 9)).save(tmp_path / "outside.png")
    html = """<img src="../outside.png" onerror="document.title = 'ran'">"""
    (tmp_path / "pack/templates/zweihander/sheet.html").write_text(html)
    page = visit("character", "--pack", "pack", quiet=False)
    assert page.evaluate("document.images[0].naturalWidth") == 0 and page.title() != "ran"
