"""Reading and writing files: text, YAML, JSON, spreadsheets and saves."""
