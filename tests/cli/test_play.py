import json
import os
import signal
import subprocess
import sys
import time

import pytest
from paper import html_text

PLAY = [sys.executable, "-u", "-m", "zhprint", "play", "--format", "html,json"]
GAME = ("--seed", "k", "--plot", "Quarantine")
# "1" takes the first choice. At a yes-or-no question it is refused, and Enter takes the default.
ANSWERS = "1\n\n" * 600


def play(folder, typed, *arguments):
    folder.mkdir(exist_ok=True)
    return subprocess.run(
        [*PLAY, *arguments], input=typed, cwd=folder, capture_output=True, encoding="utf-8"
    )


def saved(folder):
    return json.loads((folder / "output/play-k.json").read_text(encoding="utf-8"))


def stop_in_a_fight(folder, how):
    """Type each die as it is asked for, and stop the process part-way through a round."""
    folder.mkdir()
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    # A test run in the background inherits an ignored Ctrl-C.
    pipes["preexec_fn"] = lambda: signal.signal(signal.SIGINT, signal.default_int_handler)
    with subprocess.Popen([*PLAY, *GAME, "--real-dice"], cwd=folder, **pipes) as game:
        shown = b""
        while b"Round 1." not in shown:
            screen = b""
            while not screen.endswith((b"? ", b": ", b"] ")):
                more = os.read(game.stdout.fileno(), 65536)
                assert more, shown
                screen += more
            shown += screen
            if b"Round 1." not in shown:
                fights = [
                    line[:1]
                    for line in screen.split(b"\n")
                    if line[1:2] == b"." and b"fight" in screen[screen.index(line) :]
                ]
                game.stdin.write(
                    (fights[-1] if fights else b"1" if screen.endswith(b"Which? ") else b"") + b"\n"
                )
                game.stdin.flush()
        # Python misses a signal that falls between printing a prompt and starting to read.
        time.sleep(1)
        game.send_signal(how)
        game.wait(timeout=20)
    return game.returncode


@pytest.mark.skipif(os.name == "nt", reason="needs POSIX signals")
def test_a_game_resumes_after_a_kill_or_ctrl_c_and_reaches_the_same_ending(tmp_path):
    ends = []
    for how, code in ((signal.SIGKILL, -9), (signal.SIGINT, 130)):
        folder = tmp_path / how.name
        assert stop_in_a_fight(folder, how) == code
        before = saved(folder)["progress"]
        assert len(before["answers"]) > 3
        done = play(folder, ANSWERS, "output/play-k.json")
        after = saved(folder)
        assert done.returncode == 0 and "Traceback" not in done.stderr
        assert "no longer fit" not in done.stdout and "Round 1." in done.stdout.split("\n==")[1]
        assert after["entries"][after["outcome"]["path"][-1] - 1]["ending"]
        ends.append(after)
        names = sorted(path.name for path in (folder / "output").iterdir())
        assert names == ["play-k-character.json", "play-k.html", "play-k.json"]
    assert ends[0] == ends[1]


@pytest.mark.thorough
def test_stopping_and_going_on_changes_nothing_and_notes_reach_the_diary(tmp_path):
    typed = "note I do <not> like it here.\nstate\nwhat\n" + ANSWERS
    whole = play(tmp_path / "whole", typed, "--seed", "k")
    assert "Noted." in whole.stdout and "Fortune 2, Fate" in whole.stdout
    start = "note I do <not> like it here.\n"
    for stretch in (start + "quit\n", "1\n\n" * 4, ANSWERS):
        assert play(tmp_path / "broken", stretch, "--seed", "k").returncode == 0
    assert saved(tmp_path / "broken")["outcome"] == saved(tmp_path / "whole")["outcome"]
    diary = html_text((tmp_path / "whole/output/play-k.html").read_text(encoding="utf-8"))
    assert diary.count("I do <not> like it here.") == 1 and "from the diary of" in diary


def test_typed_dice_are_the_dice(tmp_path):
    # Only a d100 takes 77, and every other question takes 1 or Enter.
    assert "rolled 77" in play(tmp_path, "77\n1\n77\n\n" * 20, *GAME, "--real-dice").stdout


def test_a_printed_journal_can_be_played_without_changing_its_save(zhprint, tmp_path):
    made = zhprint("journal", "--seed", "k", "--format", "json")
    before = made.save
    assert play(tmp_path, "1\n", made.file(".json")).returncode == 0
    assert made.save == before and saved(tmp_path)["entries"] == before["entries"]
