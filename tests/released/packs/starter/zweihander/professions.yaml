# A new name adds a profession.
Mudlark:
  archetype: Commoner   # it joins this archetype's table
  trait: Finders Keepers   # from abilities/professional_traits.yaml
  # Ten skills, seven bonus advances and three talents. See `zhprint list skills`, and `list talents`.
  skills: [Athletics, Awareness, Bargain, Folklore, Navigation, Rumor, Simple Melee, Stealth, Survival, Toughness]
  bonuses: [brawn, brawn, agility, perception, perception, willpower, fellowship]
  talents: [Holdout, Mariner, Streetwise]
  key_skills: [Awareness, Survival, Bargain]
  role: "the one who looks down"
  advice: "Search whatever the others step over. In a fight, get the foe onto bad ground."
  iconic_trappings:
    - "a bishop's ring, with the finger bone still keeping it in shape"
  openings:
    - "The river brings you a left boot every morning. Today there was a note in it."

# A name that is already there changes only what you give.
# A list replaces the old one, unless you put `more` before its key.
Beggar:
  more openings:
    - "Someone has been leaving exact change in your bowl, for purchases that you have yet to make."
