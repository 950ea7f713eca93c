"""The d20 horror game."""
