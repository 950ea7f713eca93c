"""The five procedures of play. They emit events, and ask a chooser at every decision."""
