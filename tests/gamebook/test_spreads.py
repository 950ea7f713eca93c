from zhprint.gamebook.spreads import sections


def test_secrets_are_sealed_away_from_all_that_can_come_before_them():
    exits = {
        "start": ["hall", "guess"],
        "hall": ["start"],
        "guess": ["wrong", "right"],
        "wrong": ["guess"],
        "right": ["chase"],
        "chase": ["won", "lost"],
        "won": [],
        "lost": [],
    }
    assert sections(exits, "start", ["wrong", "right"], ["won", "lost"]) == [
        ["start", "hall", "guess"],
        ["wrong", "chase"],
        ["right"],
        ["won", "lost"],
    ]
