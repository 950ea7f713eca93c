"""What a run says of an event, with the page's controls in place of the command's options."""

import re

_COLUMN = r'--column "(\w+)=([^"]*)"'
_REWORDED = (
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


def in_page_words(message: str) -> str:
    for pattern, words in _REWORDED:
        message = re.sub(pattern, words, message)
    return message
