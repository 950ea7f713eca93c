"""Measure the figures in docs/performance.md.

    .venv/bin/python tools/benchmark.py [NAME...]

Commands run in fresh processes, interleaved so that noise falls on each alike.
"""

import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ZHPRINT = [sys.executable, "-m", "zhprint"]
WEASYPRINT = [sys.executable, "-m", "weasyprint"]


def medians(folder, *commands, rounds=7):
    times = [[] for _ in commands]
    for _ in range(rounds):
        for command, taken in zip(commands, times, strict=True):
            start = time.perf_counter()
            subprocess.run(command, cwd=folder, check=True, capture_output=True)
            taken.append(time.perf_counter() - start)
    return [statistics.median(taken) for taken in times]


def printing(arguments):
    return [*ZHPRINT, *arguments.split(), "--seed", "bench", "--force"]


def start_up(folder):
    (seconds,) = medians(folder, [*ZHPRINT, "--help"])
    return f"--help: {seconds:.2f} s"


def characters(folder):
    (seconds,) = medians(folder, printing("character --count 1000 --format json"), rounds=5)
    return f"1,000 characters as JSON: {seconds:.2f} s"


def processor_time(folder, command):
    """Seconds of work in it and its workers, which others on the machine disturb less."""
    before = os.times()
    subprocess.run(command, cwd=folder, check=True, capture_output=True)
    after = os.times()
    return (
        after.children_user + after.children_system - before.children_user - before.children_system
    )


def veterans(folder):
    starting, advanced = (
        processor_time(folder, printing(f"character --count 1000 --format json --tier {tier}"))
        for tier in ("basic", "advanced")
    )
    return (
        f"1,000 as JSON, in processor time: starting {starting:.1f} s; Advanced {advanced:.1f} s; "
        f"ratio {advanced / starting:.2f} (the most allowed is 4)"
    )


def sheet(folder):
    plain = [*WEASYPRINT, "output/character-bench.html", "plain.pdf"]
    ours, theirs, party = medians(folder, printing("character"), plain, printing("party"))
    return (
        f"One cold sheet: {ours:.2f} s; plain weasyprint on its HTML: {theirs:.2f} s; "
        f"ratio {ours / theirs:.2f}\nA party of five: {party:.2f} s"
    )


def fights(folder):
    from zhprint.core.dice import Dice
    from zhprint.zweihander.content.library import built_in_content
    from zhprint.zweihander.simulation.fights import Setting, companies
    from zhprint.zweihander.simulation.foes import FoeGroup

    setting, rates = Setting(built_in_content(), companies(built_in_content(), ()), distance=12), {}
    for foe in ("Deserter", "Wolf", "Mercenary"):
        start = time.perf_counter()
        setting.play((FoeGroup(foe=foe, count=4),), Dice("bench"), 2000)
        rates[foe] = 2000 / (time.perf_counter() - start)
    return "Four-a-side fights a second: " + ", ".join(f"{foe} {n:.0f}" for foe, n in rates.items())


def encounters(folder):
    (seconds,) = medians(folder, printing("encounters"), rounds=3)
    return f"A 12-row encounter table: {seconds:.1f} s"


def adventures(folder):
    kit, journal = medians(folder, printing("oneshot"), printing("journal"), rounds=3)
    return f"A one-shot for five: {kit:.1f} s\nA journal: {journal:.1f} s"


def once(folder, command):
    """Seconds, and the peak megabytes of the largest process. Needs Linux."""
    start = time.perf_counter()
    process = subprocess.Popen(
        command, cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    )
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"Failed: {command}")
    return time.perf_counter() - start, usage.ru_maxrss / 1024


def _event(folder, seats, packet="sheet", last="Last"):
    rows = [f"{n // 5 + 1},Player {n}" for n in range(seats - 1)] + [f"{seats // 5},{last}"]
    Path(folder, "roster.csv").write_text("\n".join(["table,player", *rows]))
    Path(folder, "event.yaml").write_text(f"packet: [{packet}]" if packet else "title: Whole")
    return once(folder, printing(f"batch roster.csv --event event.yaml --out {seats}{packet}"))


def _against_others(folder, seconds, stem):
    plain, _ = once(folder, [*WEASYPRINT, f"{stem}.html", "plain.pdf"])
    size = Path(folder, f"{stem}.pdf").stat().st_size / 200 / 1000
    line = f"{size:.1f} KB a sheet; weasyprint {plain:.0f} s ({plain / seconds:.2f} times ours)"
    if chromium := shutil.which("chromium"):
        flags = "--headless --no-sandbox --no-first-run"
        flags += " --disable-background-networking --disable-component-update"
        rival, _ = once(
            folder,
            [
                chromium,
                *flags.split(),
                f"--user-data-dir={folder}/browser",
                "--print-to-pdf=chromium.pdf",
                f"{stem}.html",
            ],
        )
        line += f"; Chromium {rival:.0f} s ({rival / seconds:.2f} times ours)"
    return line


def batch(folder):
    first, peak = _event(folder, 200)
    others = _against_others(folder, first, "200sheet/event")
    again, _ = _event(folder, 200, last="Latecomer")
    return (
        f"batch, 200 sheets: {first:.1f} s, {peak:.0f} MB; {others}\n"
        f"After one changed seat: {again:.1f} s ({again / first:.0%})"
    )


def whole_packets(folder):
    first, peak = _event(folder, 200, packet="")
    again, _ = _event(folder, 200, packet="", last="Latecomer")
    return f"200 seats, whole packets: {first:.0f} s, {peak:.0f} MB; one changed: {again:.1f} s"


def big_batch(folder):
    seconds, peak = _event(folder, 2000)
    return f"batch, 2,000 sheets: {seconds:.0f} s, {peak:.0f} MB"


def rosters(folder):
    """Two days, with a wish for one player in four, and no table for one in three."""

    def command(people):
        rows = [
            f"{('Saturday', 'Sunday')[n % 2]},{n // 10 + 1 if n % 3 else ''},Player {n},"
            f"{'' if n % 4 else 'Dwarf'}"
            for n in range(people)
        ]
        Path(folder, f"{people}.csv").write_text("\n".join(["Day,Table,Player,Ancestry", *rows]))
        return printing(f"batch {people}.csv --seats 5 --format json --out {people}")

    few, many = (processor_time(folder, command(people)) for people in (500, 5000))
    return (
        f"Reading and seating, in processor time: 500 people {few:.1f} s; 5,000 {many:.1f} s; "
        f"ratio {many / few:.1f} (the most allowed is 12)"
    )


def count(folder):
    seconds, peak = once(folder, printing("character --count 200"))
    stem = next(Path(folder).glob("output/*bench.pdf")).with_suffix("")
    return f"--count 200: {seconds:.1f} s, {peak:.0f} MB; {_against_others(folder, seconds, stem)}"


def big_count(folder):
    seconds, peak = once(folder, printing("character --count 2000"))
    return f"--count 2000: {seconds:.0f} s, {peak:.0f} MB"


MEASURES = (
    *(start_up, characters, veterans, sheet, fights, encounters, adventures),
    *(batch, whole_packets, big_batch, rosters, count, big_count),
)
BENCHMARKS = {measure.__name__: measure for measure in MEASURES}

if __name__ == "__main__":
    for name in sys.argv[1:] or BENCHMARKS:
        with tempfile.TemporaryDirectory() as scratch:
            print(BENCHMARKS[name](scratch), flush=True)
