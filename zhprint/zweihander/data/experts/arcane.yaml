# Charts and requirements are the game's. Archetypes, roles, advice, opening lines and iconic
# trappings are the project's own.
Archmage:
  archetype: Academic
  requires: {ranks: {Incantation: 2}, special_trait: Arcane Magick, fate_points: 1}
  trait: Mastery of the High Arts
  special_trait: Arcane Mastery
  drawback: Warp Dissonance
  skills: [Alchemy, Awareness, Coordination, Education, Folklore, Incantation, Resolve, Rumor, Scrutinize, Simple Melee]
  bonuses: [agility, fellowship, intelligence, intelligence, perception, willpower, willpower]
  talents: [Battle Magick, Higher Mysteries, Winds of Change]
  key_skills: [Incantation, Education, Resolve, Alchemy]
  role: "the wizard that wizards fear"
  advice: "Save the three spells you have mastered for when they will decide things. Keep your hands clean until then, since a day's Corruption can cut you off from Channel Power."
  iconic_trappings:
    - "a ring of keys to a tower that is only there on certain evenings"
    - "your first primer, in which you are still finding things you had misunderstood"
    - "a list of your living equals, which fits on the back of a button"
  openings:
    - "The college has voted you its highest honour, which is to be sealed in the foundations. The last holder has knocked to say that she is nearly used up."
    - "After a life of study you have found the flaw in the spell that holds the sea out of the low country. It was holding perfectly well until somebody understood it."
    - "You failed one pupil in all your years of teaching, for asking a stupid question. Three cities have gone dark, in a line, and you have just seen what he meant."
    - "The king keeps you so that no one will dare invade, and you have never had to do a thing. Someone has invaded. You are looking for the notes on what you promised."
Black Magister:
  archetype: Academic
  requires: {ranks: {Incantation: 2}, special_trait: Arcane Magick}
  trait: Mastery of the Void
  special_trait: Arcane Mastery
  drawback: Damned
  skills: [Alchemy, Bargain, Folklore, Guile, Incantation, Interrogation, Intimidate, Rumor, Scrutinize, Simple Melee]
  bonuses: [fellowship, fellowship, intelligence, intelligence, perception, willpower, willpower]
  talents: [Appalling Mien, Higher Mysteries, Æthereal Alignment]
  key_skills: [Incantation, Intimidate, Guile, Alchemy]
  role: "the worse of two evils"
  advice: "Channel Power whenever it matters, since each success you force is a great one. Keep your hood up in company and your mind in one piece, for every crack shows on your body."
  iconic_trappings:
    - "a pair of gloves, let out twice, the second time by a finger"
    - "a book that has to be fed before it will open, and sulks if you skim"
    - "a shaving mirror painted over, at the mirror's request"
  openings:
    - "They burned you in the square last spring, before a good crowd. It was useful at the time, but you have begun to wonder who it was, and why he had your scar."
    - "You gave up your name, your shadow and the taste of bread for the last secret. It is quite short. You had been told it by your grandmother, for nothing."
    - "Nine apprentices have tried to murder you, as is proper. The tenth brings you soup and asks after your cough, and you have not slept since she came."
    - "The thing you serve has kept every promise, and you have run out of things to ask for. It says not to worry. It has been keeping a list of its own."
Elementalist:
  archetype: Ranger
  requires: {ranks: {Incantation: 1}, special_trait: Arcane Magick}
  trait: Seasons to Pass
  special_trait: Arcana of Elementalism
  drawback: Green Temperament
  skills: [Alchemy, Awareness, Folklore, Handle Animal, Incantation, Navigation, Resolve, Rumor, Simple Ranged, Survival]
  bonuses: [fellowship, intelligence, intelligence, perception, perception, willpower, willpower]
  talents: [Impervious Mind, Left-handed Path, Light Sleeper]
  key_skills: [Incantation, Survival, Navigation, Awareness]
  role: "the one the weather listens to"
  advice: "Know what season it is, and Channel Power boldly in your own two. Turn the ground and the sky against the enemy, and keep out of dirty work: Corruption stops your spells dead."
  iconic_trappings:
    - "a cord with three knots of wind in it, and a frayed place where the fourth was"
    - "a hazel fork that dips for water, and cannot be taken on a boat"
    - "a river stone that is always wet, on loan from the river"
  openings:
    - "You brought rain to a parched valley and were carried round the green. Rain has to come from somewhere, and a deputation has walked over from the next valley."
    - "The mountain above the town has been talking in its sleep since you were small. You were the first who could answer, and now it is properly awake."
    - "A miller paid you to move the river forty yards. It went quietly, but it has been asking the wells and ditches where you live."
    - "You borrowed three weeks of spring to save a harvest, and signed for them. Winter has added the interest, and it snows wherever you stop for the night."
