"""From finished results to pages: views, templates and PDF."""
