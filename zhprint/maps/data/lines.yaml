# Names are a start and an end. In a trouble, {a} and {b} are keyed places, and {secret} is the hidden one.
starts: [Ald, Bram, Carrow, Dun, Esk, Fallow, Grim, Hather, Kettle, Lud, Mal, Nettle, Oster, Pen, Rud, Scald, Tarn, Ulver, Wither, Yar]
ends:
  town: [by, wick, thorpe, stow, bury, ham, ley, stead, cote, worth]
  region: [dale, mark, shire, wold, land, side]
  building: [" Hall", " House", " Grange", " Lodge", " Court", " Manor"]
  crypt: [" Vaults", " Crypt", " Catacomb", " Charnel"]
  cave: [" Hole", " Deeps", " Cavern", " Pot", " Delving"]
  ground: [" Corner", " End", " Reach", " Bottom", " Gap", " Stand"]
troubles:
  town:
    - "The tax chest vanished between {a} and {b}, in daylight, with four guards. All four have been seen at {secret}."
    - "A stranger died at {a} with a list of five townsfolk. The first two have since been buried. The third is at {b}, and hiring."
    - "Every dog in the place has gone to sit outside {a}. They are quite quiet, and more arrive from the country each day."
    - "The assize judge comes in three days. The only witness was lodged at {a}, and the bed is cold. Ask at {b}, then try {secret}."
    - "Bread has doubled since Sunday. The crowd blames {a}, and will burn it tomorrow night. The proof of who is hoarding lies at {b}."
    - "A child has come back after seven years, no older. The family, at {a}, is overjoyed. Someone at {b} knows for certain that it cannot be her."
    - "The charter lapses unless it is read aloud at {a} by noon on Friday. It was pawned, stolen and sold, and is now at {secret}."
    - "Someone is nailing true things to the door of {a}, one each dawn. A purse has been got up at {b} to see that Thursday's never appears."
    - "A recruiting sergeant needs twelve by Saturday, and the council has promised him strangers. The count is kept at {a}, and stands at eight."
    - "The same man has been found dead at {a} and at {b}. Both widows want the matter dropped."
    - "A bell rings under the street each night, a little further along. It began at {a}, has passed {b}, and is making for {secret}."
    - "The physician says that it is plague, and has been locked up at {a} until the fair is over. Her notes are at {b}."
  region:
    - "A pardon must get from {a} to {b} before a hanging. The victim's brothers left an hour ago, to see that it does not."
    - "A bride and her dowry left {a} for {b}. The dowry arrived. She is at {secret}, and has terms."
    - "An army will come through in nine days, eating everything. {a} will pay to have it guided by way of {b}, which has had the same idea."
    - "A dead bishop is wanted at both {a} and {b}, for the pilgrims. You have him in a barrel, and the weather is turning warm."
    - "Nothing has come from {a} for a month: no carts, no rent, no birds. The last two sent to ask got as far as {b}."
    - "A surveyor is mapping the country for a new tax, and needs guards. Everyone will be helpful until she nears {secret}."
    - "Wolves are following one particular pedlar, and harming nobody else. He is at {a}, and will pay anything to reach {b}."
    - "Forty cattle must be sold at {b} before word arrives from {a} of what they have."
    - "A prisoner is to be walked from {a} to {b}. At each halt somebody tries to free him, and he begs you not to let them."
    - "The pay chest for {a} was buried on the retreat. Three old soldiers each recall a third of the way, and it ends at {secret}."
  site:
    - "A surveyor went in on Monday to value the place. His hat is in {a}, his notes are in {b}, and he is in {secret}."
    - "You are to put something back in {a}, without anyone learning that it was gone. It has begun to tick."
    - "A rival crew went in an hour ago. They have fallen out in {a}, and the one with the plan is bleeding in {b}."
    - "A will is hidden in {secret}, and is void at dawn. The other heir has a man waiting in {a}."
    - "Something walks from {a} to {b} and back, once an hour, by the shortest way. It has never been known to look up."
    - "A ransom is to be left in {a} at midnight. The captive, in {secret}, wrote the note."
    - "The owner will pay ten crowns to anyone who stays a night in {a}. He has paid nobody yet, and has a lot of spare luggage."
    - "A child's goat ran in, and the child after it. The goat is in {a}. The child has found {secret}, and is having a lovely time."
    - "Nine respectable people meet in {a} tonight, masked. One has hired you to learn who the others are. So have two more."
    - "A dying thief says that the rest is in {b}, and not to touch anything in {a}. He may have had them the wrong way round."
  ground:
    - "Bailiffs have come for something that the party is wearing. They are paid by the day, and leave once one of them bleeds."
    - "An exchange of prisoners is set for {a}. Each side has brought the wrong one."
    - "Deserters want boots, and nothing else. Their one loaded gun is with a boy at {a}."
    - "A duel has been arranged, with seconds. The other side's seconds number eleven, and some are already at {b}."
    - "A strongbox lies at {a}, where the last two gangs left it and each other. A third has just arrived."
    - "The party need only hold for six rounds, until a witness with a bad leg has got from {a} to {b} and away."
    - "A press gang wants everyone alive and fit to work. It has clubs, a net, and a quota that is three short."
    - "Kin of someone whom the party killed have come for one of them, by name. The rest may stand at {a} and watch."
    - "A bounty hunter has the wrong likeness, and six helpers. The right man is hiding at {b}."
    - "Both sides were hired to ambush the other, by one person, who is watching from near {a} with the only horse."
