"""Maps, drawn from a seed. They know no game."""
