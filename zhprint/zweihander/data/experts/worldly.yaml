# Charts and requirements are the game's. Archetypes, roles, advice, opening lines and iconic
# trappings are the project's own.
Assassin:
  archetype: Knave
  requires: {ranks: {Stealth: 2}}
  trait: Art of Invisibility
  drawback: Assassin's Creed
  skills: [Coordination, Counterfeit, Disguise, Eavesdrop, Guile, Martial Melee, Rumor, Simple Melee, Simple Ranged, Stealth]
  bonuses: [agility, agility, combat, combat, intelligence, perception, willpower]
  talents: [Doppelganger, Gruesome Shot, Indifference]
  key_skills: [Stealth, Disguise, Guile, Coordination]
  role: "the one who was never there"
  advice: "Ask a friend for a distraction, vanish, and arrive behind whoever matters. Leave through a crowd at a walk with your blade hidden, and never kill the blameless, as that stain is for life."
  iconic_trappings:
    - "a reversible coat, mourning on one side and livery on the other"
    - "a ring with a hinged stone, in which you keep something for your stomach"
    - "half of a torn playing card, whose other half will name your next client"
  openings:
    - "The client was veiled, the fee was handsome and the name was in a sealed note. It is yours. You have never failed a commission, and are taking your time over the planning."
    - "You spent a year as the margrave's cook, waiting for the word. It never came, he has put on two stone, and somebody else is trying to kill him with your soup."
    - "The old judge died in his sleep an hour before you got there, and you took the fee. It is thought your masterpiece, and a queen wants one just like it."
    - {text: "She hired you herself, for a date in autumn, and asked not to be told how. She has since fallen in love, and you have already subcontracted.", tags: [suicide]}
Badlander:
  archetype: Ranger
  requires: {ranks: {Survival: 1}}
  trait: Leaf on the Wind
  drawback: Enjoy the Silence
  skills: [Awareness, Folklore, Handle Animal, Martial Ranged, Navigation, Resolve, Ride, Simple Ranged, Stealth, Survival]
  bonuses: [agility, agility, brawn, combat, intelligence, perception, perception]
  talents: [Light Sleeper, Long-winded, Nerves of Steel]
  key_skills: [Survival, Awareness, Navigation, Stealth]
  role: "the one who needs nothing"
  advice: "Take every night watch and lead the way across the waste, since you never want for food, water or sleep. In town, stand at the back and let someone who likes people do the talking."
  iconic_trappings:
    - "a sucking pebble, your only luxury"
    - "a map of the waste that is blank but for four dots, one of them crossed out"
    - "a hat that has been a bucket, a bellows and, in part, a meal"
  openings:
    - "You went three years in the waste without hearing a voice, and liked it. Then the echo in the salt canyon began getting in first."
    - "There is one sweet well in two hundred miles, and only you know where. You led a dying family to it, and they have put up a fence and a list of prices."
    - "The tracks you cut in the dead country were your own, a day old, going the other way at a run. You have come into town to think about whether to go on."
    - "Nothing lives beyond the cinder hills, as you have told every fool who asked. Last month something came out of them and asked you, haltingly, if anything lived this way."
Barrister:
  archetype: Socialite
  requires: {ranks: {Bargain: 1, Guile: 1}}
  trait: Pound of Flesh
  drawback: Untrustworthy
  skills: [Bargain, Education, Folklore, Guile, Interrogation, Intimidate, Resolve, Rumor, Scrutinize, Simple Melee]
  bonuses: [fellowship, fellowship, intelligence, intelligence, perception, willpower, willpower]
  talents: [Determination, Forked Tongue, Menacing Demeanor]
  key_skills: [Intimidate, Bargain, Education, Guile]
  role: "the terror of witnesses"
  advice: "Threaten people with the law, in detail, and watch them come apart: it is the best weapon you have. Do not try for charm unless you must, since each failure leaves a stain."
  iconic_trappings:
    - "a horsehair wig in a tin, with something living in it that has heard every case"
    - "a brief tied in pink tape, for a suit that began before you were born"
    - "a volume of statutes, hollowed out for lunch"
  openings:
    - "You got the Weir Street strangler off on a misplaced comma, and it made your name. He has taken the rooms opposite, so as to be handy for next time."
    - "Your cross-examination was so fine that the witness confessed, the judge wept and the man was hanged. You had only been trying to establish the date."
    - "A village retained you to sue the thing in its millpond, for a joke, and you served the papers. It has entered an appearance, and its counsel is better than you."
    - "The great inheritance case has fed your chambers for three generations. Through a moment's inattention you have won it, and your colleagues have put a price on you."
