"""Odds found by playing: foes made ready, fights tallied, and danger met."""
