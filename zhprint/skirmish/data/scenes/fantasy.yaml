Toll Bridge:
  genre: fantasy
  challenge: 1
  opening: "Six goblins in one stolen tabard's worth of uniform lower a pole across the bridge, and name a toll of one horse."
  reaction: "They swing the pole like a gate, at shin height, while the smallest runs for the bell."
  goes_on: "The bell rings. Three more climb over the parapet, still chewing."
  resource: Stuff
  cost: "A saddlebag is slit, and something useful goes into the river."
  complication: "The bridge's real owner wakes up underneath it."
  ends: "The last one hands over the takings, and asks for a receipt."
