"""Measure zhprint against its targets, and print one Markdown table. Needs Linux.

    .venv/bin/python tools/benchmark.py --release FOLDER [ROW...]

FOLDER is a checkout of the first release, b1a4ed7, which needs pikepdf. Every command runs in a
fresh process, with new seeds, next to what it is compared with. An untimed run comes first, so
modules and data are compiled as they are for a user, but no timed page has been cached.
"""

import argparse
import os
import re
import secrets
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
import urllib.parse
import urllib.request
from dataclasses import dataclass
from http.cookiejar import CookieJar
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parents[1]
HEADINGS = ("Task", "Measured", "Against", "Ratio", "At most", "Met")
CHROMIUM = (
    "--headless --no-sandbox --no-first-run --disable-background-networking "
    "--disable-component-update --print-to-pdf=chromium.pdf"
)


class Run(NamedTuple):
    seconds: float
    processor: float
    """Seconds of work in it and its workers, which others on the machine disturb less."""
    megabytes: float
    """The peak of the largest process."""

    def __str__(self):
        return f"{self.seconds:.1f} s (CPU {self.processor:.1f})"


def median(runs):
    return Run(*map(statistics.median, zip(*runs, strict=True)))


@dataclass
class Bench:
    folder: Path
    release: Path | None
    release_python: str
    rounds: int

    def start(self, command, tree=ROOT, **streams):
        environment = os.environ | {
            "PYTHONPATH": str(tree),
            "ZHPRINT_CACHE": str(self.folder / "cache"),
        }
        environment.pop("PYTHONDONTWRITEBYTECODE", None)
        return subprocess.Popen(command, cwd=self.folder, env=environment, text=True, **streams)

    def run(self, command, tree=ROOT):
        with tempfile.TemporaryFile("w+") as said:
            start = time.perf_counter()
            process = self.start(command, tree, stdout=said, stderr=said)
            _, process.returncode, usage = os.wait4(process.pid, 0)
            seconds = time.perf_counter() - start
            if process.returncode:
                said.seek(0)
                raise SystemExit(f"Failed: {' '.join(command)}\n{said.read()}")
        return Run(seconds, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)

    def ours(self, arguments):
        return self.run([sys.executable, "-m", "zhprint", *arguments.split(), "--force"])

    def released(self, arguments):
        command = [self.release_python, "-m", "zhprint", *arguments.split(), "--out", "released"]
        return self.run(command, self.release)

    def written(self, seed, ending):
        (path,) = self.folder.glob(f"output/*-{seed}.{ending}")
        return path


def new_seed():
    seed = secrets.token_hex(3)
    print(f"seed {seed}", file=sys.stderr)
    return seed


def _verdict(met):
    return "Yes" if met else "No"


def compared(task, ours, rival, theirs, most, clock="seconds"):
    ratio = getattr(ours, clock) / getattr(theirs, clock)
    return task, ours, f"{rival}: {theirs}", f"{ratio:.2f}", most, _verdict(ratio <= most)


def bounded(task, figure, most, unit):
    return task, f"{figure:.1f} {unit}", "", "", f"{most} {unit}", _verdict(figure <= most)


def _against_the_release(bench, command, most):
    seeded = [f"{command} --seed {new_seed()}" for _ in range(bench.rounds)]
    ours, theirs = zip(*((bench.ours(one), bench.released(one)) for one in seeded), strict=True)
    yield compared(f"`{command}`", median(ours), "The first release", median(theirs), most)


def oneshot(bench):
    return _against_the_release(bench, "oneshot", 0.5)


def party(bench):
    return _against_the_release(bench, "party", 0.5)


def encounters(bench):
    return _against_the_release(bench, "encounters", 0.4)


def sheets(bench):
    seed = new_seed()
    ours = bench.ours(f"character --count 100 --seed {seed}")
    profile = f"--user-data-dir={bench.folder / 'browser'}"
    theirs = bench.run(["chromium", *CHROMIUM.split(), profile, str(bench.written(seed, "html"))])
    yield compared("100 sheets", ours, "Headless Chromium", theirs, 1)
    yield bounded(
        "A sheet's share of their PDF",
        bench.written(seed, "pdf").stat().st_size / 100_000,
        25,
        "KB",
    )


def rename(bench):
    """A player's name is on few pages. A character's is on most of the GM's as well."""

    def renders(seed):
        bench.ours(f"oneshot --seed {seed} --format json")
        render = f"render {bench.written(seed, 'json')} --out again"
        changes = ("", "--who 1 --set player=Quillon", "--who 1 --set name=Quillon")
        return [bench.ours(f"{render} {change}") for change in changes]

    rounds = [renders(new_seed()) for _ in range(bench.rounds)]
    first, *later = map(median, zip(*rounds, strict=True))
    for whose, again in zip(("a player's", "a character's"), later, strict=True):
        yield compared(
            f"`render` of a kit, {whose} name changed", again, "Its first `render`", first, 0.33
        )


def new_browser():
    return urllib.request.build_opener(
        urllib.request.ProxyHandler({}), urllib.request.HTTPCookieProcessor(CookieJar())
    )


def web(bench):
    browser = new_browser()
    command, times = [sys.executable, "-m", "zhprint", "web", "--no-browser"], []
    for _ in range(1 + bench.rounds):
        start = time.perf_counter()
        with bench.start(command, stdout=subprocess.PIPE) as server:
            try:
                browser.open(re.search(r"http://\S+", server.stdout.readline())[0]).close()
                times.append(time.perf_counter() - start)
            finally:
                server.terminate()
    yield bounded("`web`, to its first page", statistics.median(times[1:]), 2, "s")


