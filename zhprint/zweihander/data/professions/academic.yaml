# Charts are the game's. Roles, advice, opening lines and iconic trappings are the project's own.
Adherent:
  trait: Turn the Other Cheek
  special_trait: Divine Magick
  drawback: Lure of Power
  skills: [Charm, Education, Folklore, Handle Animal, Heal, Incantation, Resolve, Rumor, Scrutinize, Simple Melee]
  bonuses: [fellowship, fellowship, intelligence, intelligence, perception, willpower, willpower]
  talents: [Impervious Mind, Indifference, Multilingual]
  key_skills: [Incantation, Heal, Charm, Resolve]
  role: "the party's conscience"
  advice: "Walk in first with open hands and offer terms, because people find you hard to hit. In a fight, hold off striking for as long as you can and get to whoever is bleeding."
  iconic_trappings:
    - "an alms box nailed shut by a donor who said you would know when to open it"
    - "a flask of oil for anointing the dying, which also does wonders for a hinge"
  openings:
    - "You forgave the man who burned your chapel, aloud and in front of everyone. He is so grateful that he keeps offering to burn things for you."
    - "When the fever came you prayed over forty beds, and your god spared one. You have seen what that man is doing with his life, and you mean to have a word."
    - "A dying toll-keeper told you, under holy seal, who really poisoned the well. You may never repeat it, and they hang the midwife at the new moon."
Anchorite:
  trait: Sacred Mantra
  skills: [Coordination, Folklore, Handle Animal, Heal, Resolve, Scrutinize, Simple Melee, Simple Ranged, Survival, Toughness]
  bonuses: [agility, brawn, combat, intelligence, perception, willpower, willpower]
  talents: [Clinch Fighter, Determination, Impervious Mind]
  key_skills: [Resolve, Survival, Toughness, Heal]
  role: "the calm in the worst of it"
  advice: "Volunteer for the cold watch and the suspect cup, since an hour's trance can purge a poison. When blades come out, get between the frightened and the thing they fear."
  iconic_trappings:
    - "the iron spoon you were walled up with, worn to a stub on the mortar"
    - "a long prayer cord, knotted once for each day alone and strong enough to climb"
  openings:
    - "They bricked you into the shrine wall at your own request, with a slot for bread. When the bread stopped you dug yourself out, and found every house empty."
    - "A pilgrim climbed to your cave for wisdom and you told him to go away. He has founded a sect on those two words, and it is buying pikes."
    - "What did you fast alone on that mountain for, if not to hear a voice? It would be more of a comfort had it come from above, and stopped asking you to dig."
Antiquarian:
  trait: Bookworm
  skills: [Bargain, Education, Folklore, Interrogation, Navigation, Resolve, Rumor, Scrutinize, Simple Melee, Survival]
  bonuses: [fellowship, intelligence, intelligence, perception, perception, willpower, willpower]
  talents: [Incredible Numeration, Secret Signs, Worldly]
  key_skills: [Education, Folklore, Scrutinize, Bargain]
  role: "the one who knows what that is"
  advice: "Ask who built every ruin, who owned every trinket and what became of them. If it comes to blows, stay behind someone broad and call out what the old books say about the enemy."
  iconic_trappings:
    - "a wad of rubbings from a tomb that was bricked up the day after your visit"
    - "a cracked reading lens, borrowed from a rival whose obituary you later wrote"
  openings:
    - "Your treatise on old coinage sold eleven copies. One footnote proves the duke's family are usurpers, and somebody is visiting the buyers in turn."
    - "The inscription on the barrow door made your name, and the diggers have gone in. On reflection, the word you translated as 'treasury' may be 'quarantine'."
    - "Three collectors own the skull of the same ancient king, each with your certificate. They have discovered their shared interest and are having you to dinner."
Apothecary:
  trait: Nostrum Remedium
  skills: [Alchemy, Awareness, Bargain, Coordination, Education, Folklore, Rumor, Simple Ranged, Survival, Tradecraft]
  bonuses: [agility, fellowship, intelligence, intelligence, perception, perception, willpower]
  talents: [Ambidexterity, Determination, Nerves of Steel]
  key_skills: [Alchemy, Tradecraft, Education, Bargain]
  role: "the mixer of cures and poisons"
  advice: "Sniff every cup, gather ingredients as you go and brew whenever the party stops. Hand out your mixtures before the trouble starts, then fight from the far side of a table."
  iconic_trappings:
    - "a jar of leeches who climb the glass before a storm, all named after creditors"
    - "a set of folding scales, still dusted with the powder that closed your shop"
  openings:
    - "Damp took the labels off two jars and you made an educated guess. The magistrate's rats have never looked better. His widow would like to see the jars."
    - "Five wives in one street bought your wart tincture, each shortly before she needed black. You mentioned the coincidence, and they have sent round a cake."
    - "Your cure for the sweating sickness worked once, on a night when you were too tired to write it down. The sickness is two towns away and coming by road."
