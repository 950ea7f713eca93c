# Occupations, five for each special stat. All are the project's own.
Police Detective:
  special: Perception
  best: Fighting
  text: "You noticed the wrong thing about the right family, and have been on leave since March. You still have the button."
  carries: [a bull's-eye lantern, a pair of handcuffs, a button in an envelope]
Lady's Maid:
  special: Perception
  best: Dexterity
  sex: Female
  text: "Eleven years of standing behind people who forgot that you were there. You left with an excellent character, which you dictated."
  carries: [a sewing case, a bottle of smelling salts, a letter meant for the fire]
Lighthouse Keeper:
  special: Perception
  best: Constitution
  text: "There were three of you on the rock, and the relief boat took off two. You have given your account, and it does not vary by a word."
  carries: [a brass telescope, an oilskin coat, a page cut from a logbook]
Insurance Assessor:
  special: Perception
  best: Willpower
  text: "You can tell from the ashes which room a fire was wanted in. You once refused a widow, correctly, and she sends a card each Christmas."
  carries: [a tape measure, a magnifying glass, a black-edged card]
Memorial Photographer:
  special: Perception
  best: Dexterity
  text: "You take likenesses of the newly dead, who are the only sitters that never blur. Last month one did."
  carries: [a folding camera, a tin of flash powder, a spoiled plate]
Gamekeeper:
  special: Crack Shot
  best: Constitution
  text: "Twenty years of sitting up in wet woods for poachers. One night you fired at one, and in the morning the tracks were not a man's."
  carries: [a double-barrelled shotgun, a coil of snare wire, a flask of cold tea]
Half-Pay Captain:
  special: Crack Shot
  best: Fighting
  sex: Male
  text: "You were decorated for holding a fort. Only you know that nothing was trying to get in."
  carries: [a service revolver, a pair of field glasses, a medal in a sock]
Music-Hall Sharpshooter:
  special: Crack Shot
  best: Dexterity
  text: "Twice nightly you shot the pips from a card in your partner's hand. You work alone now, and dislike being asked why."
  carries: [a nickel-plated pistol, a hand mirror, a five of hearts with four holes]
Big-Game Hunter:
  special: Crack Shot
  best: Willpower
  text: "Your memoirs claim nine man-eaters. It was eight. The ninth looked you over and left, and you have felt spoken for ever since."
  carries: [a double rifle, a skinning knife, a claw on a watch chain]
Bank Messenger:
  special: Crack Shot
  best: Fighting
  text: "You have carried other people's gold for years and lost one bag. It was taken by somebody you are fond of, whom you missed at four yards."
  carries: [a pocket revolver, a satchel on a chain, a police whistle]
Public Analyst:
  special: Natural Philosophy
  best: Willpower
  text: "You know what is in the bread, the milk and the green wallpaper. You live on boiled eggs, and are seldom asked to dinner twice."
  carries: [a case of reagents, a spirit lamp, a hard-boiled egg]
Fossil Collector:
  special: Natural Philosophy
  best: Constitution
  text: "Your best find came out of the cliff with tool marks on it, forty feet too deep for tools. The Society returned your paper unopened."
  carries: [a geological hammer, a length of rope, a stone wrapped in flannel]
Telegraph Engineer:
  special: Natural Philosophy
  best: Dexterity
  text: "You were sent to mend a cable that had parted two miles under the sea. The broken end was still sending, and you took it down."
  carries: [a galvanometer, a coil of copper wire, a pair of pliers]
Science Mistress:
  special: Natural Philosophy
  best: Willpower
  sex: Female
  text: "You beat every man in your year and were given a certificate instead of a degree. You will not be told that a thing cannot be explained."
  carries: [a thermometer, a roll of magnesium ribbon, a box of chalk]
Mine Surveyor:
  special: Natural Philosophy
  best: Fighting
  text: "Your plan of the pit showed one gallery more than had been dug. The owner called you a drunkard, and you broke his nose."
  carries: [a safety lamp, a compass, a ball of twine]
Professional Widow:
  special: Charmer
  best: Willpower
  sex: Female
  text: "You have buried three husbands, each better off than the last. It really was bad luck, and you are tired of the way people hold their teacups."
  carries: [a heavy veil, a long hatpin, three rings on a ribbon]
Commercial Traveller:
  special: Charmer
  best: Constitution
  text: "You sell a tonic made of treacle and rainwater. A customer in Leeds has written to thank you, some weeks after her funeral."
  carries: [a case of samples, a railway guide, a corkscrew]
Resting Actor:
  special: Charmer
  best: Fighting
  text: "You have died on stage eleven hundred times and been paid for about half. You owe money in every town that has a pier."
  carries: [a tin of greasepaint, a blunt stage dagger, one good review]
Society Columnist:
  special: Charmer
  best: Dexterity
  text: "You are asked everywhere by people afraid to leave you out. One paragraph of yours emptied a house in Belgravia, and you go round by another street."
  carries: [a silver pencil, a case of other people's cards, a pair of opera glasses]
Younger Son:
  special: Charmer
  best: Fighting
  sex: Male
  text: "The army, the Church and Canada have each sent you back. Your allowance is paid on condition that you stay fifty miles from home."
  carries: [a swordstick, a flask of brandy, a sheaf of pawn tickets]
Country Physician:
  special: Doctor
  best: Constitution
  text: "You have seen a whole valley into the world or out of it. Once, being tired, you signed a certificate without going upstairs."
  carries: [a black bag, a stethoscope, a carriage lamp]
Ship's Surgeon:
  special: Doctor
  best: Fighting
  text: "You have taken off a leg in a gale, with the cook assisting. On your last voyage you buried the same man at sea twice."
  carries: [a bone saw, a half-bottle of rum, a sailmaker's needle]
Fever Nurse:
  special: Doctor
  best: Constitution
  text: "You have had everything, and outlived two wards. You can tell who will be gone by morning, and try not to look round a dinner table."
  carries: [a bottle of carbolic, a roll of bandage, a watch on a pin]
Anatomy Demonstrator:
  special: Doctor
  best: Dexterity
  text: "You never asked the porter where he got them, until you turned back the sheet on your landlady. You finished the lecture."
  carries: [a roll of scalpels, an oilcloth apron, a bag of peppermints]
Coroner's Surgeon:
  special: Doctor
  best: Willpower
  text: "Juries like you because you are brief. You have written “misadventure” six times when you had no idea, and the six had the same mark."
  carries: [a steel probe, a stoppered jar, a map with six pinholes]
Curate:
  special: Faith
  best: Willpower
  sex: Male
  text: "Eighty pounds a year, and all the deathbeds that the rector is too busy for. You were losing your faith until something asked you to stop praying."
  carries: [a prayer book, a phial of font water, a large umbrella]
Lay Sister:
  special: Faith
  best: Constitution
  sex: Female
  text: "You scrubbed the convent for nineteen years and took a tray each night to a cell with no door. This is your first time out."
  carries: [a boxwood rosary, a bundle of candles, a cake of yellow soap]
Temperance Preacher:
  special: Faith
  best: Fighting
  text: "You fought for purses at fairs until the morning that you woke in a crypt, sober, with your boots on the wrong feet. You still want a drink."
  carries: [a brass-cornered Bible, a handbell, a book of blank pledges]
Returned Missionary:
  special: Faith
  best: Constitution
  text: "In twelve years you made one convert, who was being polite. The people there taught you what to do at doorways, and you do it as well as praying."
  carries: [a tin cross, a bottle of quinine, a knotted cord]
Cathedral Organist:
  special: Faith
  best: Dexterity
  text: "You practise at night in the locked nave. Somebody has been taking the alto line, and goes quiet at the holy name."
  carries: [a hymnal, a tuning fork, a pair of felt slippers]
Spirit Medium:
  special: Occultism
  best: Dexterity
  text: "It was all done with muslin and a toe joint until last winter. You would give a good deal to be a fraud again."
  carries: [a planchette, six yards of muslin, a pot of luminous paint]
Antiquarian Bookseller:
  special: Occultism
  best: Willpower
  text: "There is one volume that you have sold four times. Each time the executors bring it back."
  carries: [a reading glass, a paper knife, a book tied shut with tape]
Folklorist:
  special: Occultism
  best: Constitution
  text: "You tramp the counties taking down what old women say. Three of them, who never met, have finished with the same message for you."
  carries: [a fat notebook, a stone with a hole in it, an iron-shod stick]
Expelled Initiate:
  special: Occultism
  best: Fighting
  text: "You reached the fifth degree of an order that meets over a draper's, and left the sixth by the window. They still have a lock of your hair."
  carries: [a ceremonial dagger, a bag of salt, a scorched sash]
Museum Cataloguer:
  special: Occultism
  best: Willpower
  text: "You read four dead languages, and move your lips when you do. Since an afternoon in the basement you have been trying to break the habit."
  carries: [a stick of rubbing wax, a bundle of labels, a borrowed amulet]
Retired Burglar:
  special: Lockpicking
  best: Dexterity
  text: "Two hundred houses, and you never woke a soul. In the last, the family were all standing in the dark, facing the wall. You keep bees now."
  carries: [a roll of picklocks, a dark lantern, a pot of honey]
Locksmith:
  special: Lockpicking
  best: Willpower
  text: "A gentleman paid you triple to fit seven locks to a cellar, and to ask nothing. You kept a copy of the keys, and lie awake."
  carries: [a set of skeleton keys, a can of oil, seven keys on a ring]
Escape Artist:
  special: Lockpicking
  best: Constitution
  text: "You can be out of a nailed coffin in four minutes. One night in Hull it took you forty, and you were not alone in it."
  carries: [a pick sewn into a cuff, a length of chain, a playbill]
Bailiff:
  special: Lockpicking
  best: Fighting
  text: "You have had the bed from under the dying, with the proper paperwork. One of them cursed you in some detail, and the first two items have come about."
  carries: [a short crowbar, a blank warrant, a stick of sealing wax]
Undertaker's Assistant:
  special: Lockpicking
  best: Dexterity
  text: "When a family remembers the rings, it is you who goes back into the vault. You have begun to knock first."
  carries: [a long turnscrew, a candle end, two pennies]
