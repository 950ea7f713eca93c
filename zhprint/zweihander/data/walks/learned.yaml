# Walks of life for those who live by books, gods and cures. All are the project's own.
Faith:
  professions: [Adherent, Anchorite, Monk, Preacher, Pilgrim, High Lector, Iron Abbot, Revered Mother, Truthsayer, Godsworn]
  traits: [Zealous, Cornered Fury, Holds the Ring]
  stunts: [Stunning Blow]
  targets: strongest
  breaks_at: 2
  flees: ["recalls that martyrdom must not be sought, and hurries off"]
  yields: ["kneels, and forgives you at the top of {his} voice"]
  looks:
    - "A habit worn through at the knees and, more so, at the seat."
    - "Candle wax down both sleeves, in layers, like a cliff."
    - "Barefoot for a vow, and always stands on the warmest flagstone."
    - "Scratches at a hair shirt when {he} thinks that heaven is not looking."
    - "Clinks with so many pilgrim badges that they would turn a knife."
  voices:
    - "Slides into plainchant at the end of long sentences."
    - "Calls everyone my child, including the very old."
    - "Glances upward before answering, as if at a senior colleague."
  sayings:
    - "I shall pray for you. It need not be for anything nice."
    - "All flesh is grass. Are you finishing that?"
    - "We don't sell forgiveness. The box is for the roof."
    - "I have heard worse, but he was a bishop."
  stories:
    - {want: "An escort for the saint's finger as far as the next shrine.", secret: "Lost the real one in a ford. {He} keeps {his} left hand in {his} sleeve."}
    - {want: "To have a certain carter watched on Thursday night.", secret: "Heard the murder confessed in advance, and may not say so."}
    - {want: "To stop the pilgrims coming to the weeping statue.", secret: "Rigged it with a sponge, years ago. Took the sponge out at midwinter, and it has not stopped."}
    - {want: "A quiet word with a heretic, before the burning.", secret: "Read the pamphlet in order to refute it, and cannot."}
    - {want: "To find eleven couples and get them to say a few words again.", secret: "Was never ordained. The papers were in the robe, and the robe was on a hedge."}
    - {want: "Forty feet of lead, before it rains or the bishop comes.", secret: "Sold the temple roof a strip at a time, to feed a village that thinks {him} mean."}
    - {want: "Someone to sit up with {him} in the chapel, and say whether they hear it too.", secret: "{His} prayers have begun to be answered, in a small wet voice, from below."}
  knows:
    - "Who has stopped coming to confession, and that all five stopped in the same week."
    - "The crypt has nine tombs on the plan and ten on the floor."
    - "Sanctuary runs to the far side of the horse trough, by a charter that the watch has not read."
    - "The abbey buys meat for sixty and has twenty-two monks, all sworn off it."
    - "Which page has been cut from the register of births, and who asked to be left alone with it."
Letters:
  professions: [Antiquarian, Scribe, Scholar, Engineer, Barrister]
  archetypes: [Academic]
  classes: [Burgher, Aristocrat]
  traits: [Dirty Fighter, Quick to Strike, Marksman]
  stunts: [Dirty Tricks]
  flees: ["gathers up {his} papers, drops them, and leaves without"]
  yields: ["cites a precedent for not being hit again"]
  looks:
    - "Ink on the lower lip, from thinking."
    - "A gown gone green with age, its pockets square with books."
    - "Stoops as if every room were a low shelf."
    - "Notes on both cuffs, continued on the wrist."
    - "Dust in every crease, and a pen behind each ear."
  voices:
    - "Corrects your grammar, even in a threat."
    - "Numbers {his} points, and loses count at three."
    - "Adds footnotes in a lower voice."
  sayings:
    - "That is a common error. I made it famous."
    - "Don't touch that. No, nor that."
    - "In theory you are quite safe."
    - "I charge by the page, and I write large."
  stories:
    - {want: "Every copy of {his} first book, bought or stolen.", secret: "The specimen of an ancient tongue on page ninety was made up. Something has written back in it."}
    - {want: "To get into a dead colleague's rooms ahead of the executors.", secret: "The colleague wrote everything that {he} is known for, and kept the drafts."}
    - {want: "A box of old deeds fetched from a flooded cellar.", secret: "Dropped a line in copying one, and so gave a valley to the wrong family. There has been a war."}
    - {want: "A sharp-eyed companion who likes reading aloud.", secret: "Has been nearly blind for two years, and has been putting {his} name to whatever was brought."}
    - {want: "To have the fair moved to this side of the river.", secret: "Checked the sums for the new bridge. It will bear two hundred people, and {he} signed for a thousand."}
    - {want: "A fee paid, in coin, by a lord who sets dogs on tradesmen.", secret: "Traced the lord's pedigree, and has the true one: it is pig-gelders all the way up."}
  knows:
    - "The town's charter lapsed forty years ago, so no tax or hanging since has been lawful."
    - "An old survey shows a stair under the corn exchange, going down off the edge of the paper."
    - "The last three wills proved here were witnessed by the same man, who died before any of them."
    - "Who has been borrowing every book on poisons, and returning them with corrections."
    - "The duke's cipher is the alphabet backwards. He is very proud of it."
