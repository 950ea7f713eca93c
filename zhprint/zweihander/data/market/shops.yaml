# All are the project's own. A curio's price is in brass pennies, and its catch is for the GM.
Chandler:
  found_in: [Hamlet, Town, City]
  staple: true
  emblem: candle
  wares: [Lights, Rope, Food, Leather]
  scenes:
    - "Everything hangs from the ceiling, and regulars are known by their stoop."
    - "The cheese is kept beside the lamp oil, and they have come to an understanding."
    - "A cat sleeps on the scales, and is allowed for."
    - "It is the front room of a cottage. Grandfather is in bed behind the rope."
    - "No candle is ever lit here. You shop by feel."
    - "The slate of debts has been continued along the wall and up the stairs."
    - "Rats have been at the stock, and the prices say tested."
    - "A bell over the door rings in the next house, and someone comes running."
    - "One of everything is nailed to the counter, to be pointed at."
    - "It is also the post office and the mortuary, by shelves."
  curios:
    - {text: "A candle that leans towards the nearest corpse", price: 120, catch: "It is leaning now."}
    - {text: "Nine feet of hangman's rope, for luck", price: 60, catch: "It broke. He would like it back."}
    - {text: "A barrel of salt beef, unclaimed", price: 48, catch: "Under the top layer are forty pike heads."}
    - {text: "A dark lantern of fine make", price: 200, catch: "Open it twice by night, and someone answers from the hill."}
    - {text: "A ball of twine that has never run out", price: 90, catch: "Somewhere, something is being unravelled."}
    - {text: "A pack, ready packed for a long journey", price: 100, catch: "Ordered last week by someone who gave the buyer's name."}
    - {text: "A jar of honey from the churchyard hives", price: 18, catch: "Whoever eats it dreams of being somebody's aunt."}
    - {text: "A tinderbox that lights in any rain", price: 150, catch: "And now and then in a pocket."}
    - {text: "Siege biscuit, forty years old", price: 3, catch: "Baked round a message, which is still urgent."}
    - {text: "A second-hand tent, slit down one side", price: 40, catch: "From within."}
Smith:
  found_in: [Hamlet, Town]
  emblem: horseshoe
  wares: [Tools, Heavy Arms, Blades]
  scenes:
    - "All talk is fitted between hammer blows, a word at a time."
    - "The anvil is chained down, and the chain has been mended."
    - "Ploughshares are beaten into swords on the left, and back on the right."
    - "The only warm place for miles. Six old men have to be moved to get at anything."
    - "A dog works the bellows from a wheel, and stops when it dislikes a customer."
    - "Elopers are married over the anvil, between horses."
  curios:
    - {text: "A horseshoe a foot across", price: 24, catch: "One of a set, ordered by night. The customer is due back."}
    - {text: "A knife forged from a fallen star", price: 720, catch: "It is a good knife. It points, slowly, at one part of the sky."}
    - {text: "A key, copied from a wax mould and never collected", price: 36, catch: "It opens the lock-up."}
    - {text: "A mantrap, sprung", price: 110, catch: "The boot in it has the lord's crest."}
    - {text: "A bag of coffin nails, straightened", price: 8, catch: "They were all bent from the inside."}
    - {text: "An iron hand, left, with a spring grip", price: 480, catch: "It lets go when it is ready."}
Herb-Seller:
  found_in: [Hamlet, Town]
  emblem: leaf
  wares: [Herbs, Physic, Drink]
  scenes:
    - "Customers come by the back door. The front has ivy over it."
    - "Nothing is labelled, and everything is tasted before it is handed over."
    - "A toad sits on the counter, and is consulted."
    - "The garden runs up to the churchyard wall, and does best along it."
    - "Bunches hang so thickly that you are cured of something by walking in."
    - "One pot is always on the boil, for cures, dyes and dinner."
  curios:
    - {text: "A love philtre, half used", price: 60, catch: "Whoever had the other half will know at once."}
    - {text: "A root in the exact shape of the reeve", price: 30, catch: "He has been feeling dry and confined."}
    - {text: "Drops that feign death for a day", price: 480, catch: "About a day. The last buyer is still being waited for."}
    - {text: "A caul, sure against drowning", price: 140, catch: "Its owner was not told, and is a ferryman."}
    - {text: "Ointment for seeing what is really there", price: 240, catch: "What is really there sees that you can."}
    - {text: "A twist of seeds from a dead sailor's pocket", price: 12, catch: "They come up overnight, and turn to follow people."}
