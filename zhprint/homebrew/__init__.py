"""Making and checking packs, across all three games."""
