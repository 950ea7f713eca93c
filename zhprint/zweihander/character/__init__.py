"""A character and a party, and every number that follows from their facts."""
