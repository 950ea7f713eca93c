"""What a run says about printing."""

from pathlib import Path

import pytest

SAVES = Path(__file__).parents[2] / "released" / "saves"


@pytest.mark.parametrize(
    ("arguments", "advice"),
    [
        ("skirmish map --sheets 1x1 --format pdf", "the PDF on A4 paper, on one side only"),
        (
            "tracker chase --format pdf --paper letter",
            "Letter paper, on both sides, flipping on the short",
        ),
        (
            "tracker chase --format html",
            "the HTML on A4 paper, on both sides, flipping on the short",
        ),
        ("character --format html", "the HTML on A4 paper, on both sides, flipping on the long"),
    ],
)
def test_a_run_says_how_to_print_what_it_wrote(zhprint, arguments, advice):
    out = zhprint(*arguments.split()).out
    assert advice in out and "actual size" in out
    assert len([line for line in out.splitlines() if line.endswith((".pdf", ".html"))]) == 1


def test_half_size_pages_name_their_paper_and_a_save_alone_needs_no_advice(zhprint):
    assert "on A5 paper" in zhprint("render", SAVES / "diary.json", "--format", "html").out
    assert "Print" not in zhprint("character", "--format", "json").out
