"""Cheat sheets and trackers: their saves, and the worked examples."""
