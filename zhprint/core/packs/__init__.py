"""Homebrew: folders that are laid over the built-in content."""
