"""Dice, roll tables, names, text and errors: what every game shares."""
