"""Zweihänder's pages, worked out ready for their templates."""
