"""Drawing a region."""
