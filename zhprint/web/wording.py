"""An operation's advice names commands and options. A page has buttons instead."""

import re

_INSTEAD = (
    (r" `zhprint pack new DIR` makes one\.", ""),
    (r"add --pack and that pack's folder", "choose it under Packs"),
    (r"To do that, run: zhprint oneshot .*", "To do that, choose “Measure its fights again”."),
    (r"`--reroll advances`", "“Spend them all afresh”, under Career,"),
    (r"try `--reroll spells`", "try “Other spells”, under Career"),
    (r"To raise them, use `zhprint advance`", "To raise them, award Reward Points under Career"),
    (r"buy it with `zhprint advance`", "buy it under Career"),
    (
        r"Record its rewards with `zhprint advance`, and give the new save to .*",
        "Record its rewards under its hero's Career, and choose them for a new book.",
    ),
    (r"`zhprint fight`", "“A fight”"),
    (r"Go on with: zhprint play .*", "Open it from your shelf to go on."),
    (r"zhprint doctor --fix", "“Set up PDFs”, under Packs"),
    (r"make it with --booklet", "tick Booklet"),
    (r"With no --ending,", "With no ending chosen,"),
    (r"Add --ending,", "Fill in “How it ended”,"),
    (r" Choose some with --who\.", ""),
    (r"--accessible\b", "“For screen readers”"),
)


def without_commands(message: str) -> str:
    for advice, instead in _INSTEAD:
        message = re.sub(advice, instead, message)
    return message