Chattel Slaver:
  archetype: Knave
  requires: {ranks: {Interrogation: 1}}
  trait: Master's Whip
  tags: [abuse]
  drawback: Callous Attitudes
  skills: [Bargain, Drive, Folklore, Handle Animal, Interrogation, Intimidate, Resolve, Rumor, Simple Melee, Skulduggery]
  bonuses: [agility, brawn, brawn, combat, fellowship, willpower, willpower]
  talents: [Beatdown, Indifference, No Mercy]
  key_skills: [Intimidate, Bargain, Interrogation, Drive]
  role: "the one who priced people"
  advice: "Tell the party how the trade works, who buys and which roads the wagons take. Fight at close quarters and take them alive. Every wrong stains you deeper than others, so consider stopping."
  iconic_trappings:
    - "a ledger of everyone you sold and where, which some would kill for and some to burn"
    - "an iron collar, filed through from the inside, that was left on your pillow"
    - "a key that fits every shackle from one foundry"
  openings:
    - "You never learned their names, on principle. One of them learned yours, has bought her freedom and a ship, and has lately been buying up your debts."
    - "Wrecked on the far coast, you were sold by the people who pulled you out, and fetched very little. You escaped with your ledger, and have started at page one."
    - "The mine took forty head a month and never complained of the quality. You have finally been shown round, and there is no mine, only the shaft."
    - "Checking teeth on the quay, you came to a face with your mother's chin and the family squint. The lot had been sold by the time you could speak."
Crime Boss:
  archetype: Knave
  requires: {ranks: {Skulduggery: 2}}
  trait: Skin O' My Teeth
  drawback: Public Enemy
  skills: [Interrogation, Intimidate, Leadership, Resolve, Rumor, Scrutinize, Simple Melee, Simple Ranged, Skulduggery, Toughness]
  bonuses: [brawn, brawn, fellowship, fellowship, perception, willpower, willpower]
  talents: [Appalling Mien, Gangster Grip, Menacing Demeanor]
  key_skills: [Intimidate, Leadership, Skulduggery, Rumor]
  role: "the one who is owed favours"
  advice: "Give orders softly and have others carry them out. Take the risk that would finish anyone else, as death often misses you, but go disguised wherever you are known or your luck stays home."
  iconic_trappings:
    - "a black book of favours owed, with a bishop on the first page"
    - "a waistcoat with five holes in it, worn to meetings as a reminder"
    - "a tasting spoon, inherited from your last three tasters"
  openings:
    - "Your funeral was the finest the docks have seen, and you watched it from a loft. You had meant to note who did not weep, and ran out of paper."
    - "It took twenty killings to bring every gang in the city under one hand. The streets have never been safer, and the watch, facing cuts, has sworn to destroy you."
    - "Your mother believes that you are in wool. She is coming for a month, and two hundred cut-throats are learning about fleeces."
    - "You always said that there was somebody above you, to make refusals easier. Last week he sent for you."