Funerary Mage:
  archetype: Academic
  requires: {ranks: {Incantation: 1}, special_trait: Arcane Magick}
  trait: Spirit Sight
  special_trait: Arcana of Morticism
  drawback: Purple Temperament
  skills: [Awareness, Bargain, Education, Folklore, Heal, Incantation, Resolve, Rumor, Simple Melee, Toughness]
  bonuses: [brawn, brawn, intelligence, intelligence, perception, willpower, willpower]
  talents: [Appalling Mien, Indifference, Knifework]
  key_skills: [Incantation, Awareness, Heal, Resolve]
  role: "the one who sees the dead out"
  advice: "Look for ghosts in every room, and deal with them yourself, as your spells bite where steel cannot. Let a friend speak to the living, who have never warmed to you."
  iconic_trappings:
    - "an hourglass that runs faster near some people, kept in a sock out of tact"
    - "a purse of pennies for the eyes, several of which have come back"
    - "a bunch of grave lilies that died years ago and has not got any worse"
  openings:
    - "You laid the old duchess to rest with every rite, and she was back within the week. She says there is a queue, that it is not moving, and that nobody is at the gate."
    - "People have a grey look about them for a day or so before they die, and you have learned not to stare. This morning it was the whole market, and the pigeons."
    - "A ghost has hired you to find its murderer and paid in advance. You have found its body instead, running a chandler's shop and in excellent health."
    - "Forty years dead, the bride in the gatehouse was the only one who laughed at your jokes. You sent her on, as duty required. Something has written in her hand."
Hermetic:
  archetype: Academic
  requires: {ranks: {Incantation: 1}, special_trait: Arcane Magick}
  trait: Alchemical Thaumaturgy
  special_trait: Arcana of Transmutation
  drawback: Yellow Temperament
  skills: [Alchemy, Coordination, Education, Folklore, Incantation, Rumor, Scrutinize, Simple Melee, Survival, Tradecraft]
  bonuses: [agility, intelligence, intelligence, perception, perception, willpower, willpower]
  talents: [Ambidexterity, Determination, Impervious Mind]
  key_skills: [Alchemy, Incantation, Tradecraft, Education]
  role: "the improver of base metal"
  advice: "Brew at every halt, as your Elixirs seldom go wrong, and ask what each lock and blade is made of. Keep Order ahead of Chaos, or people will hear the metal in your voice."
  iconic_trappings:
    - "a gold piece that turns back into lead every evening, and must be spent by then"
    - "a crucible with a thumbprint in it, pressed there while the thing was white hot"
    - "a brass mouse, correct to the last whisker, which used to be a mouse"
  openings:
    - "You have made gold. It costs a crown and a half to make a crown's worth, but the prince stopped listening after the first sentence and has declared war on credit."
    - "The gilding began at your left little toe, and you measure it on Sundays. Your relations, who never used to write, have been asking about your weight."
    - "Your master drank the elixir of life and was delighted. It does nothing for the body, it turns out, and you carry him about in a jar while you work on the rest."
    - "The mint hired you to find what was wrong with the new coinage. Left together in the dark, it breeds, and the young are not coins."
Hierophant:
  archetype: Academic
  requires: {ranks: {Incantation: 1}, special_trait: Arcane Magick}
  trait: Light the Darkest Hour
  special_trait: Arcana of Luminescence
  drawback: White Temperament
  skills: [Alchemy, Awareness, Bargain, Education, Folklore, Incantation, Resolve, Rumor, Scrutinize, Simple Melee]
  bonuses: [fellowship, intelligence, intelligence, perception, perception, willpower, willpower]
  talents: [Determination, Instincts, Light Sleeper]
  key_skills: [Incantation, Resolve, Education, Scrutinize]
  role: "the light in bad places"
  advice: "Argue for doing everything by day, when you can Channel Power without fear of what answers. After dark every spell must be forced, so cast seldom and be indoors by dusk."
  iconic_trappings:
    - "a stoppered flask of midsummer noon, about a third full"
    - "a white robe, and the enormous amount of soap that goes with it"
    - "smoked spectacles, worn for the comfort of whoever you are looking at"
  openings:
    - "You drove the darkness out of a ploughboy in one long night, and never asked where it would go. Your shadow has started arriving slightly before you."
    - "Seven of you have chanted in shifts for a century to keep one cellar lit. Two have died, one has married, and you have been sent out to find anyone who can hold a note."
    - "You lit the old crypt to its furthest corner, for the first time since it was dug. Now you know why the builders went to such trouble to keep it dark."
    - "By your order's tables, the sun rose four minutes late on Tuesday. The elders have corrected the tables. It was six minutes this morning."
