import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from paper import page_texts

JSON = ("--format", "json")

WITHOUT_PANGO = """
import cffi
def dlopen(self, name, *more):
    raise OSError(f"cannot load library {name!r}: not found")
cffi.FFI.dlopen = dlopen
from zhprint.cli.app import main
main()
"""


def in_a_new_process(folder, *arguments, start=("-m", "zhprint"), **environment):
    command = [sys.executable, *start, *arguments]
    return subprocess.run(
        command, cwd=folder, env=os.environ | environment, capture_output=True, encoding="utf-8"
    )


def test_party_writes_three_files_and_lists_them(zhprint):
    run = zhprint("party", "--size", 2, "--seed", "gallows")
    assert run.code == 0
    assert run.out.splitlines()[-3:] == [
        f"output/party-gallows.{e}" for e in ("pdf", "html", "json")
    ]
    assert len(page_texts(run.file(".pdf").read_bytes())) == 5
    assert not re.search(
        r"(src|href)=|url\((?!data:)", run.file(".html").read_text(encoding="utf-8")
    )


def test_the_same_seed_gives_the_same_bytes_in_any_process(tmp_path):
    for run in "12":
        done = in_a_new_process(
            tmp_path, "character", "--seed", "x", "--out", run, PYTHONHASHSEED=run
        )
        assert (done.returncode, done.stderr) == (0, "")
    for ending in ("pdf", "html", "json"):
        first, second = (tmp_path / run / f"character-x.{ending}" for run in "12")
        assert first.read_bytes() == second.read_bytes()


def test_without_a_seed_one_is_chosen_and_shown(zhprint):
    run = zhprint("character", *JSON)
    seed = re.search(r"Seed: ([a-z]+-[a-z]+-\d\d)", run.out)[1]
    assert zhprint("character", "--seed", seed, "--out", "again", *JSON).save == run.save


def test_paper_comes_from_the_option_or_the_environment(zhprint, monkeypatch):
    monkeypatch.setenv("ZHPRINT_PAPER", "Letter")
    html = ("character", "--format", "html")
    assert "size: 215.9mm 279.4mm" in zhprint(*html).file(".html").read_text(encoding="utf-8")
    assert "size: 210.0mm" in zhprint(*html, "--paper", "A4").file(".html").read_text(
        encoding="utf-8"
    )


def test_quiet_prints_nothing(zhprint):
    run = zhprint("character", "--seed", "q", "--quiet", *JSON)
    assert (run.code, run.out, run.err) == (0, "", "")
    assert Path("output/character-q.json").exists()


def test_explain_shows_38_steps_whose_dice_add_up(zhprint):
    run = zhprint("character", "--seed", "why", "--explain", "--set", "sex=f", *JSON)
    assert [int(n) for n in re.findall(r"^ +(\d+) {2,}[A-Z]", run.out, re.M)] == list(range(1, 39))
    sums = re.findall(r"(\d+)\+(\d+)\+(\d+)\+25 +[A-Z]\w+ (\d+)", run.out)
    assert len(sums) == 7 and all(int(a) + int(b) + int(c) + 25 == int(n) for a, b, c, n in sums)
    assert re.search(r"Sex +pinned +Female", run.out)


