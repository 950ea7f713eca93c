"""An operation's advice names commands and options. A page has buttons instead.

Each pattern matches a sentence that is written elsewhere. tests/web/test_wording.py fails when one
no longer does.
"""

import re

ON_ANY_PAGE = (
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
    (r"Choose one with --who and their number or name\.", "Put a name or number in “Which one”."),
    (r"so it needs --character and a save", "so it needs the party as “Hero”"),
    (r"Leave out --character, or give the save that .*", "Choose “The last book's” as “Hero”."),
    (r"Print its diary with `zhprint render`", "Its diary is on your shelf"),
    (r" Make some with `zhprint (horror )?party`\.", ""),
    (r" `zhprint list foes` shows them all\.", ""),
    (r"Print it with `zhprint render`", "Bring it in under “My shelf”"),
    (r"is a profession\. Use --enter\.", "is a profession. It is entered once the chart is full."),
    (r"For a new party, leave out --after\.", "Begin a new story, with a new party."),
    (r"--accessible\b", "“For screen readers”"),
)


_COLUMN = r'--column "(\w+)=([^"]*)"'
ON_AN_EVENTS_PAGE = (
    (r'If its header is something else, add --column "(\w+)=[^"]*"', r"Choose “\1” beside one"),
    (r' Its headings are ".*"\.$', ""),
    (rf"add {_COLUMN} {_COLUMN}", r"choose “\1” beside “\2” and “\4”"),
    (rf"add {_COLUMN}", r"choose “\1” beside “\2”"),
    (r"add --encoding and its code page", "choose its “Code page”, under “More choices”"),
    (r"Give a roster, or say how many --tables and --seats", "Drop in a sheet, or give --tables"),
    (r"\b(add|give) (?=--seats|--tables)", "fill in "),
    (r"--seats\b", "“Seats a table”"),
    (r"--tables\b", "“Tables”"),
    (r"“players”", "“A list of players”"),
    (r"“(player|table|slot)”", lambda found: found[0].title()),
)


def without_commands(message: str) -> str:
    for advice, instead in ON_ANY_PAGE:
        message = re.sub(advice, instead, message)
    return message


def in_event_words(message: str) -> str:
    for advice, instead in ON_AN_EVENTS_PAGE:
        message = re.sub(advice, instead, message)
    return message
