"""The files of Foundry VTT's Zweihänder system, written and read."""
