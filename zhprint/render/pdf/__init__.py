"""From HTML to finished PDFs."""
