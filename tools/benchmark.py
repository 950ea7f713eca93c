"""Measure the figures in docs/performance.md.

    .venv/bin/python tools/benchmark.py [NAME...]

Commands run in fresh processes, interleaved so that noise falls on each alike.
"""

import statistics
import subprocess
import sys
import tempfile
import time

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


def sheet(folder):
    plain = [*WEASYPRINT, "output/character-bench.html", "plain.pdf"]
    ours, theirs, party = medians(folder, printing("character"), plain, printing("party"))
    return (
        f"One cold sheet: {ours:.2f} s; plain weasyprint on its HTML: {theirs:.2f} s; "
        f"ratio {ours / theirs:.2f}\nA party of five: {party:.2f} s"
    )


def fights(folder):
    from zhprint.core.dice import Dice
    from zhprint.zweihander.bestiary import Band
    from zhprint.zweihander.content.library import built_in
    from zhprint.zweihander.simulation import Setting, companies

    setting, rates = Setting(built_in(), companies(built_in(), ()), distance=12), {}
    for foe in ("Deserter", "Wolf", "Mercenary"):
        start = time.perf_counter()
        setting.play((Band(foe=foe, count=4),), Dice("bench"), 2000)
        rates[foe] = 2000 / (time.perf_counter() - start)
    return "Four-a-side fights a second: " + ", ".join(f"{foe} {n:.0f}" for foe, n in rates.items())


def encounters(folder):
    (seconds,) = medians(folder, printing("encounters"), rounds=3)
    return f"A 12-row encounter table: {seconds:.1f} s"


def adventures(folder):
    kit, journal = medians(folder, printing("oneshot"), printing("journal"), rounds=3)
    return f"A one-shot for five: {kit:.1f} s\nA journal: {journal:.1f} s"


MEASURES = (start_up, characters, sheet, fights, encounters, adventures)
BENCHMARKS = {measure.__name__: measure for measure in MEASURES}

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        for name in sys.argv[1:] or BENCHMARKS:
            print(BENCHMARKS[name](scratch), flush=True)