def test_a_pin_for_one_member_keeps_the_others_off_it(zhprint):
    for seed in range(8):
        run = zhprint("party", "--seed", seed, "--set", "5.profession=Squire", *JSON)
        archetypes = [pc["archetype"] for pc in run.save["characters"]]
        assert archetypes[4] == "Warrior" and len(set(archetypes)) == 5


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["character", "--profession", "ratcatchr"], 'Did you mean "Rat Catcher"'),
        (["party", "--profession", "Squire", "--archetype", "Knave"], "contradict"),
        (["party", "--profession", "Prostitute", "--family-friendly"], "excluded"),
        (["character", "--count", 10_001], "from 1 to 10,000"),
        (["character", "--count", 0], "from 1 to 10,000"),
        (["party", "--size", 13], "from 1 to 12"),
        (["party", "--set", "6.sex=f"], "from 1 to 5"),
        (["party", "--set", "sex"], "FIELD=VALUE"),
        (["party", "--paper", "a3"], "a4, letter"),
        (["party", "--format", "docx"], "pdf, html, json"),
        (["party", "--exclude", "goar"], 'Did you mean "gore"'),
        (["party", "--seed", ""], "seed is empty"),
        (["character", "--name", "x" * 501], "at most 500"),
        (["character", "--name", "a\x1b[2Jb"], "control character"),
        (["character", "--blank", "--profession", "Squire"], "--blank rolls nothing"),
        (["render", "nowhere.json"], "no file at"),
        (["list", "proffesions"], 'Did you mean "professions"'),
    ],
)
def test_bad_input_exits_2_with_one_message_and_writes_nothing(
    zhprint, tmp_path, arguments, message
):
    run = zhprint(*arguments)
    assert run.code == 2 and message in run.err and len(run.err.splitlines()) == 1
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("folder", ["file", "file/below"])
def test_an_unwritable_folder_is_bad_input(zhprint, folder):
    Path("file").write_text("mine")
    run = zhprint("party", "--out", folder)
    assert run.code == 2 and f"Cannot write to {folder}" in run.err
    assert Path("file").read_text() == "mine"


def test_every_list_has_rows(zhprint):
    for thing in zhprint("list").out.removeprefix("You can list: ").strip(".\n").split(", "):
        run = zhprint("list", thing)
        assert run.code == 0 and len(run.out.split()) > 6, thing
    assert "Rat Catcher" in zhprint("list", "Profession").out
    assert "Ogre" in zhprint("list", "races").out


def test_doctor_on_a_ready_machine(zhprint):
    run = zhprint("doctor")
    assert run.code == 0 and "This machine is ready" in run.out


def test_without_pango_all_but_the_pdf_works_and_the_fix_is_given(tmp_path):
    def run(*arguments):
        return in_a_new_process(tmp_path, *arguments, start=("-c", WITHOUT_PANGO))

    assert run("--help").returncode == 0
    assert run("character", "--seed", "a", "--format", "html,json").returncode == 0
    for failed in (run("character", "--seed", "b"), run("doctor")):
        assert failed.returncode == 1 and "Traceback" not in failed.stderr
        assert "zhprint doctor --fix" in failed.stderr
        assert "WeasyPrint could not" not in failed.stdout
    names = sorted(path.name for path in (tmp_path / "output").iterdir())
    assert names == [f"character-{seed}.{e}" for seed in "ab" for e in ("html", "json")]


def test_a_console_that_cannot_show_a_name_does_not_stop_the_run(tmp_path):
    done = in_a_new_process(
        tmp_path, "character", "--name", "Ярослава", *JSON, PYTHONIOENCODING="ascii"
    )
    assert done.returncode == 0
    assert "Ярослава" in next(tmp_path.glob("output/*.json")).read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "arguments",
    ["party --size 2 --size 3", "party --seed=a --seed b", "horror party --out a --out b"],
)
def test_an_option_that_takes_one_value_is_refused_twice(zhprint, tmp_path, arguments):
    run = zhprint(*arguments.split())
    option = arguments.split()[-2]
    assert run.code == 2 and f"{option} is given 2 times" in run.err
    assert list(tmp_path.iterdir()) == []


def test_an_option_that_takes_a_list_keeps_every_value(zhprint):
    pins = ("--set", "name=Meg", "--set", "eyes=Red", "--force", "--force")
    run = zhprint("character", *pins, "--format", "html", "--format", "json")
    (pc,) = run.save["characters"]
    assert (pc["name"], pc["eyes"]) == ("Meg", "Red") and "Meg" in run.html
