"""Numbered entries that lead to one another. It knows no game's rules."""