Physic:
  professions: [Apothecary, Barber Surgeon, Plague Doktor]
  classes: [Burgher, Lowborn]
  traits: [Opens Veins, Venomous, Smells Blood]
  stunts: [Dirty Tricks]
  targets: weakest
  flees: ["smashes a jar of something that nobody will follow {him} through"]
  yields: ["points out that you will all be needing stitches"]
  looks:
    - "An apron that can stand up by itself, and at night does."
    - "Smells of vinegar, cloves and, underneath, the reason for them."
    - "Wears a string of drawn teeth, in order of difficulty."
    - "Yellow to the second knuckle, with a leech asleep on one cuff."
  voices:
    - "Says we, as in how long have we been dying."
    - "Talks to the part of you that looks least well."
    - "Sucks {his} teeth, and then says that it is probably nothing."
  sayings:
    - "This will hurt, and then it will be expensive."
    - "None of my patients has ever complained twice."
    - "How long have you had that? No, the other thing."
    - "Bite on this. Other end."
  stories:
    - {want: "To trace the six people who bought cough mixture on Monday.", secret: "Two jars had changed places. It takes about a week."}
    - {want: "A fresh body, with no questions and no marks.", secret: "Has a growth under {his} own ribs, and means to practise once before taking it out.", tags: [gore]}
    - {want: "Passage out of town for {his} family, by tonight.", secret: "Has put down three deaths this week to dropsy. They had swellings under the arms."}
    - {want: "To keep a rival away from the old margravine's bedside.", secret: "She would be well in a week if {he} stopped, and she is two thirds of {his} income."}
    - {want: "To find the hedge-wife who used to sell {him} a grey powder.", secret: "It is the only thing in {his} famous cure that does anything, and there are four doses left."}
    - {want: "A steady pair of hands for Saturday's amputation.", secret: "{His} own shake until the third spoon of laudanum, and after the fourth {he} sleeps.", tags: [drugs]}
  knows:
    - "The alderman who died of a fall had been dead for a day when he fell."
    - "Who came at midnight to have a pistol ball taken out, and that it was silver."
    - "Everyone with the new flux draws water from the pump in Glovers' Yard."
    - "One household buys enough ratsbane for a granary, and keeps three cats."
    - "The captain of the watch has six months to live, and has not been told."
The Black Arts:
  professions: [Diabolist, Cultist, Black Magister, Necromancer, Warlock, Dark Disciple, Bloodmonger, Funerary Mage]
  traits: [Unsettling, Zealous, Numbing Touch]
  stunts: [Dirty Tricks]
  targets: weakest
  breaks_at: 2
  flees: ["calls on a dreadful name, waits a moment, and runs"]
  yields: ["asks, quite humbly, to be locked up somewhere with a salt floor"]
  looks:
    - "Dressed with such care to look harmless that people cross the road."
    - "Chalk on the knees, and a fresh bandage on the same palm every day."
    - "Gloved at table. One glove has too many fingers filled."
    - "Flies settle near {him} in rows."
    - "{His} shadow gets up a little after {he} does."
  voices:
    - "Never says a name, even yours, without touching iron."
    - "Pauses to listen to someone at {his} left shoulder."
    - "Words every promise like a contract, with exceptions."
  sayings:
    - "It's only a cellar. Everyone has a cellar."
    - "What a lot of blood you must have, a big person like you."
    - "We're more of a supper club."
    - "Would you say this aloud for me? I have a sore throat."
  stories:
    - {want: "To adopt an heir, of any age, before the new moon.", secret: "Promised {his} firstborn, meaning to have none. The creditor has pointed out the clause about default."}
    - {want: "To have {his} old lodgings burnt, without anybody going in.", secret: "Left in a hurry, with something still in the circle. The chalk was good for about a year."}
    - {want: "A new face and a job with horses.", secret: "Joined for the dinners, has risen by seniority, and has just learnt what happens to the most senior."}
    - {want: "Earth from a particular grave, every week.", secret: "{His} sister is upstairs, and nearly as she was, so long as it keeps coming."}
    - {want: "A convincing portent, with smoke, by Saturday.", secret: "Has never raised so much as a draught, and thirty armed believers have given up their farms."}
    - {want: "To get a small brass box back from the pawnbroker.", secret: "Keeps {his} death in it. The ticket has run out, and the pawnbroker's boy is good with locks."}
  knows:
    - "Which three pillars of the temple congregation have the same scar under the tongue."
    - "The gallows stands where it does to hold something down, and it needs the weight."
    - "The witch finder can be bought, and the coin that he takes is names."
    - "What is knocking under the mill, and the one question that it must answer truly."
    - "Somebody else in town is buying black candles, and far more than is safe."
