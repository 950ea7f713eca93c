from zhprint.horror.library import Content
from zhprint.horror.sanity import sanity_track


def test_a_run_that_starts_below_a_mark_draws_a_card():
    rules = Content.built_in().rules.model_copy(update={"marks": (9, 6, 3)})
    assert sanity_track(rules, 7) == [
        (False, [7, 6]),
        (True, [5, 4, 3]),
        (True, [2, 1]),
        (False, [0]),
    ]
