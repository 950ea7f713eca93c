"""An adventure told for a lone reader: a book whose printed numbers are the whole truth."""
