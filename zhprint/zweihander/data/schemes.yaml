# What a villain is up to. All are the project's own. A post's pronouns are its lieutenant's.
The Burial Club:
  want: "To collect on four hundred small lives, all in one wet week."
  secret: "Has insured the whole of Tanners' Row with a foreign bank, and bought the sluice above it."
  steps:
    - "Kind callers sign up the poor for a free funeral."
    - "The sluice-keeper drowns, and a stranger gets the post."
    - "The Row's back lanes are bricked up, against thieves."
    - "On the third night of rain, the sluice is opened."
  lair: "The club's parlour, over a coffin shop that has been working nights since spring."
  offer: "Five crowns each to witness signatures, and a warning to lodge uphill."
  undoing: "The bank's assessor is in town under a false name, and needs one page of the ledger."
  followers: Body Snatcher
  posts:
    - {profession: Scribe, does: "Keeps the ledger, with the dates of death filled in.", turns: "{His} mother has just moved to the Row."}
    - {profession: Boatman, does: "Holds the sluice key.", turns: "Has not been told there will be people in the houses."}
The Hungry Year:
  walks: [Trade, The Court, The Law, Toil, The Water]
  want: "To be the only one with bread when the snow comes."
  secret: "Owns, through five cousins, every full barn in the valley, and is breeding a blight for the rest."
  steps:
    - "Strangers pay over the odds for standing corn."
    - "The town granary is found to be black and sweet-smelling."
    - "The relief barges burn at their moorings."
    - "The council sells {name} the common, the mill and the gallows, for flour."
  lair: "A tithe barn with new locks, where forty cats are kept hungry."
  offer: "A sack a week each, all winter, for guarding a wharf and facing the other way."
  undoing: "The hoard is heating in the damp. It must be turned by day labourers, who could be anybody."
  followers: Press Ganger
  posts:
    - {profession: Reeve, does: "Certifies the barns as empty.", turns: "Has learnt that {his} own village is not to be spared."}
    - {profession: Apothecary, does: "Grows the blight in jars.", turns: "Has begun to cough something black."}
The Second Heir:
  walks: [The Court, Service, Show and Sharping, Letters]
  want: "To rule the county from behind a grateful young man."
  secret: "The lost heir whom {he} has found is a goose boy, coached for three years and branded with the birthmark."
  steps:
    - "A ballad about the lost heir is suddenly everywhere."
    - "The old nurse, who would know, goes through the ice."
    - "The countess weeps, owns the boy and alters her will."
    - "She takes a cordial for her joy, and {name} is named guardian."
  lair: "A shut-up hunting lodge, with one room furnished as the castle nursery."
  offer: "A manor apiece, for remembering that they once met the boy abroad."
  undoing: "The true heir is alive, keeps an eel stall, and wants none of it."
  followers: Duellist
  posts:
    - {profession: Valet, does: "Teaches the boy forks and memories.", turns: "Has come to love him, and knows what is planned for his majority."}
    - {profession: Footpad, does: "Visits people who knew the child.", turns: "Has worked out who the last witness will be."}
The Saint Factory:
  walks: [Faith, Show and Sharping, Physic, The Gutter]
  want: "To make this town the greatest shrine in the land."
  secret: "A shrine needs a martyr. {He} has picked one, a girl who feeds beggars, and has already sold the bones."
  steps:
    - "Hired cripples are cured wherever the girl has walked."
    - "{name} buys every inn and field along the road."
    - "A preacher from nowhere begins to call her a witch."
    - "The mob does its part, and is sorry, and queues to pay."
  lair: "A workshop behind the chantry, with ten thousand tin badges that show how she died."
  offer: "The candle concession, for being her bodyguard and being late."
  undoing: "The badges are dated. One of them, shown in the square, would turn the mob round."
  followers: Flagellant
  posts:
    - {profession: Charlatan, does: "Casts and rehearses the cures.", turns: "She has cured {him} of something real."}
    - {profession: Preacher, does: "Whips up the crowd.", turns: "Thinks that it will stop at a ducking."}