def web_sheet(bench):
    """From pressing Roll until the page and the new sheet have both arrived."""
    seed = new_seed()
    bench.ours(f"party --seed {seed} --format json")
    command = [sys.executable, "-m", "zhprint", "web", "--no-browser"]
    with bench.start(command, stdout=subprocess.PIPE) as server:
        address = re.search(r"http://\S+", server.stdout.readline())[0]
        site, browser = address.split("/?")[0], new_browser()

        def visit(path, **form):
            data = urllib.parse.urlencode(form).encode() or None
            request = urllib.request.Request(site + path, data, {"Origin": site})
            with browser.open(request) as answer:
                return answer.read().decode()

        def rolled():
            page = visit(f"/characters/party-{seed}.json")
            version = re.search(r'name="version" value="(\w+)"', page)[1]
            start = time.perf_counter()
            visit(f"/characters/party-{seed}.json", version=version, do="roll profession")
            visit(f"/sheet/party-{seed}.json")
            return 1000 * (time.perf_counter() - start)

        try:
            browser.open(address).close()
            time.sleep(3)  # as a person would, while its worker starts
            quiet = statistics.median(rolled() for _ in range(9))
            visit("/make/oneshot", players=5)
            time.sleep(1)
            busy = statistics.median(rolled() for _ in range(9))
        finally:
            server.terminate()
    yield bounded("`web`, a changed sheet", quiet, 300, "ms")
    yield bounded("The same, while a kit is made", busy, 300, "ms")


def scale(bench):
    few, many = (bench.ours(f"character --count {n} --seed {new_seed()}") for n in (200, 2000))
    yield compared("2,000 sheets", many, "200 sheets", few, 12)
    yield bounded("Their largest process", many.megabytes, 500, "MB")


def veterans(bench):
    command = f"character --count 1000 --format json --seed {new_seed()} --tier"
    starting, advanced = (bench.ours(f"{command} {tier}") for tier in ("basic", "advanced"))
    yield compared(
        "1,000 Advanced characters as JSON, by CPU",
        advanced,
        "Starting ones",
        starting,
        4,
        "processor",
    )


def rosters(bench):
    """Two days, with a wish for one player in four, and no table for one in three."""

    def seated(people):
        rows = [
            f"{('Saturday', 'Sunday')[n % 2]},{n // 10 + 1 if n % 3 else ''},Player {n},"
            f"{'' if n % 4 else 'Dwarf'}"
            for n in range(people)
        ]
        (bench.folder / "people.csv").write_text("\n".join(["Day,Table,Player,Ancestry", *rows]))
        return bench.ours(
            f"batch people.csv --seats 5 --format json --out {people} --seed {new_seed()}"
        )

    yield compared(
        "Seating 5,000 people, by CPU", seated(5000), "500", seated(500), 12, "processor"
    )


def event(bench):
    seed = new_seed()

    def printed(last):
        rows = [f"{n // 5 + 1},Player {n}" for n in range(199)]
        (bench.folder / "roster.csv").write_text("\n".join(["table,player", *rows, f"40,{last}"]))
        return bench.ours(f"batch roster.csv --out event --seed {seed}")

    first, again = printed("Last"), printed("Latecomer")
    ratio = f"{again.seconds / first.seconds:.2f}"
    yield "`batch` of 200 seats, one changed", again, f"Its first run: {first}", ratio, "", ""


USUAL = {row.__name__: row for row in (oneshot, party, encounters, sheets, rename, web, web_sheet)}
BY_NAME = {row.__name__: row for row in (scale, veterans, rosters, event)}


def read_options():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    rows = f"Default: {', '.join(USUAL)}. Only when named: {', '.join(BY_NAME)}."
    parser.add_argument("rows", nargs="*", metavar="ROW", default=[*USUAL], help=rows)
    parser.add_argument("--release", type=Path, help="A checkout of b1a4ed7.")
    parser.add_argument("--release-python", default=sys.executable, help="One with pikepdf.")
    parser.add_argument("--rounds", type=int, default=3, help="Seeds to take a median of.")
    options = parser.parse_args()
    if unknown := [row for row in options.rows if row not in USUAL | BY_NAME]:
        parser.error(f"There is no row called {unknown[0]}. {rows}")
    if not {"oneshot", "party", "encounters"} & set(options.rows):
        options.release = None
    elif not options.release or not (options.release / "zhprint").is_dir():
        parser.error("oneshot, party and encounters need --release, a checkout of b1a4ed7.")
    if "sheets" in options.rows and not shutil.which("chromium"):
        parser.error("sheets needs chromium.")
    return options


def show(cells):
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def main():
    options = read_options()
    with tempfile.TemporaryDirectory() as scratch:
        release = options.release and options.release.resolve()
        bench = Bench(Path(scratch), release, options.release_python, options.rounds)
        bench.ours("character --seed untimed")
        if {"oneshot", "encounters", "rename"} & set(options.rows):
            bench.ours("oneshot --seed untimed --format html")
        if release:
            bench.released("character --seed untimed")
        show(HEADINGS)
        show(["---"] * len(HEADINGS))
        for name in options.rows:
            for cells in (USUAL | BY_NAME)[name](bench):
                show(cells)


if __name__ == "__main__":
    main()
