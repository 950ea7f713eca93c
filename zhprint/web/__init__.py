"""zhprint in a browser: a second front end on `operations`."""