Illusionist:
  archetype: Knave
  requires: {ranks: {Incantation: 1}, special_trait: Arcane Magick}
  trait: Face In the Crowd
  special_trait: Arcana of Shadowmancy
  drawback: Grey Temperament
  skills: [Bargain, Disguise, Folklore, Incantation, Martial Melee, Navigation, Rumor, Simple Melee, Stealth, Survival]
  bonuses: [agility, combat, fellowship, fellowship, intelligence, perception, willpower]
  talents: [Doppelganger, Meeting of the Minds, Rural Sensibility]
  key_skills: [Incantation, Disguise, Stealth, Bargain]
  role: "the one nobody can describe"
  advice: "Walk in as somebody else and leave as nobody at all, since even friends can hardly pick you out. Give the enemy the wrong thing to hit, and travel light: a heavy pack kills your Magick."
  iconic_trappings:
    - "a miniature of your own face, for reference"
    - "a grey cloak that witnesses have sworn was red, green and a horse"
    - "a folding lantern that gives out a small, steady darkness"
  openings:
    - "You went home after years away and your mother asked politely who you were. So you tried a few faces, and the one she wept over is none that you remember having."
    - "For a fee, you made a bridge appear where the count could not afford one, for a single royal inspection. Carts have been crossing it ever since. You dare not look."
    - "The garrison of the border fort is eleven men and your nightly efforts. You have been called away, and have left them a drum."
    - "You made a double to be seen in taverns while you worked. It has friends, credit and an engagement, and has reported you to the watch as an impostor."
Necromancer:
  archetype: Academic
  requires: {ranks: {Incantation: 1}, special_trait: Arcane Magick}
  trait: Rise From Your Grave
  special_trait: Arcana of Necromancy
  drawback: Black Temperament
  skills: [Bargain, Education, Folklore, Handle Animal, Heal, Incantation, Resolve, Rumor, Simple Melee, Toughness]
  bonuses: [brawn, fellowship, fellowship, intelligence, intelligence, willpower, willpower]
  talents: [Indifference, Larceny, Left-handed Path]
  key_skills: [Incantation, Heal, Education, Resolve]
  role: "the one never short of hands"
  advice: "Note where each town keeps its dead, and carry salt and candles. Raise your help out of sight and let it go in first. Never cast for show, since a bad slip marks your flesh for good."
  iconic_trappings:
    - "a roll of copper wire and a bag of spare knuckles"
    - "a pomander the size of a turnip, which is losing"
    - "a skull that gives sound advice, always about a day late"
  openings:
    - "You only wanted five more minutes with your sister, to ask where the will was. That was at lambing. She does not know, and she will not lie down."
    - "The village lost every hand to the war, so you got the harvest in with those it had. Nobody said a word against it until the dead asked about wages."
    - "You called up a murdered man to name his killer before the court. He pointed at you, then apologised, and said that he had got the order of things muddled."
    - "Of the six you raised on Friday, you have put back seven. Somebody in that parish was only asleep, or somebody else is in the trade."
Pyromancer:
  archetype: Warrior
  requires: {ranks: {Incantation: 1}, special_trait: Arcane Magick}
  trait: The Fiery Heart
  special_trait: Arcana of Pyromancy
  drawback: Red Temperament
  skills: [Alchemy, Folklore, Incantation, Intimidate, Martial Melee, Resolve, Ride, Rumor, Simple Melee, Toughness]
  bonuses: [agility, brawn, combat, intelligence, intelligence, willpower, willpower]
  talents: [Battle Magick, Indifference, Menacing Demeanor]
  key_skills: [Incantation, Intimidate, Resolve, Toughness]
  role: "the end of the argument"
  advice: "Ask what will burn, then stand in the middle of it, as common fire cannot touch you. Strike first and from behind a friend's shield, because every wound frays your temper."
  iconic_trappings:
    - "a coal from your first house, still warm"
    - "a pair of false eyebrows, for formal occasions"
    - "a printed form of apology, with blanks for the street and the number of roofs"
  openings:
    - "They tied you to the stake at noon, and by evening it was embarrassing for everyone. You walked off through what was left of the town, and it wants rebuilding."
    - "The general asked for a small fire in the enemy's stores. That was two years ago, and it is still going, underground, at about a mile a month towards the capital."
    - "Candles lean towards you, and hearths sit up when you come in. Last night one spelled out a name in sparks, and this morning you were introduced to its owner."
    - "You have not lost your temper since the business at the wool hall, and count to a hundred daily. Someone is being paid to follow you about and be annoying."