The Night Shift:
  walks: [The Black Arts, Trade, The High Arts, The Gutter]
  want: "Hands that do not eat, sleep or form guilds."
  secret: "The mill that {he} has bought is worked by the parish dead, and they wear out faster than people die."
  steps:
    - "Cloth at half price puts the weavers out of work."
    - "A widow knows her husband's knot in a bolt of linen."
    - "The churchyard is empty. {name} endows a free hospital."
    - "An order comes from the army, for ten times as much. The wells taste odd."
  lair: "A fulling mill with bricked windows, no privy and a great deal of lavender."
  offer: "A tenth share, and a written promise to be left in their graves."
  undoing: "The dead still stop at the noon bell, and would go home if it rang for evening."
  followers: Shambling Corpse
  posts:
    - {profession: Graverobber, does: "Recruits.", turns: "Was promised that {his} father's plot would be left, and has seen him at a loom."}
    - {profession: Engineer, does: "Wires the hands back on.", turns: "Has designed a machine that would do it all, and been laughed at."}
The Thief-Taker:
  walks: [The Law, Thieving, Sedition]
  want: "To be given the watch, the gaol and a free hand."
  secret: "Plans every crime that {he} so brilliantly exposes, and hangs the help."
  steps:
    - "Stolen goods come home, for a fee, to anyone who asks {name}."
    - "The old captain is found with the temple plate under his bed."
    - "A night of fires is blamed on strangers, who look like the party."
    - "The council votes a curfew, and hands over the keys."
  lair: "An office for lost property, with a hatch in the yard at which it is lost."
  offer: "Badges, and forty shillings a head for people who are sure to be guilty."
  undoing: "A ledger marks each thief with one cross when useful and two when ripe. The thieves have not seen it."
  followers: Night Watchman
  posts:
    - {profession: Burglar, does: "Takes things out of houses, and puts things in.", turns: "Has two crosses."}
    - {profession: Jailer, does: "Sees that nobody talks before the drop.", turns: "Has kept all their last letters, and cannot read."}
The Long War:
  walks: [Soldiering, The Ring, The Road, Trade]
  want: "To see that the peace is never signed."
  secret: "Pays the raiders on both sides of the border. They are the same raiders, with two sets of coats."
  steps:
    - "A farm burns on each bank of the river, on one night."
    - "The envoy who suspects it is challenged over a hat, and killed."
    - "{name} is given the guarding of the treaty feast."
    - "The doors are barred from outside, and each side blames the other for twenty years."
  lair: "A ruined toll fort on an island, with a laundry and a tailor."
  offer: "Commissions, back-dated, with first pick of any town."
  undoing: "The men have not been paid since spring, and think that the chest is full."
  followers: Deserter
  posts:
    - {profession: Camp Follower, does: "Keeps the two wardrobes.", turns: "Found {his} sister's shawl among the plunder."}
    - {profession: Dragoon, does: "Leads the raids, and leaves one witness.", turns: "Would sell anybody for a pardon and a small farm."}
The Old Rent:
  walks: [The Old Ways, The Wilds, Toil, Faith]
  want: "To pay the wood what it is owed, with ninety years' arrears."
  secret: "{He} is right that there was a bargain. It was for one a year, and {he} means to settle in a night."
  steps:
    - "Boundary stones are found a field nearer the village."
    - "Doors are marked with sap. There are ninety."
    - "{name} revives a charming old dance, and everyone learns the steps."
    - "The dance goes in among the trees, and the fiddler comes back alone."
  lair: "A hollow oak as big as a chapel, hung with tally sticks."
  offer: "Their own doors unmarked, and a year in which no arrow of theirs will miss."
  undoing: "The bargain was made by the lord's family, and the wood would take the lord in full payment."
  followers: Goat-Headed Outcast
  posts:
    - {profession: Entertainer, does: "Has the tune.", turns: "Has been told that they all come out again."}
    - {profession: Gamekeeper, does: "Turns back anyone who tries to move away.", turns: "There is sap on {his} daughter's door."}
