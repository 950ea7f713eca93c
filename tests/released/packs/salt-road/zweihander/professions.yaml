Salt Carter:
  archetype: Commoner
  trait: Well Preserved
  skills: [Athletics, Awareness, Bargain, Drive, Folklore, Handle Animal, Navigation, Resolve, Simple Melee, Toughness]
  bonuses: [combat, brawn, brawn, perception, willpower, willpower, fellowship]
  talents: [Holdout, Streetwise, Supernatural Paranoia]
  key_skills: [Drive, Toughness, Resolve]
  role: "the one who knows the road"
  advice: "Pick the route, haggle the tolls and sleep inside a ring of your own stock. In a fight, stand in front: little that they do to you will fester."
  iconic_trappings:
    - "a grey block of first-cut salt, licked to the shape of a skull by three generations of mules"
  openings:
    - "Your last load was forty barrels out and forty-one back. The extra one is warm."
    - "A town that has bought one sack a year since your grandfather's day has ordered nine hundred, by Friday."
