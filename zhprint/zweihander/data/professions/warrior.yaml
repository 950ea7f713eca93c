# Charts are the game's. Roles, advice, opening lines and iconic trappings are the project's own.
Berserker:
  trait: Warp Spasm
  skills: [Athletics, Folklore, Guile, Intimidate, Martial Melee, Resolve, Simple Melee, Simple Ranged, Toughness, Warfare]
  bonuses: [brawn, brawn, combat, combat, intelligence, willpower, willpower]
  talents: [Nerves of Steel, Overwhelming Force, Run Amok]
  key_skills: [Toughness, Intimidate, Athletics, Resolve]
  role: "the last resort"
  advice: "Speak softly, and let people see the effort it costs you. When a fight starts, charge the thickest part and stay there, because you hit hardest when you are badly hurt."
  iconic_trappings:
    - "a leather strap, bitten nearly through, that you put in when you feel it coming"
    - "a friend's best cup, glued together from nineteen pieces, to be taken back one day"
  openings:
    - "They tell you that you held the bridge alone, and there is a song. No one will sing you the last verse, or say where your cousin is."
    - "Your company kept you chained between battles, with your full agreement. It was disbanded in a hurry, and you are looking for someone to trust with the key."
    - {text: "You took up bees, and went a whole year without the red mist coming down. Then the tax collector kicked over a hive. They are still finding him.", tags: [gore]}
