"""A plot made into an adventure, and its two tellings: for a table, and for a lone reader."""