The Only Cure:
  walks: [Physic, Letters, The High Arts, Show and Sharping]
  want: "To be begged for help by everyone who once laughed."
  secret: "Spent twenty years on the cure for a fever that then died out, and has found some in a grave."
  steps:
    - "Good blankets are given away at the poorhouse."
    - "Three streets are shut. {name} saves one child, before a crowd."
    - "The college's physicians are sent a hamper."
    - "The gates are chained, with six thousand inside and doses for two hundred."
  lair: "The old pest house, scrubbed white, with a speech of thanks on the desk."
  offer: "A dose each, now, and another for anyone they care to name."
  undoing: "The cure is a common weed, boiled. {He} cannot resist explaining it to anyone who doubts {him}."
  followers: Body Snatcher
  posts:
    - {profession: Rat Catcher, does: "Delivers, for once.", turns: "Has been given coloured water, and can be shown it."}
    - {profession: Servant, does: "Washes the jars and takes the notes.", turns: "Wants only to be asked, by anyone, what {he} thinks."}
The False Light:
  walks: [The Water, The Road, Thieving, The Wilds]
  want: "One great wreck, and then a respectable old age."
  secret: "Holds the right of salvage, which is void if anyone gets ashore alive. Nobody has."
  steps:
    - "The keeper of the light is pensioned off, over the cliff."
    - "A collier is put on the rocks, for practice."
    - "The village is given new boots and boathooks, and understands."
    - "The bride ship comes up the coast, with a dowry and three hundred souls."
  lair: "A sea cave under the chapel, furnished from the cabins of eleven ships."
  offer: "A share of the beach, for keeping the riding officer at dinner."
  undoing: "A cabin boy lived, and a fishwife has him in her loft. While he breathes it is all murder."
  followers: River Pirate
  posts:
    - {profession: Peasant, does: "Leads the donkey with the lantern.", turns: "{His} son has signed on the bride ship."}
    - {profession: Smuggler, does: "Sells what washes up.", turns: "Hears them at night, and has started going to chapel."}
The Glorious Day:
  walks: [Sedition, The Court, Soldiering, The Law]
  want: "A rising, on a date of {his} own choosing."
  secret: "Leads the rebels, and has been promised the forfeited goods of every one who turns out."
  steps:
    - "A popular baker is flogged, on evidence that {name} supplied."
    - "Everyone who can be trusted signs a great oath."
    - "Muskets are handed out. Their touch-holes have not been drilled."
    - "The crowd is led into Corn Square, which has four exits and a gun at each."
  lair: "A cellar under the rope walk, whose second door opens in the barracks."
  offer: "To the idealists, a place in the front rank. To the others, a street each."
  undoing: "Any smith who looked at one musket would know."
  followers: Angry Villager
  posts:
    - {profession: Anarchist, does: "Makes the speeches, and means them.", turns: "Needs only to be shown the second door."}
    - {profession: Informer, does: "Copies the oath, with valuations.", turns: "Has found {his} own name on the fair copy."}
The Lodger:
  walks: [The Black Arts, The High Arts, Letters, Faith]
  want: "A younger body, with good teeth and expectations."
  secret: "Has done it four times. The one who owned this body is in the last one, in the madhouse, telling everybody."
  steps:
    - "{name} offers a scholarship, with a very thorough medical."
    - "The winner is made {his} heir, and kept from friends and draughts."
    - "The pupil starts to have {his} handwriting, and {his} dreams."
    - "An old wretch is dragged off, screaming that it is nineteen. The heir is very brave."
  lair: "A tall house with five portraits, of no relation, all with the same expression."
  offer: "To teach them how, when their own time comes."
  undoing: "It needs two mirrors face to face, and for one minute {he} is in neither body."
  followers: Cult Acolyte
  posts:
    - {profession: Barber Surgeon, does: "Examines the candidates.", turns: "Was promised the next turn, and so was the last surgeon."}
    - {profession: Coachman, does: "Fetches, and takes away.", turns: "The lunatic called {him} by a pet name that only one person knew."}
