"""The site's pages, a part to a module."""