Shaman:
  archetype: Ranger
  requires: {ranks: {Incantation: 1}, special_trait: Arcane Magick}
  trait: Friend of the Wildlands
  special_trait: Arcana of Animism
  drawback: Brown Temperament
  skills: [Awareness, Folklore, Handle Animal, Incantation, Intimidate, Navigation, Ride, Simple Melee, Survival, Toughness]
  bonuses: [agility, brawn, brawn, fellowship, intelligence, perception, willpower]
  talents: [Azimuth, Instincts, Menacing Demeanor]
  key_skills: [Incantation, Handle Animal, Survival, Awareness]
  role: "the ambassador to the beasts"
  advice: "Try talking to the monster first, since to you it is only a large animal. Speak for the party among beasts and the poor, and keep silent before their betters, who will never hear you."
  iconic_trappings:
    - "a drum skinned with the hide of your teacher's best friend, by its own wish"
    - "an antler headdress that has never once cleared a doorway"
    - "a pouch of shed teeth, each lent by a beast that expects it back"
  openings:
    - "You spent a winter as a bear, and left your body with a cousin. It has been returned with a tattoo, a limp and a summons."
    - "The wolves have asked you to take their complaint to the baron. It is reasonable, it is their last offer, and you cannot get past the footman."
    - "Every beast in the forest walked out of it on one morning, the fox beside the hare. You asked a straggler why, and it said that it would rather not be seen talking."
    - "You flew with the crows for one afternoon, and ate what they ate. You have since met the widow, and know something about her husband's last meal that she does not."
Soothsayer:
  archetype: Academic
  requires: {ranks: {Incantation: 1}, special_trait: Arcane Magick}
  trait: The Final Portent
  special_trait: Arcana of Astromancy
  drawback: Blue Temperament
  skills: [Awareness, Bargain, Folklore, Gamble, Handle Animal, Incantation, Navigation, Rumor, Scrutinize, Simple Ranged]
  bonuses: [fellowship, fellowship, intelligence, intelligence, perception, perception, willpower]
  talents: [Azimuth, Incredible Numeration, Secret Signs]
  key_skills: [Incantation, Scrutinize, Gamble, Navigation]
  role: "the one who saw this coming"
  advice: "Read a companion's future each morning, choosing whoever will need the luck, and tell them to spend it. Buy only the best of everything, and let the others worry about the bill."
  iconic_trappings:
    - "a silver spyglass in a velvet case, neither of them paid for"
    - "next year's almanac, much thumbed, with the last two months torn out"
    - "a silk parasol that you put up a moment before it is needed"
  openings:
    - "You have seen your own death, in a fine bed, at a great age, and have taken shocking risks ever since. It has just struck you that the hands on the quilt were not yours."
    - "You told the queen that her youngest would wear the crown. She has been so helpful about it that there are only two of the elder ones left."
    - "The comet is yours: you found it, named it and dined out on it for a year. It has stopped moving across the sky, and is merely getting larger."
    - "Each night you dream tomorrow, which takes the interest out of things. Last night you dreamed yesterday, with one small difference, and everyone else remembers it that way."
Warlock:
  archetype: Socialite
  requires: {ranks: {Incantation: 1}, special_trait: Arcane Magick}
  trait: Infernal Contract
  special_trait: Arcana of Sorcery
  drawback: Black Temperament
  skills: [Bargain, Education, Folklore, Guile, Incantation, Resolve, Rumor, Scrutinize, Simple Melee, Skulduggery]
  bonuses: [agility, fellowship, intelligence, intelligence, perception, willpower, willpower]
  talents: [Blood Magick, Larceny, Strangler's Union]
  key_skills: [Incantation, Bargain, Guile, Education]
  role: "the one with friends below"
  advice: "Treat every horror as a party to be bargained with, and read the terms twice. Summon only when nothing else will do, and never cast idly, since a bad slip marks your flesh for good."
  iconic_trappings:
    - "a demon's true name on a slip of lead, with a guide to the pronunciation"
    - "a pen that finds its own ink if you hold it long enough"
    - "a folding triangle of black cloth, darned at one corner from the inside"
  openings:
    - "You promised it your firstborn, having no plans of that kind, and thought yourself clever. It has taken up matchmaking, and is extremely good."
    - "You sold your soul to three different demons, each in strict confidence. So long as you live none can collect, and one of them has begun to suspect why the others guard you."
    - "The imp you bound has served its seven years and will not go. It says that things are bad at home, that something has taken over, and that it is coming here next."
    - "The bishop hired you, quietly, to find who holds the paper on his soul. You traced it through six owners, and it is you. It came in a job lot."
