# Charts are the game's. Roles, advice, opening lines and iconic trappings are the project's own.
Animal Tamer:
  trait: Beastmaster
  skills: [Athletics, Drive, Folklore, Guile, Handle Animal, Resolve, Ride, Rumor, Simple Melee, Survival]
  bonuses: [agility, brawn, brawn, fellowship, fellowship, perception, willpower]
  talents: [Carousing, Clinch Fighter, Gallows Humor]
  key_skills: [Handle Animal, Resolve, Survival, Guile]
  role: "the one who goes in the cage"
  advice: "Ask what animals are about, and befriend the guard dog before anyone meets its owner. In a fight, calm or turn the enemy's beasts and leave the people to your friends."
  iconic_trappings:
    - "a tin whistle that three circus bears, all now at large, will still dance to"
    - "a jar of lion's dung, the last of him, which clears a street of dogs"
  openings:
    - "You taught a bear to bow, to dance and to lift a latch. It has been following you since the spring fair, one inn behind."
    - "The duke's raven knew forty words when you had finished with it. It said a forty-first at dinner, and the duchess wants to know where it heard that name."
    - "Twice daily you put your head in the lion's mouth, until the showman began saving on meat. You stole the poor brute, and cannot afford to feed it either."
Bailiff:
  trait: Pay the Piper
  skills: [Bargain, Interrogation, Intimidate, Martial Melee, Ride, Rumor, Simple Melee, Simple Ranged, Survival, Toughness]
  bonuses: [agility, brawn, combat, combat, fellowship, perception, willpower]
  talents: [Impervious Mind, Meeting of the Minds, Menacing Demeanor]
  key_skills: [Intimidate, Bargain, Interrogation, Toughness]
  role: "the foot in the door"
  advice: "Find out what people owe, then offer easy terms in return for what you need. When it comes to blows, fill the doorway and tell them what this is going to cost."
  iconic_trappings:
    - "a stick of court wax and a seal that no honest householder dares break"
    - "a ring of keys to eleven seized houses, ten of them empty"
  openings:
    - "You took the widow's bed, her pot and her door, all as the writ allowed. She thanked you, and asked who would be keeping it out now."
    - "Of thirty farms in arrears, twenty-nine set the dogs on you. The last paid in full, in wet coins, with the face of a king nobody can name."
    - "Pay or be turned out, you told the old man, and he chose the snow. His arrears pass to his next of kin, and the parish register says that is you."
Bonepicker:
  trait: Swagger Wagon
  skills: [Awareness, Bargain, Counterfeit, Folklore, Gamble, Guile, Rumor, Simple Melee, Stealth, Toughness]
  bonuses: [agility, brawn, brawn, fellowship, fellowship, intelligence, perception]
  talents: [Incredible Numeration, Larceny, Rural Sensibility]
  key_skills: [Bargain, Awareness, Rumor, Toughness]
  role: "the finder of uses for things"
  advice: "Go through the rubbish, since people throw away what they would never confess. In a fight, tip something over, get behind it and grab whatever gets dropped."
  iconic_trappings:
    - "a set of walrus-ivory teeth, found in a ditch, with a magistrate's initials"
    - "a countess's left glove, clean enough to wave from a carriage window"
  openings:
    - "Bones are a penny a sack at the glue works, and you know your mutton from your beef. What the almshouse kitchen has been putting out is neither."
    - "You followed the army with a barrow and did well out of both sides. One coat had a letter in the lining, and everyone who has read it to you is dead."
    - "Rags, bottles, old iron: every week the tall house puts out a wedding dress, hardly worn. You have sold seven, and no two were the same size."