Pedlar:
  found_in: [Hamlet, Town]
  emblem: wheel
  wares: [Oddments, Cloth, Holy Things, Paper]
  scenes:
    - "The cart lost a wheel here six years ago. It is still just passing through."
    - "The shop is a coat. It takes two people to open it."
    - "It is all laid out on a blanket with a cord at each corner, for leaving quickly."
    - "A donkey stands under the stock. Only the ears are not for sale."
    - "Several of the things were missed in the last village this morning."
    - "Every item has a story, and there is no discount for not hearing it."
  curios:
    - {text: "A map of this district, with one more village than there is", price: 40, catch: "On some nights the map is right."}
    - {text: "A mirror that takes off ten years", price: 200, catch: "It shows what was behind you then, too."}
    - {text: "A set of teeth, hardly used", price: 70, catch: "They chatter near their old home."}
    - {text: "A bundle of love letters, names cut out", price: 14, catch: "Every fifth word makes a report on the garrison."}
    - {text: "A whistle that only dogs can hear", price: 20, catch: "Not only dogs."}
    - {text: "A watchman's coat and badge", price: 160, catch: "He is wanted, and the coat is the description."}
Horse Coper:
  found_in: [Hamlet, Town, City]
  emblem: horseshoe
  wares: [Beasts, Leather, Food]
  scenes:
    - "The animals are shown at dusk, and never from the left."
    - "There is a pot of black dye behind the trough, for the gates."
    - "Every beast here is seven years old, and some have been for ages."
    - "The yard is next to the glue works, which keeps the stock lively."
    - "Deals are made by squeezing fingers under a cloth."
  curios:
    - {text: "A cavalry charger, absurdly cheap", price: 900, catch: "It obeys trumpets."}
    - {text: "A mule that knows a way over the mountains", price: 1100, catch: "And takes it, whatever you had planned."}
    - {text: "A highwayman's mare", price: 1200, catch: "She stops beside every coach."}
    - {text: "A learned pig", price: 400, catch: "It spells out one word, always the same. It is a name."}
    - {text: "A saddle, unusually heavy", price: 300, catch: "Thirty crowns are sewn into it, and three men are tracing it."}
Bowyer:
  found_in: [Hamlet, Town, City]
  emblem: arrowhead
  wares: [Bows, Rope, Leather]
  scenes:
    - "Bald geese glare from the yard."
    - "You may try any bow, down the passage. Shout first, as it leads to the privy."
    - "A sign says that gunpowder is a fad. It has been repainted twice."
    - "Sells to the keepers at the front and to the poachers at the back, at the same moment."
    - "It smells of glue, and anything that you lean on is yours."
  curios:
    - {text: "An arrow with a name on it", price: 24, catch: "The name is common in the party."}
    - {text: "A bow of churchyard yew", price: 800, catch: "It draws a little towards the old and ill."}
    - {text: "Six whistling arrows", price: 50, catch: "To the local outlaws, they mean come at once."}
    - {text: "A crossbow that folds into a prayer book", price: 1100, catch: "One of a pair. The other was used on a bishop."}
    - {text: "The silver arrow from last year's fair", price: 360, catch: "Whoever holds it must defend it, on Sunday."}
Apothecary:
  found_in: [Town, City]
  emblem: chalice
  wares: [Physic, Herbs]
  scenes:
    - "A stuffed crocodile hangs from the roof, a little shorter each year as doses are cut off."
    - "The apprentice tries everything first, and is a remarkable colour."
    - "Two hundred jars, with two hundred names, are filled from three tubs."
    - "The poisons book lies open on the counter, and reads like the guest list for a ball."
    - "Customers describe their troubles through a grille, on behalf of a friend."
    - "The leeches are kept in the window, and foretell the weather."
  curios:
    - {text: "A stone from a goat, proof against poison", price: 1400, catch: "It works once, and must then be recovered."}
    - {text: "Powdered king", price: 300, catch: "It is last year's pawnbroker."}
    - {text: "A prescription, made up and never called for", price: 90, catch: "It would kill a horse, and is in the mayor's doctor's hand."}
    - {text: "Something in a jar, with a face", price: 180, catch: "It is never facing the way it was left."}
    - {text: "Pills for going a week without sleep", price: 220, catch: "The sleep is owed, with interest."}
    - {text: "A beaked mask and waxed coat", price: 500, catch: "It opens every door in town, and people beg you to come upstairs."}