Astrologer:
  trait: Eldritch Signs
  special_trait: Arcane Magick
  drawback: Lure of Power
  skills: [Awareness, Education, Folklore, Guile, Incantation, Navigation, Rumor, Scrutinize, Simple Ranged, Tradecraft]
  bonuses: [fellowship, intelligence, intelligence, perception, perception, willpower, willpower]
  talents: [Azimuth, Incredible Numeration, Secret Signs]
  key_skills: [Incantation, Education, Scrutinize, Navigation]
  role: "the reader of omens"
  advice: "Offer to read palms and dreams, and note what people are afraid you will find. In a fight, keep well back and save your Magick for the moment that matters, as it can turn on you."
  iconic_trappings:
    - "a brass astrolabe, dented by the last client to whom you told the truth"
    - "a sealed horoscope for a prince, worked from his real date of birth"
  openings:
    - "Bride or banker, every horoscope you have cast since spring stops on the same night. You have checked the arithmetic twice and are putting off doing your own."
    - "The count paid for a lucky day to give battle, and you found the luckiest in a century. You neglected to check for whom. His ransom has been charged to you."
    - "One star appears on none of your master's charts. You have changed lodgings twice, the second time by eighty miles, and it is still directly overhead."
Diabolist:
  trait: Winds of Change
  special_trait: Arcane Magick
  drawback: Lure of Power
  skills: [Alchemy, Bargain, Coordination, Education, Folklore, Incantation, Intimidate, Resolve, Rumor, Simple Melee]
  bonuses: [agility, fellowship, intelligence, intelligence, perception, willpower, willpower]
  talents: [Menacing Demeanor, Secret Signs, Æthereal Alignment]
  key_skills: [Incantation, Education, Intimidate, Bargain]
  role: "the party's last resort"
  advice: "Hint at what you could call up, bargain hard and never cast where a mob can see. Let your friends close with the enemy, then work from behind them and bend any blast around them."
  iconic_trappings:
    - "a stub of chalk worn down to about one more circle"
    - "a contract in brown ink, with a blank left for a second signature"
  openings:
    - "You read every clause before you signed, and were rather proud of the terms. The thing in the circle has since sold your debt to something that frightens it."
    - "Calling it up took nine nights. Sending it back takes the page your landlady used to light the stove, so for now it is in her cellar, and the rent is due."
    - "Your master stepped over the chalk line to pick up his spectacles. Whatever stepped back has been far kinder to you, and writes often to ask where you are."
Engineer:
  trait: Eureka!
  skills: [Awareness, Coordination, Drive, Education, Folklore, Scrutinize, Simple Ranged, Survival, Tradecraft, Warfare]
  bonuses: [agility, brawn, intelligence, intelligence, perception, perception, willpower]
  talents: [Incredible Numeration, Mine Craft, Siegecraft]
  key_skills: [Tradecraft, Education, Warfare, Awareness]
  role: "the maker and breaker of things"
  advice: "Ask what the place is made of and what holds it up, then build your answer out of scrap. Pick the ground before a fight, and look for something heavy to drop, jam or flood."
  iconic_trappings:
    - "a plumb line that warned you about the bell tower a day before it fell"
    - "a pocket block and tackle, the model for a crane nobody would pay for"
  openings:
    - "Your bridge would have stood for ever, given the stone the council charged for. Sixty people were on it, and the only name on the plaque is yours."
    - "The prince likes to be the only one who knows his secret passages. The masons have already been thanked and buried, and you drew the plans."
    - "Hired to drain a silver mine, you built a pump that ran all winter without gaining an inch. The owners blame you. You think something is pumping back."
Informer:
  trait: Shadow Broker
  skills: [Bargain, Counterfeit, Disguise, Eavesdrop, Education, Folklore, Rumor, Scrutinize, Simple Melee, Stealth]
  bonuses: [agility, fellowship, fellowship, intelligence, intelligence, perception, willpower]
  talents: [Larceny, Secret Signs, Streetwise]
  key_skills: [Rumor, Eavesdrop, Bargain, Disguise]
  role: "the one who knows someone"
  advice: "Claim a contact in every town, lean on one when the party is stuck and never give a secret away free. When steel is drawn, find cover and shout something their leader wants kept quiet."
  iconic_trappings:
    - "a laundry list in which every shirt is a person and every stain a price"
    - "a key to the back door of the watch house, so that nobody sees you knock"
  openings:
    - "The watch pays you to report on the plotters, and the plotters pay you to report on the watch. Each has asked you, as someone they trust, to find the leak."
    - "Paid by the name and short of cash, you invented a traitor. The spymaster has hunted him for months, and this morning the traitor sent you a letter."
    - "Eight neighbours went away in the closed cart on your word, and the street never guessed. An amnesty has been declared. They are walking home."
