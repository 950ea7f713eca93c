# All of these are the project's own. The first is the common tongue.
Market Speech:
  text: "Everyone speaks it, and everyone thinks the next valley speaks it badly. It will get you a bed, a price and a fight."
  native_to: [Human, Dwarf, Elf, Gnome, Halfling, Ogre]
Dunnak:
  text: "The dwarfs' tongue, which can be knocked through forty feet of rock. Smiths and miners quote a lower price in it."
  native_to: [Dwarf]
  skills: [Tradecraft, Warfare]
Ilvess:
  text: "The elves' tongue, with eleven past tenses and no polite future. Old boundary stones and the best insults are in it."
  native_to: [Elf]
  skills: [Folklore, Charm]
Nimmer:
  text: "The gnomes' tongue, spoken quickly and half on the in-breath. The true instructions for any lock or clock are written in it."
  native_to: [Gnome]
  skills: [Counterfeit, Skulduggery]
Pottle:
  text: "The halflings' tongue, heard in every kitchen and never upstairs. The servants have already discussed the murder in it."
  native_to: [Halfling]
  skills: [Rumor, Eavesdrop]
Hrumm:
  text: "The ogres' tongue, felt mostly in the chest. Its words for guest and for dinner differ by a tone, which is worth learning."
  native_to: [Ogre]
  skills: [Intimidate, Toughness]
Quayside:
  text: "Sailors, bargees and merchants made it out of six languages' numbers and oaths. It hires a boat or reads a manifest in any port."
  skills: [Pilot, Bargain, Navigation]
Pikeman's Patter:
  text: "The mongrel speech of the free companies. With it you can follow either army's orders, and surrender to anyone."
  skills: [Warfare, Martial Melee, Martial Ranged, Leadership]
Drovers' Whistle:
  text: "Herders and poachers talk in it across a mile of hillside. It carries news of wolves and bailiffs faster than a horse."
  skills: [Survival, Handle Animal, Ride, Drive]
High Vaurenne:
  text: "Courtiers and envoys speak it so that the footmen will not follow. Treaties, challenges and love letters count only in it."
  skills: [Charm, Leadership, Guile]
Chancery Orsellan:
  text: "Dead for centuries, and kept so by lawyers and physicians. It tells you what the warrant allows and what is in the bottle."
  skills: [Education, Heal, Alchemy, Counterfeit]
Old Litany:
  text: "Priests chant it, and about one in five knows what it means. Tombs, relics and the warnings on sealed doors are inscribed in it."
  skills: [Incantation, Resolve, Education]
Marginal:
  text: "Wizards write it round the edges of other books, and avoid saying it aloud. It gives the step that the spell itself leaves out."
  skills: [Incantation, Alchemy]
Gallows Cant:
  text: "Thieves, fences and beggars use it, and it sounds like talk about relatives. It finds a buyer, a bolt-hole or a bribable guard."
  skills: [Skulduggery, Stealth, Gamble, Disguise]
Barrow Tongue:
  text: "Nobody living was raised in it, but the older dead know nothing else. Diggers learn enough to read a curse and to apologise."
  skills: [Folklore, Scrutinize]
