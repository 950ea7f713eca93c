"""Printable material for tabletop role-playing games.

The supported Python API is `zhprint.api`. Every other module is internal.
"""

__version__ = "0.1.0"
