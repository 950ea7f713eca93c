"""The rules of Zweihänder. Nothing here prints or writes a file."""
