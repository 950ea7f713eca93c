title: The Small Moot
