"""The HTML files, in a real browser."""

import shutil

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
        run = zhprint("render", SAVES[save], "--format", "html", *options)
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
    page.evaluate("document.querySelectorAll('.unread').forEach(e => e.classList.remove('unread'))")
    assert spills(page) <= 0
    page.set_viewport_size({"width": 1280, "height": 800})
    assert spills(page) <= 0


@pytest.mark.parametrize("save", ["party", "journal", "horror-party"])
def test_ticks_and_notes_outlast_a_reload(visit, save):
    page = visit(save)
    boxes, notes = page.locator("input[type=checkbox]:visible"), page.locator("textarea:visible")
    before = page.locator("input:checked").count()
    boxes.nth(2).check()
    notes.last.fill("The <b>miller</b> lied.")
    page.reload()
    assert boxes.nth(2).is_checked() and page.locator("input:checked").count() == before + 1
    assert notes.last.input_value() == "The <b>miller</b> lied." and notes.first.input_value() == ""
    page.on("dialog", lambda dialog: dialog.accept())
    with page.expect_navigation(wait_until="load"):
        page.get_by_role("button", name="Clear").click()
    page.wait_for_function("() => [...document.querySelectorAll('textarea')].every(t => !t.value)")
    assert not boxes.nth(2).is_checked()


@pytest.mark.parametrize("save", ["journal", "horror-journal"])
def test_a_journal_shows_one_entry_at_a_time_and_keeps_its_place(visit, save):
    page = visit(save)
    shown = page.locator(".entry:visible")
    assert shown.get_attribute("id") == "entry-1"
    target = shown.locator("a.turn").last.get_attribute("href")
    shown.locator("a.turn").last.click()
    page.wait_for_selector(target)
    page.get_by_role("link", name="Record", exact=True).click()
    page.reload()
    assert f"#{shown.get_attribute('id')}" == target
    page.emulate_media(media="print")
    assert shown.count() == page.locator(".entry").count() > 40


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
