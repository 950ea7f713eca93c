"""Dice, tables, files and errors: what every game shares."""
