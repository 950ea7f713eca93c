"""Rebuild samples/, schemas/ and the README's pictures.

.venv/bin/python tools/samples.py [SAMPLE...]
"""

import io
import shlex
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import pypdfium2
from PIL import Image, ImageOps
from playwright.sync_api import sync_playwright

from zhprint.homebrew.schemas import write_schemas

ROOT = Path(__file__).parent.parent

# A sample's name, and the command that makes it, or the commands. OUT is where they write.
SAMPLES = {
    "party": "party --seed gallows --set 2.profession=Preacher",
    "party-advanced": "party --seed gallows --tier advanced --size 4 --set 2.profession=Archmage",
    "cheatsheet": "cheatsheet --seed gallows --party samples/party.json",
    "cheatsheet-letter": "cheatsheet --seed gallows --paper letter --tables",
    "screen-and-player-aid": "cheatsheet --seed gallows --screen --players",
    "trackers": "tracker combat chase intrigue --seed gallows --party samples/party.json",
    "encounters": "encounters --seed gallows --party samples/party.json",
    "fight": "fight 3 wolves Deserter --seed gallows --party samples/party.json",
    "intrigues": "intrigues --seed gallows --party samples/party.json",
    "chases": "chases --seed gallows --party samples/party.json",
    "npcs": "npc --seed gallows --count 6 --tied",
    "villains": "npc --seed gallows --count 2 --size villain",
    "bestiary": "bestiary --seed gallows",
    "cards": "cards samples/party.json",
    "market": "market --seed gallows",
    "journal": "journal --seed gallows --plot quarantine",
    "diary": "journal --seed heron --played",
    "chronicle": (
        "journal --seed heron --played --format json",
        "journal --seed crake --played --format json --after OUT/journal-heron.json",
        "journal --seed snipe --played --format json --after OUT/journal-crake.json",
        "chronicle OUT/journal-snipe.json",
    ),
    "journal-blank": "journal --seed gallows --blank",
    "oneshot": "oneshot --seed lantern --shape mystery",
    "oneshot-heist": "oneshot --seed magpie --shape heist --players 4",
    "event": "batch samples/roster.csv --event samples/event.yaml --seed moot",
    "weekend": "batch samples/weekend.csv --event samples/weekend.yaml --seed moot",
    "salt-road": "character --seed brine --profession salt-carter --pack samples/salt-road",
    "imported": "import samples/foundry-character.json",
    "map-town": "map town --seed gallows",
    "map-region": "map region --seed gallows",
    "map-site": "map site --seed gallows --kind crypt",
    "map-ground": "map ground --seed gallows --terrain road",
    "horror-party": "horror party --seed owl",
    "horror-cards": "horror cards --seed owl",
    "horror-cheatsheet": "horror cheatsheet --seed owl",
    "horror-journal": "horror journal --seed owl --plot the-relief",
    "horror-diary": "horror journal --seed moth --played",
    "skirmish-table": "skirmish table --seed spur",
    "skirmish-cheatsheet": "skirmish cheatsheet --seed spur",
    "skirmish-tracker": "skirmish tracker --seed spur",
    "skirmish-map": "skirmish map --seed spur --grid hex --sheets 2x1",
}
KEPT_SAVES = {"party"}
# A picture's name, and the pages on it, counted from 1.
PICTURES = {
    "sheet": [("party", 3), ("party", 4)],
    "pages": [
        ("oneshot", 2),
        ("oneshot", 10),
        ("fight", 1),
        ("villains", 1),
        ("journal", 1),
    ],
}


def make(name, commands):
    with tempfile.TemporaryDirectory() as scratch:
        for command in [commands] if isinstance(commands, str) else commands:
            words = [word.replace("OUT", scratch) for word in shlex.split(command)]
            arguments = [sys.executable, "-m", "zhprint", *words, "--out", scratch, "--quiet"]
            subprocess.run(arguments, cwd=ROOT, check=True)
        for ending in ("pdf", "json") if name in KEPT_SAVES else ("pdf",):
            made = min(Path(scratch).glob(f"*.{ending}"), key=lambda path: len(path.name))
            shutil.copy(made, ROOT / "samples" / f"{name}.{ending}")


def draw(name, pages):
    images = []
    for sample, number in pages:
        page = pypdfium2.PdfDocument(ROOT / "samples" / f"{sample}.pdf")[number - 1]
        image = page.render(scale=1170 / page.get_height()).to_pil().convert("RGB")
        images.append(ImageOps.expand(image, 6, "#d9d3ca"))
    picture = Image.new("RGB", (sum(image.width for image in images), images[0].height))
    for place, image in enumerate(images):
        picture.paste(image, (sum(before.width for before in images[:place]), 0))
    picture.quantize(128, Image.Quantize.MAXCOVERAGE).save(
        ROOT / "docs" / f"{name}.png", optimize=True
    )


def photograph_the_browser():
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        shutil.copy(ROOT / "samples/party.json", Path(scratch, "party-gallows.json"))
        command = [sys.executable, "-m", "zhprint", "web", "--no-browser", "--out", scratch]
        with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as server:
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
            page = browser.new_page(viewport={"width": 1440, "height": 900})
            address = server.stdout.readline().split()[-1]
            page.goto(address.replace("/?", "/characters/party-gallows.json?"))
            page.click("#keep-profession")
            page.click("#roll-ancestry")
            page.wait_for_selector("#said .note")
            page.wait_for_timeout(2000)
            picture = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
            server.terminate()
    picture.save(ROOT / "docs/web.png", optimize=True)


if __name__ == "__main__":
    write_schemas(ROOT / "schemas")
    for sample_name in sys.argv[1:] or SAMPLES:
        make(sample_name, SAMPLES[sample_name])
    for picture_name, picture_pages in PICTURES.items():
        draw(picture_name, picture_pages)
    photograph_the_browser()
