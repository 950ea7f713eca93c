"""The 38 steps of character creation, for one character or a party."""