Bravo:
  trait: Vim & Vigor
  skills: [Athletics, Charm, Coordination, Folklore, Gamble, Guile, Martial Melee, Resolve, Rumor, Simple Melee]
  bonuses: [agility, agility, brawn, fellowship, fellowship, intelligence, willpower]
  talents: [Fencer's Panache, Incredible Numeration, Lightning Reaction]
  key_skills: [Coordination, Charm, Guile, Athletics]
  role: "the answer to any insult"
  advice: "Take offence on a friend's behalf, loudly, and name a time and place. In a fight, call out their best blade, let them swing first and keep something in hand to Parry with."
  iconic_trappings:
    - "a single kid glove, grubby from being thrown down in so many streets"
    - "a surgeon's card, with every tenth stitching free and nine holes punched"
  openings:
    - "You fight other people's duels at six crowns a time. Through an error in your diary, you have been engaged by both parties for Saturday."
    - "The fencing master sold you his unstoppable thrust for all you had. He has since sold the parry to everyone you ever insulted."
    - "It was to be first blood, over a remark about a hat, but the fool slipped. He had five sisters, and they are taking lessons."
Buccaneer:
  trait: Salty Dog
  skills: [Athletics, Folklore, Gamble, Guile, Intimidate, Martial Ranged, Pilot, Resolve, Simple Melee, Simple Ranged]
  bonuses: [agility, agility, brawn, brawn, combat, fellowship, willpower]
  talents: [Appalling Mien, Gallows Humor, Mariner]
  key_skills: [Pilot, Athletics, Intimidate, Gamble]
  role: "the first over the rail"
  advice: "Size up every place as a prize, and settle the shares before the job. In a fight, arrive from above if you can, close fast and give them no time to count how few you are."
  iconic_trappings:
    - "a royal pardon for piracy, valid up to a date that has been altered twice"
    - "a sounding lead with gold dust in its tallow, from a bay you could find again"
  openings:
    - "Five of you were put in the longboat and you came ashore alone, in surprisingly good flesh. Their families keep asking you to tell them about the voyage."
    - "The captain had the chart tattooed across the backs of the crew, a piece each. You have never seen yours, and old shipmates keep offering to scrub it."
    - "Peace was signed on the third, and you took the treasure ship on the fourth. Her log is the only proof of the date, and your cook has run off with it."
Dragoon:
  trait: Here Comes the Cavalry
  skills: [Athletics, Coordination, Handle Animal, Martial Melee, Martial Ranged, Ride, Rumor, Simple Melee, Simple Ranged, Warfare]
  bonuses: [agility, agility, brawn, combat, combat, fellowship, intelligence]
  talents: [Mounted Defense, Saddle-born, Spirited Charge]
  key_skills: [Ride, Handle Animal, Warfare, Athletics]
  role: "the cavalry, such as it is"
  advice: "See to the horses first, get hold of one if you have none, and offer to carry the urgent news. In a fight, find open ground, hit the flank and be gone before they turn."
  iconic_trappings:
    - "a dented bugle on which you can sound the enemy's retreat"
    - "a nosebag stencilled with the name of a horse that still draws army pay"
  openings:
    - "Three hundred charged the guns, and your horse alone had the sense to go left. The court martial has declined to hear from the horse."
    - "Billeted on a farm with orders to eat it bare, your troop left not so much as a hen. The new recruit who checks your saddle girth has the farmer's eyes."
    - {text: "The regiment ate its horses in the siege, and you drew the lot to lead them in. Every night you hear them form up outside, with one saddle empty.", tags: [animal-harm]}
Hedge Knight:
  trait: Issue Challenge
  drawback: Crestfallen
  skills: [Athletics, Folklore, Intimidate, Martial Melee, Navigation, Resolve, Ride, Simple Melee, Toughness, Warfare]
  bonuses: [agility, brawn, brawn, combat, combat, intelligence, willpower]
  talents: [Gatecrasher, Impenetrable Wall, Mounted Defense]
  key_skills: [Resolve, Ride, Intimidate, Toughness]
  role: "the threadbare champion"
  advice: "Give your word rarely and keep it at any cost, because shabby deeds stain you more than most. In a fight, name the most dangerous foe aloud and see it through with that one."
  iconic_trappings:
    - "a tourney favour, so faded that several great ladies might believe it theirs"
    - "a pot of black paint for covering your crest, nearly used up"
  openings:
    - "A dying man knighted you in a ditch, with no witness but a cow. He also charged you with a quest, of which you caught about half."
    - "Burn the mill, said your lord, and never mind who is inside. You rode off with your honour and no wages, and the knight who did burn it wants no witnesses."
    - "Whoever unhorsed you at the spring tourney took your colours as forfeit, and robs pilgrims in them. It is more fame than your name has ever had."
Man-At-Arms:
  trait: Shield Wall
  skills: [Awareness, Leadership, Martial Melee, Resolve, Ride, Rumor, Simple Melee, Simple Ranged, Toughness, Warfare]
  bonuses: [agility, brawn, combat, combat, fellowship, intelligence, willpower]
  talents: [Lightning Reaction, Shield Slam, Sword & Board]
  key_skills: [Warfare, Toughness, Awareness, Leadership]
  role: "the wall to stand behind"
  advice: "Count the exits, set the watches and decide who most needs keeping alive. When a fight starts, get a shield if you can, stand next to that person and take the blows meant for them."
  iconic_trappings:
    - "a mess tin scratched with twelve names, eleven of them struck through"
    - "the key to the postern of a castle that has changed hands twice since"
  openings:
    - "In the line, each shield covers the neighbour on the left, and once yours was late. His mother still gets his letters. She writes that she is coming to visit."
    - "You held the gatehouse for ninety days on boiled harness. Your lord had sold the castle on the fourth, and you are on your way to discuss it."
    - "Stand at the tower door, the sergeant said, and pay no heed to the prisoner. Two hundred night watches later you have deserted, with her message in your boot."
Militiaman:
  trait: Guerilla Warfare
  skills: [Athletics, Awareness, Coordination, Rumor, Simple Melee, Simple Ranged, Stealth, Survival, Tradecraft, Warfare]
  bonuses: [agility, agility, brawn, combat, intelligence, perception, willpower]
  talents: [Instincts, Rural Sensibility, Sprint]
  key_skills: [Stealth, Awareness, Survival, Athletics]
  role: "the ambush in the hedgerow"
  advice: "Talk to working folk as one of their own, and learn the back lanes before you need them. In a fight, dart in and out as you please and stick close to anyone who looks like running."
  iconic_trappings:
    - "a muster roll on which half the names belong to scarecrows"
    - "the clapper of your village's alarm bell, which you found wrapped in a rag"
  openings:
    - "Drill on the green was mostly an excuse for a picnic, until the day the bell rang in earnest. You are the senior survivor, and the village is awaiting your plan."
    - "The ambush in the sunken lane went perfectly, in the dark, just as you had practised. At sunrise you saw whose colours they wore. They had come to relieve you."
    - "The levy was for forty days, and you would be home for the barley. Nobody has come to dismiss you, and your village is on the other side of the new border."
Pit Fighter:
  trait: Blood & Sand
  skills: [Athletics, Coordination, Folklore, Intimidate, Martial Melee, Resolve, Rumor, Scrutinize, Simple Melee, Toughness]
  bonuses: [agility, agility, brawn, brawn, combat, combat, willpower]
  talents: [Hard to Kill, Indifference, No Mercy]
  key_skills: [Toughness, Intimidate, Athletics, Scrutinize]
  role: "the one who gets back up"
  advice: "Watch how strangers stand, and tell your friends which one is dangerous. In a fight, go in close, make it ugly and spend your Fortune when you are hurt, since it puts you back on your feet."
  iconic_trappings:
    - "a brass token of freedom, with the previous winner's name filed off"
    - "a pouch of sand from the pit, good for grip or for somebody's eyes"
  openings:
    - "Thirty wins would buy your freedom, and the owner kept the count. After your third twenty-ninth, you left by way of the owner."
    - "The crowd called for a death and you gave them a convincing one. He is living quietly as a cheesemonger, and somebody who lost heavily has just bought cheese."
    - "They matched you with dogs, then debtors, then something under a sheet. It let you win, and whispered where the rest of them are kept."
Pugilist:
  trait: Mortal Combat
  skills: [Athletics, Coordination, Folklore, Gamble, Guile, Intimidate, Resolve, Rumor, Simple Melee, Toughness]
  bonuses: [agility, brawn, brawn, fellowship, fellowship, willpower, willpower]
  talents: [Beatdown, Clinch Fighter, Ground & Pound]
  key_skills: [Athletics, Toughness, Intimidate, Coordination]
  role: "the one who cannot be disarmed"
  advice: "Go in where weapons are left at the door, and challenge the local champion to win the room. In a fight, get inside their reach, put one on the floor and move to the next."
  iconic_trappings:
    - "a prize belt whose silver plates you have been selling from the back forwards"
    - "a bottle of smelling salts that once woke a man during his own wake"
  openings:
    - "You were paid to go down in the sixth, but he walked on to a jab in the second. You begged him to get up. Some serious people are out of pocket."
    - "Who did you fight at the goose fair? The bout is a blank, the purse was enormous, and the tooth you dug out of your knuckle has started growing back there."
    - "A shilling to anyone who lasts three minutes with you! The lad with the soft hands lasted four seconds, and the whole duchy is praying that he wakes."
Sellsword:
  trait: Dogs of War
  skills: [Athletics, Intimidate, Leadership, Martial Melee, Resolve, Rumor, Simple Melee, Simple Ranged, Toughness, Warfare]
  bonuses: [brawn, brawn, combat, combat, fellowship, intelligence, willpower]
  talents: [Indifference, Second Skin, Tough as Nails]
  key_skills: [Toughness, Warfare, Intimidate, Leadership]
  role: "the hired professional"
  advice: "Ask who is paying, get half in advance and point out what is wrong with the plan. In a fight, take the front, trust yourself to outlast them and accept any sensible surrender."
  iconic_trappings:
    - "a contract with a clause on changing sides that lawyers ask to copy"
    - "a dead paymaster's coin scales, with both sets of weights"
  openings:
    - "Changing sides at noon is ordinary business, but in the smoke you did it twice. Both armies have you down as a deserter, and neither will settle your bill."
    - "The city found it cheaper to give your company a banquet than its back pay. You had toothache and ate nothing, so the whole sum is now owed to you."
    - "Your new employer pays on the day, in good silver, and asks only that you stand in a field at night, facing north. There were twenty of you when you signed."
Squire:
  trait: Mettle & Steel
  skills: [Charm, Education, Martial Melee, Martial Ranged, Resolve, Ride, Rumor, Simple Melee, Simple Ranged, Warfare]
  bonuses: [agility, combat, combat, fellowship, intelligence, intelligence, willpower]
  talents: [Arbalest's Speed, Fencer's Panache, Silver Tongue]
  key_skills: [Warfare, Charm, Ride, Education]
  role: "the hero's understudy"
  advice: "Choose someone to serve, announce them grandly and quietly fix their mistakes. In a fight, remember your lessons, guard their back and step up when they go down."
  iconic_trappings:
    - "a pair of gilt spurs, bought in hope and still in their wrapping"
    - "a pocket book of heraldry, with your knight's notes on who is a coward"
  openings:
    - "Your knight was too frightened to leave the tent, so you closed the visor and won his battle for him. He has realised that only two people know."
    - "Forty buckles, every morning, and you never missed one until the day of the joust. The widow has sent you a purse and a note of thanks."
    - "Wait here with the horses, Sir Odo said, and went into the barrow. What came out has his voice and his manners, and says it will knight you soon."
Watchman:
  trait: Hue & Cry
  skills: [Awareness, Intimidate, Leadership, Martial Melee, Martial Ranged, Resolve, Rumor, Scrutinize, Simple Melee, Simple Ranged]
  bonuses: [combat, combat, fellowship, perception, perception, willpower, willpower]
  talents: [Arbalest's Speed, Eagle Eyes, Light Sleeper]
  key_skills: [Awareness, Scrutinize, Intimidate, Rumor]
  role: "the first to raise the alarm"
  advice: "Try every door, notice who is out too late and ask them their business. You will often act first in a fight, so shout a warning, block the way out and try to sound like ten of you."
  iconic_trappings:
    - "a wooden rattle that brings the watch running, or at any rate walking"
    - "a gate book with one night's page cut out, still legible from the dents beneath"
  openings:
    - "Two o'clock and all's well, you cried, with a knife at your back. The whole street slept on your word, and those who woke have not forgotten the voice."
    - "A shilling a week was your price for not seeing a cart go out by the river gate. On Friday a hand came from under the sacking and tugged your sleeve."
    - "There are nineteen doors on Glovers' Row, and you try each one on your round. On foggy nights there are twenty, and your sergeant has gone in."
