import os
import subprocess
import sys


def run_apart(folder, *arguments, **environment):
    command = [sys.executable, "-m", "zhprint", *arguments]
    return subprocess.run(command, cwd=folder, env=os.environ | environment, capture_output=True)


def test_an_ascii_locale_and_a_folder_with_spaces_and_accents(tmp_path):
    (folder := tmp_path / "mes créations à moi").mkdir()
    plain = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    assert run_apart(folder, "pack", "new", "mön de", **plain).returncode == 0
    options = ("--name", "Zoë Ярослава", "--seed", "été", "--out", "für später", "--pack", "mön de")
    done = run_apart(folder, "character", *options, **plain)
    assert done.returncode == 0, done.stderr
    made = folder / "für später" / "character-été"
    assert made.with_suffix(".pdf").is_file()
    assert "Zoë Ярослава" in made.with_suffix(".json").read_text(encoding="utf-8")
    assert run_apart(folder, "--help", **plain).returncode == 0
