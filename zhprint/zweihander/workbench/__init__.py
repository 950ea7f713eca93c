"""Things for a GM to have to hand: named people, a bestiary, cards and markets."""