Demagogue:
  archetype: Socialite
  requires: {ranks: {Leadership: 1}}
  trait: Distinguished Speaker
  drawback: Political Rivalry
  skills: [Eavesdrop, Education, Folklore, Guile, Interrogation, Leadership, Resolve, Rumor, Scrutinize, Simple Melee]
  bonuses: [fellowship, fellowship, intelligence, intelligence, perception, perception, willpower]
  talents: [Meeting of the Minds, Multilingual, Worldly]
  key_skills: [Leadership, Guile, Rumor, Scrutinize]
  role: "the owner of the mob"
  advice: "Never talk to one person when you could talk to the square, since all who can hear you are in reach. Turn the crowd on your problem, and watch its edges for your rival's people."
  iconic_trappings:
    - "a worker's cap, made for you by a very good hatter"
    - "a speech that suits any cause, with gaps for the name of the enemy"
    - "the first cobblestone thrown on your behalf, mounted on walnut"
  openings:
    - "You promised them bread, land and the heads of the council, never dreaming you would get in. They have had the heads, and are asking about the bread."
    - "To unite the city you invented a secret society that was behind everything. It has written to thank you for the recruits."
    - "You lost your voice on the great day and merely waved your arms. Each half of the crowd understood you perfectly, and they have been at war since."
    - "The people gave you a title and a mansion for speaking against such things. There is someone on your old barrel now, using your old speech, and it is still very good."
