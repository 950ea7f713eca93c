import pytest

JSON = ("--format", "json")


def test_filters_the_contract_and_any_number_of_processes(zhprint, monkeypatch):
    path = zhprint("party", "--size", 1, "--seed", "p", *JSON).file(".json")
    saves = []
    for jobs in "12":
        monkeypatch.setenv("ZHPRINT_JOBS", jobs)
        options = (
            "--terrain",
            "Marsh",
            "--danger",
            "HARD",
            "--count",
            2,
            "--seed",
            "x",
            "--out",
            jobs,
        )
        saves.append(zhprint("encounters", "--party", path, *options, *JSON).save)
    assert saves[0] == saves[1] and saves[0]["die"] == 4
    assert [(r["roll"], r["danger"], r["terrain"]) for r in saves[0]["rows"]] == [
        ([n, n + 1], "hard", "marsh") for n in (1, 3)
    ]
    assert len({row["title"] for row in saves[0]["rows"]}) == 2
    assert all({"win", "anyone_down"} <= set(row["odds"]) for row in saves[0]["rows"])


def test_a_narrow_filter_shrinks_the_default_and_never_prints_an_easier_fight(zhprint, content):
    alone = zhprint("party", "--size", 1, "--seed", "p", *JSON).file(".json")
    rows = zhprint("encounters", "--party", alone, "--foe", "wolves", *JSON).save["rows"]
    assert 1 <= len(rows) <= sum(one.foe == "Wolf" for one in content.encounters) < 12
    refused = zhprint(
        "encounters", "--party", alone, "--foe", "Scree Troll", "--danger", "easy", *JSON
    )
    assert refused.code == 2 and "can be made easy" in refused.err


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["encounters", "--terrain", "swamp"], "road, town, forest, marsh"),
        (["encounters", "--foe", "Wlof"], "Wolf"),
        (["encounters", "--danger", "mild"], "easy, fair, hard, deadly"),
        (["encounters", "--terrain", "road", "--count", 40], "cannot fill 40 rows"),
        (
            ["encounters", "--terrain", "town", "--foe", "Scree Troll"],
            "No encounter situation fits",
        ),
        (["intrigues", "--count", 99], "cannot fill 99 rows"),
        (["chases", "--count", 0], "--count must be from 1"),
        (["chases", "--party", "empty.json"], "characters: This needs at least 1"),
        (["intrigues", "--party", "broken.json"], "not valid JSON"),
    ],
)
def test_bad_input(zhprint, tmp_path, arguments, message):
    (tmp_path / "empty.json").write_text(
        '{"kind": "party", "format": 1, "seed": "x", "characters": []}'
    )
    (tmp_path / "broken.json").write_text('{"kind": "par')
    run = zhprint(*arguments)
    assert run.code == 2 and message in run.err and not (tmp_path / "output").exists()
