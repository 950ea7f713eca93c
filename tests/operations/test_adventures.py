import pytest
from frozen import lost
from paper import html_text

JSON = ("--format", "json")


def test_the_character_carries_on_to_the_next_journal(zhprint):
    first = next(
        run
        for seed in range(9)
        if (run := zhprint("journal", "--played", "--seed", seed, *JSON)).save["outcome"][
            "survived"
        ]
    )
    assert {"number", "text", "exits", "ending"} <= set(first.save["entries"][0]) and first.save[
        "start"
    ] == 1
    for source in (first.file("-character.json"), first.file(".json")):
        hero = zhprint("journal", "--character", source, *JSON).save["characters"][0]
        grown = first.save["outcome"]["character"]["advances"]
        assert lost(hero["advances"], grown) == []
        assert len(grown) > len(first.save["characters"][0]["advances"])
    assert zhprint("render", first.file("-character.json"), "--format", "html").code == 0


@pytest.mark.parametrize("command", [("journal", "--character"), ("play",)])
def test_a_save_that_will_not_do_is_refused_and_left_alone(zhprint, tmp_path, command):
    party = zhprint("party", "--seed", "p", *JSON).file(".json").read_text(encoding="utf-8")
    single = zhprint("character", "--seed", "p", *JSON).file(".json").read_text(encoding="utf-8")
    for text, message in [
        (party, "needs one character"),
        (single.replace('"slain": false', '"slain": true'), "is dead"),
        (single[:900], "not valid JSON"),
    ]:
        (tmp_path / "save.json").write_text(text, encoding="utf-8")
        run = zhprint(*command, "save.json")
        assert run.code == 2 and message in run.err
        assert (tmp_path / "save.json").read_text(encoding="utf-8") == text


def test_a_party_of_your_own_and_a_chosen_plot(zhprint, few_trials):
    party = zhprint(
        "party", "--size", 2, "--seed", "own", "--set", "1.name=Old <Meg>", "--format", "json"
    ).file(".json")
    options = ("--plot", "the hindmost", "--seed", "own", "--format", "html,json")
    run = zhprint("oneshot", "--party", party, *options)
    assert run.save["adventure"]["plot"] == "The Hindmost"
    assert run.save["fights"].keys() == run.save["adventure"]["facts"]["fights"].keys()
    assert "Old <Meg>" in html_text(run.file(".html").read_text(encoding="utf-8"))


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["oneshot", "--players", 13], "from 1 to 12"),
        (["oneshot", "--plot", "hindmots"], "The Hindmost"),
        (["journal", "--blank", "--played"], "cannot go with"),
        (["journal", "--booklet", "--large-print"], "half-size"),
    ],
)
def test_bad_input(zhprint, arguments, message):
    run = zhprint(*arguments)
    assert run.code == 2 and message in run.err
