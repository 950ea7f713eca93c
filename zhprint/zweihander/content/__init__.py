"""Zweihänder's tables and entries: their shapes, and loading them from YAML."""
