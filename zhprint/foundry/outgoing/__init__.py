"""From a save to the files that Import Data takes."""