Investigator:
  trait: True Detective
  tags: [drugs]
  skills: [Charm, Counterfeit, Eavesdrop, Education, Folklore, Interrogation, Resolve, Rumor, Scrutinize, Simple Melee]
  bonuses: [fellowship, intelligence, intelligence, perception, perception, willpower, willpower]
  talents: [Impervious Mind, Indifference, Secret Signs]
  key_skills: [Scrutinize, Interrogation, Rumor, Eavesdrop]
  role: "the asker of awkward questions"
  advice: "Search the room before anyone tidies it, question people apart and try your theories aloud. In a fight, block the way out and see that one of them is left able to talk."
  iconic_trappings:
    - "a horn button from your one unsolved case, which you check against every coat"
    - "a magistrate's warrant, long expired, with a thumb-shaped smudge over the date"
  openings:
    - "It was your finest piece of reasoning, and it hanged a glover. There have been two more bodies since, tied with the knot you kept out of your report."
    - "Three witnesses, a bootprint and a torn receipt all prove that the client who hired you to find the killer is the killer. You have asked for your fee in advance."
    - {text: "You solved the canal murders near the bottom of the second bottle and woke remembering none of it. Apparently you explained it all to the killer.", tags: [drugs]}
Monk:
  trait: Learned Devotee
  skills: [Drive, Education, Folklore, Handle Animal, Navigation, Resolve, Rumor, Scrutinize, Simple Melee, Tradecraft]
  bonuses: [brawn, fellowship, intelligence, intelligence, perception, willpower, willpower]
  talents: [Azimuth, Impervious Mind, Multilingual]
  key_skills: [Education, Resolve, Folklore, Scrutinize]
  role: "the party's interpreter"
  advice: "Greet strangers in their own tongue and read whatever nobody else can. Once fighting starts, listen to the orders the enemy shouts, pass them on and stand by whoever is wavering."
  iconic_trappings:
    - "a letter begging any house of your order to feed you and keep you from the library"
    - "the dormitory handbell, whose loss has made you beloved throughout the order"
  openings:
    - "Being the first in the cloister to learn the old tongue, you alone know that the dawn chant is a countdown. There are eleven pages left in the hymnal."
    - "The abbot sent you out for lamp oil with far too much money, his own winter cloak and the order's oldest book. From the first hilltop you saw the smoke."
    - "Thirty share your cloister's vow of silence, and you know each by their cough. There are thirty-one coughs at night prayers. You have come out to tell somebody."
Preacher:
  trait: Fire and Brimstone
  special_trait: Divine Magick
  drawback: Lure of Power
  skills: [Charm, Education, Folklore, Heal, Incantation, Leadership, Resolve, Rumor, Scrutinize, Simple Melee]
  bonuses: [fellowship, fellowship, intelligence, intelligence, perception, willpower, willpower]
  talents: [Impervious Mind, Silver Tongue, Worldly]
  key_skills: [Incantation, Leadership, Charm, Resolve]
  role: "the voice that moves a crowd"
  advice: "Find something to stand on and tell the crowd what it should do about all this. Open every fight by rallying your friends, then keep shouting and pray where it is needed most."
  iconic_trappings:
    - "a pulpit hourglass, doctored by a former congregation to run ten minutes short"
    - "a speaking trumpet, scorched down one side on the night your sermon caught on"
  openings:
    - "Your sermon on greed was meant to pay for a new roof. The congregation went straight out and hanged the miller, and is eager to hear next week's topic."
    - "You lost your faith halfway through a funeral and finished from memory. The crowds have tripled since, and you would like to know who is answering your prayers."
    - "Barred from every pulpit in the province, you preach from carts and gallows steps. Your most faithful listener comes in all weathers and takes notes for the trial."
Scribe:
  trait: Scrivener's Speed
  skills: [Awareness, Coordination, Counterfeit, Education, Folklore, Resolve, Rumor, Scrutinize, Simple Melee, Tradecraft]
  bonuses: [agility, agility, intelligence, intelligence, perception, willpower, willpower]
  talents: [Determination, Incredible Numeration, Multilingual]
  key_skills: [Education, Counterfeit, Scrutinize, Awareness]
  role: "the breaker of ciphers"
  advice: "Ask to see every letter, ledger and warrant, and write a better one if the party needs it. While the others fight, keep your head down and grab the papers before somebody burns them."
  iconic_trappings:
    - "a blank sheet that a tired chancellor signed along with all the rest"
    - "a blotter that holds, backwards, the last thing your employer ever wrote"
  openings:
    - "By one bad candle you copied out a pardon and a death warrant, in a hurry. They hanged Tom the baker, and Tom the Butcher is out and wants to thank you."
    - "The cipher was so feeble that you corrected its spelling without thinking. The letter has gone on to the conspirators with your initials in the margin."
    - "Paid to read a mother the regiment's letter, you lost your nerve and said he was well. You have penned his news every month since, and she has decided to visit."
