"""From the files that Export Data writes to characters and a pack."""
