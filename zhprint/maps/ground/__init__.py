"""Drawing the ground of a fight."""