ways:
  road:
    - "Paved for the first mile, where the inspector turns back."
    - "A toll bar, kept by people who found it unattended."
    - "Choked with families going the other way. None will say why."
    - "Freshly mended, and wide enough for cannon."
    - "A funeral is going your way at a walk, and it is death to overtake."
    - "Every milestone has been chalked with the size of your party."
    - "A coach lies in the ditch, with the blinds down and someone knocking politely."
    - "Patrolled by dragoons, who need to arrest somebody by Friday."
    - "Lined with pear trees. The penalty is a hand."
    - "A friendly tinker falls in with you, and counts your blankets."
    - "Ruts to the axle. A carter will pay for a push, and not for a look under the sheet."
    - "Flagellants have it until Thursday, and expect passers-by to join in."
  track:
    - "Marked with white stones, some of which are sheep."
    - "A corpse road. It is bad luck to be carrying nothing."
    - "Forks at a dead tree. The well-trodden branch is trodden one way only."
    - "Set with mantraps by a keeper who has since lost his list."
    - "A dog goes ahead of you all the way, and will not pass one spot."
    - "Too narrow to turn a horse. There is fresh dung, and it is not a horse's."
    - "Somebody has just cut a great many stakes here."
    - "An old woman asks to be carried, and gets heavier."
    - "Goes through a farmer's kitchen, by ancient right. He contests it."
    - "Fog by four o'clock, and a voice in it that knows the way."
  pass:
    - "Roped in the worst places. The rope has been sold, and replaced with something cheaper."
    - "Cross before noon, and in silence. The guide has a cough."
    - "The refuge hut has food for one, and one in it."
    - "Last year's travellers are coming out of the snow, with their purses."
  river:
    - "The bargeman takes half the fare at the start, and names the other half in midstream."
    - "A chain is stretched across at the bend, just under the water."
    - "Logs are coming down, an hour behind you and gaining."
    - "The boat is sound, so long as somebody keeps a heel in the hole."
  secret:
    - "Poachers know it, and will show it to anyone who has broken a law in front of them."
    - "Marked by notches at the height of a child. Any child will sell it for a knife."
    - "An older people's causeway, a hand's depth under the moss."
    - "Used by smugglers on moonless nights. They do not care to be met."
