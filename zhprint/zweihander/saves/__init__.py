"""Characters on their way into and out of a save."""
