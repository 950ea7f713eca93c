"""Seeds that can be read aloud and typed again."""

import secrets
from pathlib import Path

from zhprint.core.text import printable

LONGEST_SEED = 200


def seed_words() -> list[str]:
    return Path(__file__).with_name("seed_words.txt").read_text(encoding="utf-8").split()


def fresh_seed() -> str:
    words = seed_words()
    return f"{secrets.choice(words)}-{secrets.choice(words)}-{secrets.randbelow(90) + 10}"


def check_seed(seed: str) -> str:
    return printable("The seed", seed, LONGEST_SEED)
