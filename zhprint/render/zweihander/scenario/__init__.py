"""The kit for a table: the GM's scenario, and what the players are handed."""
