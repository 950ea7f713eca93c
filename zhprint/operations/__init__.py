"""One typed function for each thing that a user can ask for. Every front end calls these.

Each takes a `Session` first. Most return a save, which `printing.publish` turns into files.
"""
