"""The pages of named people, the bestiary, cards and markets."""
