"""Pre-rolled encounters, intrigues and chases, measured against a party."""