The Paper Street:
  want: "To own the old quarter, empty."
  secret: "Has learnt what is buried under it, from a dying mason, and does not know under which house."
  steps:
    - "Every small debt in six streets is bought by one kind stranger."
    - "Those who will not sell begin to be haunted, by a man with a chain."
    - "Cleared houses are dug out by night. Two fall down, and one was not cleared."
    - "The diggers find the vault. It was not built to keep people out."
  lair: "A boarded pie shop, with a mountain of earth in each bedroom."
  offer: "A crown for every family that is gone by Friday, and no questions about how."
  undoing: "One old woman holds a lease on the middle house that cannot be broken while she sleeps there."
  followers: Claim Jumper
  posts:
    - {profession: Bailiff, does: "Puts the furniture in the street.", turns: "Was born at number nine."}
    - {profession: Laborer, does: "Runs the digging.", turns: "Has heard something digging to meet them."}
The Twelve Good Men:
  want: "To outlive the jury that hanged {his} brother."
  secret: "Has killed five, each by his own trade. The brother was guilty, and {he} held the lantern."
  steps:
    - "The cooper is found in a barrel, well made."
    - "A tramp is arrested for it, and the rest relax."
    - "The last six hire guards, from an agency that {name} owns."
    - "They gather for safety in the courthouse, over a cellar full of lamp oil."
  lair: "The brother's room, kept as it was, with twelve nails in the wall and five hats."
  offer: "The whole sad story, with one omission, and the foreman's strongbox."
  undoing: "The brother left a confession with the chaplain. It names {him}, and forgives {him}."
  followers: Road Agent
  posts:
    - {profession: Artisan, does: "Learns each trade well enough.", turns: "Believes in the brother's innocence, and in nothing else."}
    - {profession: Guttersnipe, does: "Follows the jurors home.", turns: "The ninth has been leaving out supper for {him}."}
The Beast Bounty:
  walks: [The Wilds, The Ring, The Road, The Old Ways, Service]
  want: "To be paid for ever to hunt something that is never caught."
  secret: "Keeps the beast in a lime kiln, and lets it out when the subscriptions fall off."
  steps:
    - "A shepherd dies, and the parish doubles the levy."
    - "A rival hunter finds the kiln, and is found in three fields."
    - "Farms that will not pay are smeared with aniseed in the night."
    - "{name} looses it at the harvest fair, to get the county's custom. It no longer comes when called."
  lair: "A cold kiln up a dry valley, with a new iron door, bowed outward."
  offer: "A quarter of the levy, for coming back from the hills in bandages with a story."
  undoing: "It goes for aniseed, whoever is wearing it."
  followers: Mastiff
  posts:
    - {profession: Animal Tamer, does: "Feeds it, though never enough.", turns: "Would do anything to see it let go in the mountains."}
    - {profession: Raconteur, does: "Goes ahead, making it bigger.", turns: "Has now seen what it leaves."}
The Charity School:
  want: "A friend in every great house in the province."
  secret: "{His} foundlings make such good servants because each has a brother or sister kept back."
  tags: [child-harm]
  steps:
    - "It becomes the fashion to have one of {name}'s orphans."
    - "Three councillors change their votes, looking ill."
    - "A maid who would not copy a key is sent a plait of hair."
    - "On one night, forty doors are left on the latch."
  lair: "A model orphanage, open to visitors on Sundays as far as the first floor."
  offer: "Whatever they would most like to know about anybody."
  undoing: "All the hostages sleep in one attic. Empty it, and {he} has forty enemies who know everything."
  followers: Cutpurse
  posts:
    - {profession: Monk, does: "Teaches reading, upside down and through envelopes.", turns: "Was the first foundling, and has not been shown {his} sister for years."}
    - {profession: Cheapjack, does: "Calls at back doors for the week's news.", turns: "Sells to the highest bidder, and has never had a second bid."}
