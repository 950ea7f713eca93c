"""Loading a game's content, and laying packs of homebrew over it."""