Bounty Hunter:
  trait: For a Few Shillings More
  skills: [Awareness, Bargain, Martial Ranged, Navigation, Ride, Rumor, Simple Melee, Simple Ranged, Survival, Toughness]
  bonuses: [agility, agility, combat, combat, intelligence, perception, perception]
  talents: [No Mercy, Saddle-born, Take 'em Down]
  key_skills: [Awareness, Rumor, Survival, Bargain]
  role: "the one who brings them back"
  advice: "Ask who has left town in a hurry, and agree the fee before you lift a finger. Your first shot in a fight never misses, so find something to shoot with and save it for whoever matters."
  iconic_trappings:
    - "a wanted bill so badly drawn that it has served for four different arrests"
    - "a pair of manacles, returned to you by carrier with a polite note"
  openings:
    - "You have brought in the same man three times and watched him hang twice. The price has gone up again, and he has started leaving you directions."
    - {text: "Dead or alive, the bill said, and dead was easier to carry. Nine days on in high summer, no magistrate will agree that the head is anyone in particular.", tags: [gore]}
    - "Forty crowns for a poisoner, who swore her innocence all the way to the gaol. She hangs at the month's end, the money is spent, and the poisonings have not stopped."
Gamekeeper:
  trait: Warden of the Wild
  skills: [Athletics, Awareness, Folklore, Handle Animal, Navigation, Ride, Simple Melee, Simple Ranged, Stealth, Survival]
  bonuses: [agility, agility, brawn, brawn, fellowship, intelligence, perception]
  talents: [Azimuth, Instincts, Rural Sensibility]
  key_skills: [Awareness, Handle Animal, Survival, Stealth]
  role: "the reader of tracks"
  advice: "Ask what the ground shows, who passed this way and why the birds have stopped. When trouble starts, slip into cover and waylay whoever tries to circle your friends."
  iconic_trappings:
    - "a poacher's bone call that screams exactly like a hare in trouble"
    - "a tally stick of the estate's deer, with a second, truer count on the back"
  openings:
    - "His lordship's deer are counted every quarter day. You let the village eat through the bad winter, and the royal hunt arrives in a month."
    - "You know every poacher in the county by his boots. Lately they have been coming to your door, caps in hand, begging you to go and look at the north wood."
    - "It was a hunting accident, and you swore as much at the inquest. But you read the ground afterwards, and the new earl saw you reading it."
Hedgewise:
  trait: Hedgewizardry
  special_trait: Arcane Magick
  drawback: Cruel Tutelage
  skills: [Alchemy, Bargain, Folklore, Handle Animal, Incantation, Navigation, Resolve, Rumor, Simple Melee, Survival]
  bonuses: [fellowship, fellowship, intelligence, intelligence, perception, willpower, willpower]
  talents: [Azimuth, Blood Magick, Supernatural Paranoia]
  key_skills: [Incantation, Folklore, Alchemy, Survival]
  role: "the unlicensed magician"
  advice: "Ask after local superstitions and trade small cures for gossip, but cast where no one official can see. In a fight, stay behind someone sturdy and save your strength for one good spell."
  iconic_trappings:
    - "a holed stone on a string, for squinting through while you think of an answer"
    - "your teacher's receipt book, scorched at the edges by the same fire as she was"
  openings:
    - "By night they came to your back door for wart charms and love knots. You recognised every one of them by day, stacking faggots on the green."
    - "The old woman taught you how to call it out of the well, and promised to show you the sending back on Tuesday. She died on the Monday."
    - "You drew the fever out of the miller and put it in an egg, the way you were shown. You were meant to bury the egg. Somebody has taken it to market."
Old Believer:
  trait: White Witchery
  drawback: Abstain From Violence
  skills: [Alchemy, Folklore, Handle Animal, Heal, Resolve, Rumor, Simple Melee, Survival, Toughness, Tradecraft]
  bonuses: [fellowship, fellowship, intelligence, intelligence, perception, willpower, willpower]
  talents: [Determination, Indifference, Secret Signs]
  key_skills: [Heal, Folklore, Survival, Alchemy]
  role: "the mender of hurts"
  advice: "Tend the sick, greet every well and old tree, and ask what custom has been neglected here. In a fight, look after the fallen and raise no hand to any person, or your gift will leave you."
  iconic_trappings:
    - "a crust from the harvest's last sheaf, owed to whoever first asks you for bread"
    - "a bag of bog moss from the drowned grove, good for packing wounds"
  openings:
    - "The navy felled your sacred oak and built a ship of it. You have sworn to harm no one, so you are going to the coast to warn the crew."
    - "Each winter somebody must circle the stones and say the nine names. You had a fever and managed eight. It is nearly midsummer, and nothing has come into leaf."
    - "Your people have always given the bog its due: butter in good years, a lamb in lean ones. After a third failed harvest, they began being very kind to you."
Outrider:
  trait: Situational Awareness
  skills: [Awareness, Folklore, Martial Ranged, Navigation, Ride, Simple Melee, Simple Ranged, Stealth, Survival, Toughness]
  bonuses: [agility, agility, brawn, combat, intelligence, perception, perception]
  talents: [Azimuth, Rural Sensibility, Saddle-born]
  key_skills: [Awareness, Stealth, Ride, Navigation]
  role: "the first over the hill"
  advice: "Go ahead of the others, count what is waiting and come back with a way round. When a fight starts, work along the edge of it and keep the road home open."
  iconic_trappings:
    - "a spyglass with a cracked lens, from the scout who had the post before you"
    - "a road map pricked into saddle leather, so that it can be read in the dark"
  openings:
    - "You rode back to report the pass clear and found sixty wagons standing in the road, the kettles still warm. You would like someone to report to."
    - "The ford was knee deep when you tried it, and you told the general so. Four hundred widows have clubbed together to have you found."
    - "A village gave you supper when you rode in ahead of the army, so you left it off the map. The hungry quartermaster keeps asking why a road goes there."
Pilgrim:
  trait: Road to Enlightenment
  skills: [Folklore, Handle Animal, Heal, Navigation, Resolve, Ride, Rumor, Simple Melee, Survival, Toughness]
  bonuses: [agility, fellowship, fellowship, intelligence, intelligence, perception, willpower]
  talents: [Impervious Mind, Long-winded, Sprint]
  key_skills: [Resolve, Folklore, Heal, Navigation]
  role: "the one who keeps walking"
  advice: "Share your food with strangers, ask for their news and volunteer for the thing that would stain anyone else. In a fight, stand your ground and haul the wounded clear."
  iconic_trappings:
    - "a hat sewn with tin badges from twelve shrines, good for a bed at any of them"
    - "a pebble from your own doorstep, worn in the left shoe on bad days"
  openings:
    - "Your village drew lots for who should carry all its sins to the shrine. Everyone whispered you theirs, and the smith has set out after you to take his back."
    - "Six hundred miles on foot to kiss the saint's finger, and it was the third of that finger you had kissed. You mean to find out whose they are."
    - "You vowed to walk to the holy well if your brother recovered. Whenever you rest two nights in one place, a letter comes to say that he is worse."
Reeve:
  trait: I Am the Law!
  skills: [Interrogation, Intimidate, Leadership, Martial Ranged, Resolve, Rumor, Scrutinize, Simple Melee, Simple Ranged, Toughness]
  bonuses: [brawn, combat, fellowship, perception, perception, willpower, willpower]
  talents: [Menacing Demeanor, Shoot From the Hip, True Grit]
  key_skills: [Intimidate, Interrogation, Scrutinize, Leadership]
  role: "the law, as far as it goes"
  advice: "Take charge, separate the witnesses and speak as though a gallows stood just outside. When steel is drawn, order the whole mob to stand down, then go for the ringleader."
  iconic_trappings:
    - "a chain of office for a parish that now lies under a millpond"
    - "a warrant, signed and sealed by a dying judge, with the name left blank"
  openings:
    - "One murder, in a parish of ninety souls, and ninety confessions. You have until the assizes to learn what the dead man did."
    - "You put the lord's son in the stocks for an afternoon, as the statute requires. Your jurisdiction has since been reduced to wherever you are standing."
    - "You tried a pig for the murder, as the law allows, and the whole parish went home content. It keeps you awake that the door was bolted afterwards."
Slayer:
  trait: The Slayer's Path
  drawback: Death Wish
  skills: [Athletics, Coordination, Folklore, Intimidate, Martial Melee, Resolve, Rumor, Simple Melee, Survival, Toughness]
  bonuses: [brawn, brawn, combat, combat, perception, willpower, willpower]
  talents: [Ambidexterity, Bad Axx!, Die Hard]
  key_skills: [Resolve, Toughness, Folklore, Athletics]
  role: "the killer of monsters"
  advice: "Ask what the creature eats, where it lairs and who got away. Leave armour to others, make straight for the worst thing in the room and be the one who finishes it."
  iconic_trappings:
    - "a fang as long as a finger, which the surgeon let you keep"
    - "a receipt for your own funeral, paid in full and good in any parish"
  openings:
    - "You gave away all you owned and went up the mountain to die fighting. The thing died first, and the village has sent you a list."
    - "It took two days to kill the beast in the quarry. At the back of its cave you found a bed, neatly made, and a second bowl."
    - "The thing that emptied your home town has three of your fingers, and you have one of its eyes. Each of you has been asking after the other."
Trapper:
  trait: It's a Trap!
  skills: [Awareness, Coordination, Folklore, Handle Animal, Navigation, Simple Ranged, Skulduggery, Stealth, Survival, Toughness]
  bonuses: [agility, agility, brawn, combat, intelligence, perception, perception]
  talents: [Azimuth, Rural Sensibility, Take 'em Down]
  key_skills: [Survival, Skulduggery, Awareness, Stealth]
  role: "the layer of nasty surprises"
  advice: "Walk in front wherever the floor looks doubtful, and rig the approaches to every camp. In a fight, give ground and let them chase you over something you prepared."
  iconic_trappings:
    - "a coil of brass snare wire, bitten through once and spliced"
    - "a horn of beaver musk that will lead any hound a mile astray"
  openings:
    - "Someone has been walking your line ahead of you, springing each trap and setting it again, better. The newest is outside your door, and sized for you."
    - {text: "You set for a wolf, and wolf tracks led in. What you found in the jaws was a gnawed-off foot in a silk stocking, and the magistrate has sent for you from his bed.", tags: [gore]}
    - "The furrier paid fifty crowns for a pelt you could not put a name to, and has ordered six more. You never told him that it spoke."