Duelist:
  archetype: Warrior
  requires: {ranks: {Coordination: 1}}
  trait: Masters of Defense
  drawback: Cramp My Style
  skills: [Athletics, Charm, Coordination, Folklore, Guile, Martial Melee, Resolve, Rumor, Simple Melee, Toughness]
  bonuses: [agility, brawn, brawn, combat, fellowship, fellowship, willpower]
  talents: [Fencer's Panache, Lightning Reaction, No Mercy]
  key_skills: [Martial Melee, Coordination, Charm, Athletics]
  role: "the finest blade present"
  advice: "Keep a Finesse weapon in hand, which sometimes parries by itself, and draw the best foe off alone. Wear nothing heavier than quilting, or all your schooling goes for nothing."
  iconic_trappings:
    - "a white shirt for mornings, with one darn that you do not discuss"
    - "a knotted cord for measuring blades, and afterwards for measuring the loser"
    - "a bundle of farewell letters, your own, each dated and never needed"
  openings:
    - "Thirty-one meetings, and you remember every face. They have taken to attending, in a row, just behind your opponent, and last time one of them called out advice."
    - "As the court's champion you prove people guilty by running them through. The next accused has no champion, is eighty, and plainly did not do it."
    - "Your old master kept back one stroke, as masters do. Three of his pupils have been found with the same small wound, and he has been dead since the thaw."
    - "You were a hair slow last Tuesday, and nobody saw but a girl selling pies. She has bought a sword, and turns up wherever you are fighting, and waits."
Dungeoneer:
  archetype: Ranger
  requires: {ranks: {Folklore: 1}}
  trait: Gygaxian Naturalism
  drawback: Foolhardy
  skills: [Athletics, Coordination, Folklore, Martial Melee, Martial Ranged, Navigation, Resolve, Rumor, Simple Melee, Skulduggery]
  bonuses: [agility, brawn, combat, fellowship, intelligence, perception, willpower]
  talents: [Mine Craft, Secret Signs, Supernatural Paranoia]
  key_skills: [Athletics, Skulduggery, Folklore, Navigation]
  role: "the first down the hole"
  advice: "Go in front, open the door and pull the lever, keeping a Fortune Point for whatever drops. Map as you go, and when somebody has to stay behind and hold the stair, expect it to be you."
  iconic_trappings:
    - "a ten-foot pole, now seven"
    - "a ball of twine, whose other end is still tied to something a long way down"
    - "a bag of iron spikes, and a list of the doors that must never lose theirs"
  openings:
    - "Six of you went into the tomb and six came out, which had never happened before. It was a week before anyone recalled that the sixth had been hired as a guide, inside."
    - "You have robbed the same vault three times, and each time the traps are reset and the chest refilled. You have begun to feel like something being fed."
    - "On the ninth level, behind a door sealed for a thousand years, you found a chalk arrow. It was your own mark, and it pointed down."
    - "You prised the ruby out of the idol and ran, as one does. The idol is slow, and has to go round lakes, but you have never been able to stay anywhere past a fortnight."
Executioner:
  archetype: Warrior
  requires: {ranks: {Interrogation: 1}}
  trait: Coup De Grâce
  tags: [gore, torture]
  drawback: A Grim Career
  skills: [Athletics, Coordination, Disguise, Handle Animal, Interrogation, Intimidate, Martial Melee, Resolve, Rumor, Simple Melee]
  bonuses: [agility, brawn, brawn, combat, combat, willpower, willpower]
  talents: [Appalling Mien, Beatdown, No Mercy]
  key_skills: [Martial Melee, Intimidate, Interrogation, Athletics]
  role: "the last word"
  advice: "Carry something heavy with an edge, since every Injury you deal is of the worst kind. Finish the most dangerous foe first, and leave the talking to someone people will shake hands with."
  iconic_trappings:
    - "a black hood, with the eyeholes neatly hemmed by your mother"
    - "your own tankard, since no inn will let you use theirs"
    - "a table of drops by weight, with corrections in the margin"
  openings:
    - "It took you three strokes to finish the countess, and she spoke between the second and the third. You have done as she asked, all but the last item."
    - "Each of them tips you and forgives you, as is the custom. The last one tipped double and said that he would do the forgiving when he saw you next."
    - "The pardon came while you were wiping down. It had been signed in good time, and the messenger had been paid to stop for lunch. You would like to meet who paid."
    - "Nobody knows who wears the hood, and you were well liked in your street. Then you said 'mind the step' to a neighbour in just the voice you used to his brother."
Explorer:
  archetype: Ranger
  requires: {ranks: {Education: 1, Navigation: 1}}
  trait: Pulp Hero
  drawback: Fortune & Glory
  skills: [Awareness, Coordination, Education, Folklore, Leadership, Navigation, Resolve, Rumor, Simple Melee, Survival]
  bonuses: [agility, fellowship, fellowship, intelligence, perception, willpower, willpower]
  talents: [Azimuth, Strangler's Union, Worldly]
  key_skills: [Navigation, Survival, Awareness, Education]
  role: "the filler-in of maps"
  advice: "Take the route nobody has tried and make the leap, since your eyes and feet get a second chance. Ask the locals the way, write it down, and change the plan as often as you like."
  iconic_trappings:
    - "a small flag, which has been planted in several places that were already occupied"
    - "a journal whose last forty pages are about food"
    - "a compass that has pointed at the same ruin ever since you took it from there"
  openings:
    - "You came home to a medal for discovering a great lake. The people who live on it have now discovered your country, and are anchored off the capital with a flag."
    - "To fill a blank on the chart you put in an island and named it for your patron. He has sent three hundred settlers, and they have written to say they have arrived."
    - "Your book tells how the rest of the expedition nobly perished. It is selling very well, and the rest of the expedition has just walked out of the jungle."
    - "You followed the great river to its source, and found a door with water coming under it. You have told the society that it was a spring."
Grail Knight:
  archetype: Warrior
  requires: {ranks: {Martial Melee: 1}}
  trait: Blessing of Avalon
  drawback: Code of Honor
  skills: [Athletics, Charm, Folklore, Martial Melee, Resolve, Ride, Simple Melee, Survival, Toughness, Warfare]
  bonuses: [agility, brawn, combat, combat, intelligence, willpower, willpower]
  talents: [Impervious Mind, Mounted Defense, Nerves of Steel]
  key_skills: [Martial Melee, Resolve, Ride, Toughness]
  role: "the one who does it properly"
  advice: "Announce yourself, let the enemy draw and close with them, for you may neither shoot nor strike from ambush. Do right whatever it costs, since virtue earns you twice the Fate."
  iconic_trappings:
    - "a wooden cup, the nearest you have come so far"
    - "a strip of pondweed from a lady's sleeve, still green"
    - "a list of your vows, in order of which gives way to which"
  openings:
    - "A lady rose from a lake and told you to seek the cup. You have since heard of her rising from other lakes, to other knights, and that none who found it has been seen again."
    - "You were shown the grail once, at supper in a strange castle, and were too polite to ask about it. The country round has been dying ever since, and the castle has moved."
    - "You spared a beaten foe on his promise to reform, as the code requires. That makes five times, and the villages he passes through have asked you to stop."
    - "Your friends planned a night attack, so you rode ahead and gave the enemy fair notice. You are looking for new friends, and for where the old ones are being held."
Guildmaster:
  archetype: Commoner
  requires: {ranks: {Tradecraft: 2}}
  trait: Maker's Mark
  drawback: Guild Responsibilities
  skills: [Bargain, Coordination, Education, Folklore, Intimidate, Leadership, Resolve, Rumor, Simple Melee, Tradecraft]
  bonuses: [agility, brawn, fellowship, fellowship, intelligence, intelligence, willpower]
  talents: [Determination, Incredible Numeration, Meeting of the Minds]
  key_skills: [Tradecraft, Bargain, Leadership, Education]
  role: "the maker whose mark is known"
  advice: "Make the party's weapons and armour yourself, as they are the better for your mark. Call on the guild hall in every town, find fault with the workmanship and set aside its ninth of your pay."
  iconic_trappings:
    - "a chain of office, in which you can see two bad links"
    - "the steel punch of your mark, worn on a string even in the bath"
    - "the guild's true yard, which is slightly shorter than everybody else's"
  openings:
    - "Goods are coming over the border with your mark forged on them. You have had one taken apart, and it is better than you can do."
    - "On taking the chair you were told the guild's great secret, handed down for four centuries. It is what goes in the vats, and who has to find it."
    - "You failed a journeyman's masterpiece out of plain envy, and had it broken up. It has been putting itself back together in the cellar."
    - "The widows' fund is kept in a chest with three locks, and you hold one key. The other two holders have died in a week, and the widows have been seen at the locksmith's."
Inquisitor:
  archetype: Warrior
  requires: {ranks: {Resolve: 2}}
  trait: Witch Hunter's Insight
  drawback: Religious Zealotry
  skills: [Folklore, Interrogation, Intimidate, Martial Melee, Martial Ranged, Resolve, Ride, Scrutinize, Simple Melee, Simple Ranged]
  bonuses: [agility, combat, combat, intelligence, perception, willpower, willpower]
  talents: [Menacing Demeanor, No Mercy, Supernatural Paranoia]
  key_skills: [Interrogation, Scrutinize, Resolve, Intimidate]
  role: "the finder of witches"
  advice: "Look at everyone with your Wytchsight before you say a word, and keep what you see until it is useful. Go straight for the caster in a fight, and let a friend tell you when you have gone too far."
  iconic_trappings:
    - "a tall hat, at the sight of which whole villages remember things about each other"
    - "a pad of warrants, signed and sealed, with the names left blank"
    - {text: "a roll of pins and screws, which seldom needs to be more than unrolled", tags: [torture]}
  openings:
    - "You were granted the sight at last, and can see Magick plain as smoke. You have been back through your old villages, and there is not a trace in any of them."
    - "The taint shows to you as a green shimmer, and you have followed it across three provinces. It gets stronger all the way to the office that signs your warrants."
    - "You burned the only witch in the valley, and she was certainly guilty. It is becoming clear what she had been keeping out."
    - {text: "On the third night of questioning he named his accomplices, as they all do. They were the people you would meet on the road home, in order, and you are on the fourth.", tags: [torture]}
Merchant Lord:
  archetype: Socialite
  requires: {ranks: {Bargain: 2}}
  trait: What's Yours is Mine
  drawback: The World is Mine
  skills: [Bargain, Coordination, Folklore, Intimidate, Leadership, Resolve, Rumor, Scrutinize, Simple Ranged, Tradecraft]
  bonuses: [agility, fellowship, fellowship, perception, perception, willpower, willpower]
  talents: [Appalling Mien, Impervious Mind, Indifference]
  key_skills: [Bargain, Leadership, Scrutinize, Rumor]
  role: "the one who can buy the place"
  advice: "Ask the price of everything, the enemy included, and take the wild chance: your worst blunders turn to profit, at some cost to your soul. Live well, and be seen to."
  iconic_trappings:
    - "a letter of credit good in nine ports, and a reason for arrest in the tenth"
    - "the first penny you ever made, which is bad"
    - "a king's note of hand for a sum that makes it dangerous to own"
  openings:
    - "You lent the crown so much that it is cheaper to try you for treason. The charge is being drawn up by lawyers whose wages you advanced."
    - "A slip of the pen bought you all the turnips in the province, and then the wheat failed. Every blunder you make turns to gold, and you have started noticing who pays."
    - "Your lost ship has come in, seven years late, with a full hold and nobody aboard. The cargo is selling wonderfully. You would like to know what it is."
    - "You sold powder to both sides, on credit, trusting that one would win. They have made peace, and the only clause they agreed on at once concerns you."
Military Officer:
  archetype: Warrior
  requires: {ranks: {Leadership: 1, Warfare: 1}}
  trait: Call of Duty
  drawback: You Can't Handle the Truth!
  skills: [Awareness, Leadership, Martial Melee, Martial Ranged, Resolve, Rumor, Simple Melee, Simple Ranged, Toughness, Warfare]
  bonuses: [brawn, combat, combat, fellowship, fellowship, willpower, willpower]
  talents: [Impenetrable Wall, Instincts, Military Formation]
  key_skills: [Leadership, Warfare, Martial Melee, Resolve]
  role: "the giver of orders"
  advice: "Make a plan, give everyone a part and then lead from the front, since a blow or shot you miss can be tried again. Never explain yourself, and never forgive an enemy."
  iconic_trappings:
    - "a commission, with the price still pencilled on the back"
    - "a letter to the bereaved, worn soft with copying"
    - "a folding chair from which you have watched three defeats"
  openings:
    - "You took the hill as ordered, at a cost of four hundred. It was the wrong hill, owing to a crumb on the general's map, and you have kept the crumb."
    - "The order was to burn the town, and you wrote back that it was illegible. A fair copy has been following you for months, carried by a very persistent ensign."
    - "You were shot during the victory, from behind, with one of the regiment's own buttons. You have called an inspection, and every coat is missing one."
    - "Your regiment has nine hundred on the books and sixty in the flesh, and you have lived well on the difference. It has been chosen to lead the assault."
Pistolier:
  archetype: Warrior
  requires: {ranks: {Coordination: 1, Martial Ranged: 1}}
  trait: Gunslinger
  drawback: Black Hat
  skills: [Athletics, Coordination, Guile, Martial Melee, Martial Ranged, Resolve, Rumor, Simple Melee, Simple Ranged, Warfare]
  bonuses: [agility, agility, combat, combat, intelligence, willpower, willpower]
  talents: [Gangster Grip, Gruesome Shot, Shoot From the Hip]
  key_skills: [Martial Ranged, Coordination, Guile, Resolve]
  role: "the quickest shot in the room"
  advice: "Get a pistol and all the shot you can carry, since you reload in no time and your guns never burst. Fire every turn and keep moving. Sit facing the door, because someone is looking for you."
  iconic_trappings:
    - "a bullet with your name on it, which you bought so as to know where it is"
    - "a powder flask engraved by a friend, and dented by the same friend"
    - "a playing card with the pip shot out, and part of a thumb"
  openings:
    - "You shot an apple off the innkeeper's head for a bet, at forty paces. The ball went on through the wall, and the man in the privy had a very devoted brother."
    - "You are the fastest in the province, so every farm boy with his father's pistol comes to find you. You have started paying for the funerals, and get a rate."
    - "The gunsmith cast you seven balls and said that six would go where you liked. You have fired six, and cannot remember which pouch the other went into."
    - "Your pistols were a matched pair until you left one with a partner, in a ditch, with the law coming. Lately you hear it at night, a little nearer. You would know it anywhere."
Plague Doktor:
  archetype: Academic
  requires: {ranks: {Heal: 1}}
  trait: Blight-Born Immunity
  drawback: Death Has Come to Town
  skills: [Coordination, Education, Folklore, Heal, Interrogation, Resolve, Rumor, Scrutinize, Simple Melee, Toughness]
  bonuses: [agility, brawn, intelligence, intelligence, perception, willpower, willpower]
  talents: [Ambidexterity, Impervious Mind, Indifference]
  key_skills: [Heal, Education, Scrutinize, Toughness]
  role: "the last caller at the house"
  advice: "Go into the sickroom first, since you never fail to treat a Disease, and ask who fell ill before whom. Give orders but ask no favours: when people take against you, they do it with stones."
  iconic_trappings:
    - "a beaked mask, stuffed with the same lavender since the spring before last"
    - "a long cane for taking pulses, turning bodies and receiving payment"
    - "a pot of red paint for doors, with a smaller pot of paint remover, seldom opened"
  openings:
    - "You arrive in each town just ahead of the plague, to warn them. It has been pointed out to you, by a crowd, that there is another way of reading this."
    - "You nailed up a house with nine inside, and saved the street. After forty days you drew the nails, and ten came out, all well, and all rather alike."
    - "Your map of the deaths makes a neat ring round one pump. The pump was the gift of the duke, has his name on it, and is not to be spoken of."
    - "The town hired two doktors, and you worked beside the other all summer without seeing his face. The town says it hired one. His patients were the ones who died."
Pledged Guard:
  archetype: Warrior
  requires: {ranks: {Athletics: 1, Toughness: 1}}
  trait: The Enforcer
  drawback: Ever-faithful
  skills: [Athletics, Coordination, Eavesdrop, Folklore, Intimidate, Martial Melee, Resolve, Rumor, Simple Melee, Toughness]
  bonuses: [agility, brawn, brawn, combat, perception, willpower, willpower]
  talents: [Appalling Mien, Run Amok, Second Skin]
  key_skills: [Toughness, Martial Melee, Coordination, Athletics]
  role: "the body in the way"
  advice: "Choose who must not die, and stay within arm's reach of them. When their defence fails, shove them clear and take the blow yourself, so wear all the armour you can stand up in."
  iconic_trappings:
    - "a flattened pistol ball that was meant for somebody more important"
    - "your oath, on vellum, with no clause about how it ends"
    - "a wedge for doors, and a thin mat for sleeping across them"
  openings:
    - "You took eleven wounds for the old count and never let a blade reach him. He choked on a plum stone while you watched the windows, and you have been looking into who grew it."
    - "You swore to guard the heir to your last breath, when he was four and fond of ducks. He is grown now, and you have stopped three people who had every right."
    - "The lady you were pledged to is dead and buried, but the oath has not let go. It wakes you at night and pulls north, as it always did when she was in danger."
    - "You threw yourself in front of the bolt, and were much praised. You have since paced out the angles, and it was aimed at you, by someone standing where your master stood."
Rune Thane:
  archetype: Commoner
  requires: {ranks: {Resolve: 1, Tradecraft: 1}}
  trait: Elder Futhark
  drawback: Wallow In Misery
  skills: [Alchemy, Athletics, Coordination, Education, Folklore, Martial Melee, Resolve, Ride, Simple Melee, Tradecraft]
  bonuses: [agility, agility, brawn, brawn, combat, intelligence, intelligence]
  talents: [Determination, Impervious Mind, Instincts]
  key_skills: [Tradecraft, Resolve, Martial Melee, Education]
  role: "the cutter of runes"
  advice: "Forge the party's arms yourself and inscribe them before trouble starts, as a rune takes only on your own work. Leave time to spare, since one failure puts you out of the craft for a while."
  iconic_trappings:
    - "a graver handed down through nine masters, each of whom replaced part of it"
    - "a slate of practice runes, one of which has to be kept face down"
    - "a book of your failures, read aloud on anniversaries"
  openings:
    - "Your master knew twelve runes and taught you eleven, saying that there was plenty of time. The twelfth is on the door that killed him, and it is wearing away."
    - "You cut a rune so that an axe would always return to its owner. He has been dead a year, and the sexton is tired of filling in the hole."
    - "One stroke too long turns 'endure' into 'hunger'. You saw it as the gates were being hung, and the city was so pleased with them that you have not found the moment."
    - "A ploughman turned up a blade from before the first kings, bearing a rune you invented last winter. It has your slip in the second stroke."
Scholar:
  archetype: Academic
  requires: {ranks: {Education: 1, Resolve: 1}}
  trait: Historical Method
  drawback: Intellectual Rigor
  skills: [Alchemy, Bargain, Education, Folklore, Navigation, Resolve, Rumor, Scrutinize, Simple Melee, Survival]
  bonuses: [fellowship, intelligence, intelligence, perception, perception, willpower, willpower]
  talents: [Light Sleeper, Multilingual, Worldly]
  key_skills: [Education, Folklore, Scrutinize, Resolve]
  role: "the one who has read about this"
  advice: "Try anything that needs a brain, trained or not, since no branch of learning is closed to you. Leave every lie to the others and step out while they tell it, for untruth stains you."
  iconic_trappings:
    - "a library book so overdue that the fine exceeds the value of the library"
    - "your rival's great work, with more of your ink in it than the printer's"
    - "a box of index slips that you have twice gone back into a fire for"
  openings:
    - "Your history of the realm is complete but for eleven years in which, by every record, nothing happened and nobody was born. People over sixty leave the room when you ask."
    - "The prince asked what you honestly thought of his poem. You had supposed that the word meant something, and are now on an extended research tour."
    - "You have spent your life refuting a fool who died two centuries ago. His lost last volume has turned up, and it answers you point by point, by name."
    - "You proved that the beast of the fens is a mistranslation, and the villages gratefully stopped putting out the goat. You have been asked to come and see the result."
Veteran:
  archetype: Warrior
  requires: {ranks: {Warfare: 2}}
  trait: I've Seen Worse
  drawback: Scarred Psyche
  skills: [Folklore, Gamble, Leadership, Martial Melee, Martial Ranged, Resolve, Simple Melee, Simple Ranged, Toughness, Warfare]
  bonuses: [brawn, combat, combat, fellowship, intelligence, willpower, willpower]
  talents: [Die Hard, Impervious Mind, Military Formation]
  key_skills: [Warfare, Toughness, Martial Melee, Resolve]
  role: "the one who has seen worse"
  advice: "Walk up to whatever the others are backing away from, as threats and common frights slide off you. Tell them where to stand. When your will does fail it fails utterly, so warn a friend."
  iconic_trappings:
    - "a medal from a country that has since been shared out"
    - "a spoon that has been through four wars, and is the only comrade you mention"
    - "a discharge paper listing your wounds, continued on the back"
  openings:
    - "Of the company that marched out, two are left, and the last alive gets the chest you all buried. The other has sent a kind note, asking where you are living now."
    - "You have stormed the same town three times, for three different kings. You kept a room there, and the landlady writes that there are tents on the hill again."
    - "They have put up a statue of the famous last stand, with your name among the fallen. The pension office has seen the statue, and prefers it to you."
    - "Peace came, and you bought a cottage and dug a small trench round it, for comfort. The neighbours laughed until Thursday. Those who are left would like you to take charge."
War Dervish:
  archetype: Warrior
  requires: {ranks: {Martial Melee: 1, Resolve: 1}}
  trait: The Dance of War
  drawback: Quality of Mercy
  skills: [Athletics, Coordination, Folklore, Martial Melee, Resolve, Scrutinize, Simple Melee, Simple Ranged, Toughness, Warfare]
  bonuses: [agility, agility, brawn, combat, combat, willpower, willpower]
  talents: [Handspring, Impenetrable Wall, Lightning Reaction]
  key_skills: [Martial Melee, Coordination, Athletics, Resolve]
  role: "the dancer among blades"
  advice: "Get in among them early and keep striking and parrying, since each success quickens you. Leave your own kind alive if you can, because killing one of them stains you."
  iconic_trappings:
    - "a string of ankle bells, with the clappers taken out for serious occasions"
    - "a weighted skirt whose hem has been mended with harness wire"
    - "a pair of slippers worn through in a perfect circle"
  openings:
    - "The dance has ninety-nine figures, and you were taught never to join the last to the first. At the ford you did. You are told that it went on for two days."
    - "You hear a drum when you fight, and have only to keep time. Lately it has been starting up at markets, and once at a naming feast."
    - "Your order dances in pairs, for life, and each learns only half the steps. You still leave room for your partner, and last week something filled it."
    - "You turned through a whole ambush without a scratch, the best you have ever danced. The last mask you lifted was from your own village, and so were the rest."