The High Arts:
  professions: [Astrologer, Archmage, Elementalist, Hermetic, Hierophant, Illusionist, Pyromancer, Soothsayer, Augur, Rune Thane]
  classes: [Burgher, Aristocrat]
  traits: [Flitting, Quick to Strike, Zealous]
  flees: ["announces that this was foreseen, and has a horse waiting"]
  yields: ["puts both hands in {his} armpits and asks for the college to be told"]
  looks:
    - "A robe of stars, several of which are burns."
    - "Wears {his} licence round {his} neck, where a mob can read it."
    - "Hair that leans towards the north."
    - "Hung about with brass instruments, one of them ticking."
    - "Blinks at daylight like something found under a plank."
  voices:
    - "Answers the question that you were about to ask."
    - "Explains by way of a comparison that is harder than the thing."
    - "Will not speak of money except as the gross element."
  sayings:
    - "Stand there. No reason. A little to the left."
    - "It is not magick, it is scholarship. That part was magick."
    - "When were you born? Oh dear. Well, pay first."
    - "The eyebrows grow back."
  stories:
    - {want: "To borrow the horoscope of anyone with plans for next year.", secret: "Has cast two hundred, and every one stops on the same day in autumn."}
    - {want: "To have a runaway apprentice brought home unharmed.", secret: "The apprentice did all the magick. {His} own went out like a candle, three years ago."}
    - {want: "A cage, a ladder and no remarks.", secret: "The jackdaw on the temple roof is the college's examiner, and {he} has nearly worked out the way back."}
    - {want: "To see that the count's son comes to no harm before he is twenty.", secret: "Foretold him a long life, for a fee, and will be hanged if wrong. The boy has taken up duelling."}
    - {want: "A hundredweight of lead, delivered by night.", secret: "The gold that {he} paid {his} debts with turns back on the first of the month."}
    - {want: "To set up a fund for the village of Ember, in someone else's name.", secret: "It had a different name until {he} tried something there."}
  knows:
    - "There will be an eclipse on the ninth, and the temple has not been told."
    - "Spells go wrong within sight of the old toll tower, and each month from farther off."
    - "The duke's amulet against poison is bottle glass. So is the taster's."
    - "One star in the Plough has been missing since Tuesday."
    - "Who bought a licence for magick without sitting the examination, and what with."
The Old Ways:
  professions: [Hedgewise, Old Believer, Shaman, Druid, Doomsayer, White Wolf, Drowned One]
  classes: [Lowborn]
  traits: [Zealous, Filthy, Cornered Fury]
  stunts: [Takedown, Dirty Tricks]
  breaks_at: 2
  flees: ["spits three times, and backs away telling you the date of your death"]
  yields: ["lies down on the earth and says that it will remember this"]
  looks:
    - "Wears everything that {he} owns, and some of it is sprouting."
    - "A necklace of holed stones, heavy enough to explain the walk."
    - "Blue with woad in the places that washing has missed."
    - "Something lives in {his} hood, and looks out when {he} is angry."
    - "Always damp, whatever the weather has been."
  voices:
    - "Speaks of the weather as of a difficult relation."
    - "Answers in proverbs that nobody else has heard."
    - "Sniffs you first, and replies to that."
  sayings:
    - "I told them not to move the stone."
    - "You've something following you. It's shy."
    - "They all come to the back door in the end."
    - "Three crows. Well, two now."
  stories:
    - {want: "To stop the squire felling the thorn on Gallows Hill.", secret: "Tied a fever to it forty years ago, and has forgotten the knot."}
    - {want: "A stranger to be guest of honour at the harvest supper.", secret: "Has been giving the field a straw man for six years, and the field has noticed."}
    - {want: "Someone to learn nine rhymes by heart, this week.", secret: "Has seen {his} own fetch twice. The rhymes are all that keeps the river in its bed."}
    - {want: "To be run out of the parish, publicly.", secret: "Foretold the end of the world for Sunday week, in a temper, and people have stopped sowing."}
    - {want: "To get a wax doll back from the miller's wife.", secret: "Made it in bad light, with a hair off {his} own shoulder."}
    - {want: "A bowl of milk left at the ford each night while {he} is away.", secret: "What drinks it was {his} brother, and will come up to the houses if it has to ask."}
  knows:
    - "The dry way over the marsh, which moves a yard to the left each year."
    - "Which wives came for a love charm, and which came back for the other thing."
    - "The rooks have left the manor elms, as they did before the last two funerals."
    - "The temple's altar is an older stone laid face down, and what is carved on the face."
    - "The beast that is taking sheep unlatches the gate, and latches it after."
