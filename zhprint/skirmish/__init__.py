"""Skirmishes, and what is needed to lay out an Engagement."""
