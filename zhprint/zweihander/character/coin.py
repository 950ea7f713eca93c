"""Gold crowns, silver shillings and brass pennies."""

import re

from zhprint.core.errors import UserError, quoted
from zhprint.zweihander.content.rules import Rules


def split_coins(rules: Rules, pennies: int) -> dict[str, int]:
    purse = {}
    for coin, value in rules.coins.items():
        purse[coin], pennies = divmod(pennies, value)
    return purse


def coin_text(rules: Rules, pennies: int) -> str:
    held = [f"{n} {coin}" for coin, n in split_coins(rules, pennies).items() if n]
    return " ".join(held) or "nothing"


def parse_coins(rules: Rules, text: str) -> int:
    """`2gc 5ss` in pennies. A bare number is pennies."""
    amount = rf"([0-9]{{1,4}})\s*({'|'.join(rules.coins)}|$)"
    text = text.strip().lower()
    if not re.fullmatch(rf"(?:{amount}[\s,]*)+", text):
        raise UserError(f'{quoted(text)} is not an amount of coin, such as "2gc 5ss 3bp".')
    return sum(int(n) * rules.coins.get(coin, 1) for n, coin in re.findall(amount, text))