Pawnbroker:
  found_in: [Town, City]
  emblem: key
  wares: [Oddments, Blades, Finery, Tools]
  scenes:
    - "The town's best clothes live here, and go home for holy days."
    - "Wedding rings are kept on a broom handle, in order of hope."
    - "There are three doors, so that neighbours need not meet."
    - "A wooden leg stands in the window. Its owner visits."
    - "Goods come in by a hatch at night, still warm."
    - "Even the counter has a ticket on it."
  curios:
    - {text: "A locked box, pledged eleven times", price: 130, catch: "Each owner has died within the year, of curiosity about something else."}
    - {text: "A general's medals", price: 260, catch: "He sweeps the crossing outside, and knows a way into any fort."}
    - {text: "The deed to one ninth of a mill", price: 480, catch: "The other eight are being murdered."}
    - {text: "A fiddle with a mended neck", price: 200, catch: "It knows one tune, and steers all others into it."}
    - {text: "A mayor's chain", price: 1900, catch: "By the charter, whoever wears it is mayor."}
    - {text: "A pawn ticket from another shop, for one child", price: 6, catch: "It runs out on Friday.", tags: [child-harm]}
Armourer:
  found_in: [Town, City]
  emblem: tower
  wares: [Armour, Heavy Arms, Blades]
  scenes:
    - "Each breastplate has a dent to prove it, and some have a hole to prove the dent."
    - "The stock comes from battlefields. A boy is employed to empty it."
    - "You are measured by someone who also does coffins, and keeps the figures."
    - "Suits stand in rows in the gloom. One is the night watchman."
    - "A notice offers money back to anyone killed."
  curios:
    - {text: "A helmet with a famous crest", price: 900, catch: "Eleven people have sworn to kill its wearer."}
    - {text: "A mail shirt made for someone with four arms", price: 2400, catch: "It was a repeat order."}
    - {text: "A shield with the paint still wet", price: 300, catch: "Underneath are the arms of a knight who is expected here."}
    - {text: "A gorget, with tooth marks", price: 200, catch: "On the inside."}
    - {text: "Gilded parade armour", price: 3000, catch: "It is pasteboard, and superb at ten paces."}
Gunsmith:
  found_in: [Town, City]
  emblem: star
  wares: [Powder, Lights]
  scenes:
    - "The houses on both sides are new."
    - "Customers are given felt slippers, and asked to think calm thoughts."
    - "The whole staff can count to twenty-three on its fingers."
    - "The roof is only resting on the walls, to save time."
    - "Each piece is proved in the yard, with a long string and a prayer."
  curios:
    - {text: "One of a pair of duelling pistols", price: 2400, catch: "This is the one that was meant to misfire."}
    - {text: "Three silver balls", price: 150, catch: "Six were ordered. The customer has used three, and been buried."}
    - {text: "A clock that lights a fuse", price: 1200, catch: "It gains."}
    - {text: "A keg of powder from the garrison, cheap", price: 200, catch: "So is all the rest of the garrison's."}
    - {text: "A rocket as long as a man", price: 360, catch: "It is the signal for the fleet."}
Clothier:
  found_in: [Town, City]
  emblem: crown
  wares: [Cloth, Finery, Leather]
  scenes:
    - "The law on who may wear what is pinned up, with the fines shown as part of the price."
    - "Mourning is at the front, as it moves fastest."
    - "Nine apprentices sit cross-legged in the window. Two can no longer do otherwise."
    - "The mirror was made by a flatterer, and is bolted down."
    - "Everything is spoken through pins."
  curios:
    - {text: "A wedding dress, sold three times and never worn", price: 600, catch: "It is the same groom."}
    - {text: "The livery of a great house", price: 340, catch: "Whoever wears it will be told to carry something."}
    - {text: "A coat with fourteen pockets", price: 420, catch: "There is a fifteenth, and it is not empty."}
    - {text: "A bale of good shirts, smelling of vinegar", price: 60, catch: "From the shut houses."}
    - {text: "A cloak of the wrong red", price: 180, catch: "Strangers keep passing its wearer notes."}
