"""An adventure told for a GM: everything in it measured against one party."""