Pardoner:
  found_in: [Town, City]
  emblem: bell
  wares: [Holy Things, Lights, Paper]
  scenes:
    - "Sins are priced on a board, with a line for specials."
    - "The booth is built against the temple, like a tick."
    - "There are two skulls of the same saint, one as a child."
    - "The holy water is on tap."
    - "A chute takes the money directly to the crypt, where it is heard to be caught."
  curios:
    - {text: "A saint's knuckle", price: 100, catch: "Alone of the stock, it is real, and it wants to go home."}
    - {text: "A pardon for one murder, in advance", price: 1200, catch: "The counterfoil goes to the watch."}
    - {text: "A feather from an angel", price: 240, catch: "Something is going from town to town, counting its feathers."}
    - {text: "A handbell that lays ghosts", price: 380, catch: "It fetches them first."}
    - {text: "A plot in the temple floor", price: 700, catch: "With vacant possession from Thursday."}
Stationer:
  found_in: [City]
  emblem: book
  wares: [Paper, Holy Things, Lights]
  scenes:
    - "Tomorrow's dying speeches are hanging up to dry."
    - "The banned books are shelved as sermons, where they are safe."
    - "A poet is kept in the cellar, and fed by the line."
    - "The press shakes the house, and the type for the letter E is kept in a safe."
  curios:
    - {text: "A plan of the sewers, with notes", price: 260, catch: "The notes stop in the middle of a word."}
    - {text: "Next year's almanac", price: 120, catch: "It has the deaths in."}
    - {text: "A passport, lacking only the name", price: 900, catch: "The description is of a very tall woman."}
    - {text: "A proof of a wanted poster", price: 30, catch: "For one of the party. It goes up on Monday."}
Swordcutler:
  found_in: [City]
  staple: true
  emblem: sword
  wares: [Blades, Heavy Arms]
  scenes:
    - "Blades are tried on a pig, which is afterwards lunch."
    - "There is a duelling ground at the back, and the shop buys from the loser's friends."
    - "Any famous maker's mark can be added while you wait."
    - "The grindstone is in the doorway, so that you enter through sparks."
    - "Nobody is served who has been crying or drinking, until they have paid."
  curios:
    - {text: "A headsman's sword, retired at ninety-nine", price: 2000, catch: "It is said to want the round number."}
    - {text: "A cane with a blade in it", price: 1500, catch: "And in the handle, a list of four names, two struck out."}
    - {text: "A hilt, with no blade", price: 90, catch: "The blade is in a margrave, and the watch is trying hilts."}
    - {text: "A rapier that has been returned five times", price: 600, catch: "Always by the widow."}
    - {text: "A stage dagger, whose blade slides in", price: 70, catch: "Usually."}
Victualler:
  found_in: [Hamlet, Town, City]
  emblem: fish
  wares: [Food, Drink, Lights]
  scenes:
    - "The pies are marked M for meat and O for other."
    - "The flies are so settled that they are dusted."
    - "A ham hangs over the door, with a guard."
    - "The barrels have been to sea and back, twice, and are considered experienced."
    - "Eels move about in a trough, and sometimes about the shop."
  curios:
    - {text: "A cheese as big as a cartwheel", price: 200, catch: "Someone is being smuggled in it."}
    - {text: "A wedding feast for forty, cancelled", price: 150, catch: "The bride's family would like to know who ordered the mushrooms."}
    - {text: "A pike, with something hard inside", price: 20, catch: "The ring is on a finger, and the finger is on a poster."}
    - {text: "A cask of brandy from an admiral's funeral", price: 260, catch: "He came home in it."}
    - {text: "A goose that has outlived three owners", price: 9, catch: "It screams at liars, and so never stops."}
