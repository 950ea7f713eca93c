# Charts and requirements are the game's. Archetypes, roles, advice, opening lines and iconic
# trappings are the project's own.
Augur:
  archetype: Academic
  requires: {ranks: {Incantation: 1}, special_trait: Divine Magick}
  trait: Shades of the Past
  special_trait: Prayers of the Custodian
  drawback: The Custodian's Commandments
  skills: [Awareness, Bargain, Education, Folklore, Incantation, Intimidate, Resolve, Rumor, Scrutinize, Toughness]
  bonuses: [brawn, intelligence, intelligence, perception, perception, willpower, willpower]
  talents: [Indifference, Secret Signs, Supernatural Paranoia]
  key_skills: [Incantation, Scrutinize, Resolve, Folklore]
  role: "the one who asks the corpse"
  advice: "Get a hand on every body before it is moved, for each has three things to tell you. See the dead decently buried, friend or foe, and keep the Custodian's commandments to the letter."
  iconic_trappings:
    - "a raven's feather for holding under noses, which has saved two burials"
    - "a register of the unclaimed dead, under names you chose for them yourself"
    - "a short silver spade, meant for ceremony and worn down by use"
  openings:
    - "You laid a hand on a drowned tramp and learned three things. He was kind to dogs, he hated turnips, and he was the rightful king."
    - "The Custodian sends you a dream of each grave you will dig, so that you can get ahead with the work. This week's is sixty feet long."
    - "A stranger was left at your lychgate, and you touched his brow as usual. The three great facts of his life were all about you."
    - "You have counted the cemetery every night since you took the keys, and it always came right. It is now one over, and the grass on the extra one is years old."
Bloodmonger:
  archetype: Knave
  requires: {ranks: {Incantation: 1}, special_trait: Divine Magick}
  trait: Exsanguinator
  tags: [gore]
  special_trait: Prayers of the Crouching One
  drawback: The Crouching One's Commandments
  skills: [Eavesdrop, Folklore, Guile, Incantation, Intimidate, Resolve, Rumor, Simple Melee, Stealth, Toughness]
  bonuses: [agility, brawn, combat, combat, fellowship, perception, willpower]
  talents: [Blood Magick, Die Hard, There Will Be Blood]
  key_skills: [Incantation, Stealth, Intimidate, Guile]
  role: "the knife at prayer"
  advice: "Pick off the weakest foe when you are hurt, since a kill closes your wounds. Each one stains you too, so choose who deserves it, and keep your god's name out of conversation."
  iconic_trappings:
    - "a shallow brass bowl that is always dry by morning, however full you leave it"
    - "a red sash, which was bought white"
    - "a butcher's apron, as a reason for the state of your cuffs"
  openings:
    - "The Crouching One asks a life each new moon, and you have kept up by way of people nobody would miss. The town is now delightful, and you have had to move."
    - "You were run through in an alley, and mended yourself with the man who did it. You have had his stammer ever since, and keep turning in at his gate."
    - "The lot fell on a baker, and you went round with the bowl. She gave you a bun and asked if you were sleeping properly. Your god has sent someone to ask about the delay."
    - "There are twelve in your congregation, all masked, all sworn to kill whoever the lot names. The last three lots have named members, and somebody is writing them."
Dark Disciple:
  archetype: Socialite
  requires: {ranks: {Incantation: 2}, special_trait: Divine Magick}
  trait: Faustian Bargain
  special_trait: Divine Mastery
  drawback: Diabolical Mark
  skills: [Disguise, Education, Folklore, Heal, Incantation, Leadership, Rumor, Scrutinize, Simple Melee, Stealth]
  bonuses: [agility, fellowship, fellowship, intelligence, intelligence, perception, willpower]
  talents: [Doppelganger, Indifference, Left-handed Path]
  key_skills: [Incantation, Disguise, Leadership, Stealth]
  role: "the wolf in the vestry"
  advice: "Go on wearing the old vestments, and break the old rules when it suits you. Every prayer you cast is forced and may bring Chaos with it, so make each count and pocket any Wytchstone."
  iconic_trappings:
    - "a holy symbol that turns over on a hidden pin"
    - "a lead-lined reliquary for the green stones you sometimes cough up"
    - "a high collar, which has had to be made higher every year"
  openings:
    - "You prayed for years to a god who never answered, and one night somebody else picked up. It is attentive, it remembers names, and it would like to meet your congregation."
    - "The temple has learned that one of its clergy serves the Abyss, and has put its most trusted servant in charge of the search. You have narrowed it down to a rival."
    - "The brand under your collar is spreading into words. With two mirrors you have made out the start, and it is addressed to whoever finds the body."
    - "Your new master healed the whole fever ward when your old god would not, and asked for nothing. All ninety are thriving. They have begun to turn their heads at the same time."
Drowned One:
  archetype: Ranger
  requires: {ranks: {Incantation: 1}, special_trait: Divine Magick}
  trait: Thrice-drowned
  special_trait: Prayers of the Leviathan
  drawback: The Leviathan's Commandments
  skills: [Athletics, Bargain, Coordination, Folklore, Incantation, Navigation, Pilot, Resolve, Rumor, Simple Melee]
  bonuses: [agility, agility, brawn, brawn, fellowship, intelligence, willpower]
  talents: [Azimuth, Higher Mysteries, Mariner]
  key_skills: [Incantation, Pilot, Athletics, Navigation]
  role: "the one the sea threw back"
  advice: "Go by water whenever there is a choice, and take the flooded way yourself, as you cannot drown. Drag a hard fight into the river, and give the Leviathan its share of all you win."
  iconic_trappings:
    - "the rope they held you under with, which has never dried"
    - "a shell in which you can hear the sea, discussing you"
    - "a bottle of deep water that rises and falls with a tide a hundred miles off"
  openings:
    - "Three times they held you under, as the rite requires, and three times you came back. You have a feeling that on the second it was somebody else who went down."
    - "You blessed the herring fleet, and the Leviathan took the blessing for a grace before meals. Sixty widows are waiting to hear what you will say at the service."
    - "The sea is owed one sailor in every hundred, and you keep the count. Some fool has built a lighthouse, and the arrears are now about the size of the town."
    - "You walked inland until nobody knew what an oar was, and took a room. This morning there were limpets on the bedpost."
Druid:
  archetype: Ranger
  requires: {ranks: {Incantation: 1}, special_trait: Divine Magick}
  trait: Old Faith's Chosen
  special_trait: Prayers of the Demiurge
  drawback: The Demiurge's Commandments
  skills: [Folklore, Handle Animal, Heal, Incantation, Resolve, Ride, Rumor, Simple Melee, Survival, Toughness]
  bonuses: [agility, brawn, fellowship, intelligence, perception, willpower, willpower]
  talents: [Azimuth, Rural Sensibility, Saddle-born]
  key_skills: [Incantation, Survival, Handle Animal, Heal]
  role: "the voice of the old wood"
  advice: "Send your spirit animal in first, since nothing can hurt it, and look through its eyes. Wild things leave you be until you strike, so walk past the den and save your wrath for the axemen."
  iconic_trappings:
    - "a golden sickle, too soft to cut anything but mistletoe"
    - "an acorn from a grove that is now a shipyard, waiting for the right floor"
    - "a notched yew stave that gives the date by a calendar nobody else survived"
  openings:
    - "The charcoal burners asked which trees they might take, and you went in to enquire. The wood has replied with a list of which burners."
    - "Your spirit animal has guided you wisely since the night you met. It has just let slip that it was sent for someone else, and has not liked to say."
    - "You married the river to the barley field, as is done every spring. They have quarrelled, both are talking to you, and nine villages will starve unless somebody apologises."
    - "There were twelve standing stones when you took over the circle. There are thirteen, and the surveyor who came about the new road has not been in for his meals."
Godsworn:
  archetype: Warrior
  requires: {ranks: {Incantation: 1}, special_trait: Divine Magick}
  trait: Armor of God
  special_trait: Prayers of the God-Emperor
  drawback: The God-Emperor's Commandments
  skills: [Folklore, Incantation, Intimidate, Martial Melee, Resolve, Ride, Rumor, Simple Melee, Toughness, Warfare]
  bonuses: [agility, brawn, brawn, combat, fellowship, willpower, willpower]
  talents: [Impervious Mind, Mounted Defense, Supernatural Paranoia]
  key_skills: [Incantation, Martial Melee, Resolve, Toughness]
  role: "the sermon in armour"
  advice: "Wear the heaviest armour you can get, since it never hinders your prayers, and cast from the front rank. Stand where the line is weakest, and keep the God-Emperor's law where all can see."
  iconic_trappings:
    - "a book of scripture on a chain, with a crossbow bolt stopped at the second psalm"
    - "a wax seal for every oath you have sworn, which rattle when you walk"
    - "a nail from the God-Emperor's own horse, one of some nine thousand"
  openings:
    - "You held the temple door all night with the God-Emperor's name on your lips. At dawn you found that the clergy had left by the back with the plate, and billed you for the door."
    - "You swore never to retreat, before witnesses, when you were young and it was sunny. It has since taken you through two wars and a long way out of your road."
    - "The God-Emperor appeared to you on the eve of battle and gave you an order. The temple has examined it, finds it heretical, and would like you to ask him again."
    - "Five hundred followed your banner to cleanse the marsh of its devils. You found eel fishers. The five hundred have come a long way and are looking at you."
Grey Guilder:
  archetype: Knave
  requires: {ranks: {Incantation: 1}, special_trait: Divine Magick}
  trait: '"X" Marks the Spot'
  special_trait: Prayers of the Nightfather
  drawback: The Nightfather's Commandments
  skills: [Bargain, Counterfeit, Eavesdrop, Gamble, Guile, Incantation, Rumor, Scrutinize, Simple Melee, Stealth]
  bonuses: [fellowship, fellowship, intelligence, perception, perception, willpower, willpower]
  talents: [Doppelganger, Forked Tongue, Gallows Humor]
  key_skills: [Incantation, Guile, Bargain, Gamble]
  role: "the one with luck on account"
  advice: "Spend Fortune Points freely, since the Nightfather sometimes stands you one. Take by wit what others would take by force, strike a bargain wherever you can and never skimp the god's cut."
  iconic_trappings:
    - "a two-headed coin that has come down tails once, as a warning"
    - "a collection plate with a false bottom, blessed in both compartments"
    - "a ring of keys left on the altar by the grateful, none of them labelled"
  openings:
    - "The Nightfather takes a tenth of every theft in the city, and you keep the books. Somebody has been stealing from the tenth, and the god is too impressed to say who."
    - "To be ordained you had to steal something that could never be given back. You took a judge's good name, and it has been getting you into the wrong sort of party."
    - "Your temple is wherever three thieves are hiding. It was raided on Tuesday during your sermon, and only you and one other knew which cellar."
    - "You diced with a stranger at the crossroads, cheated beautifully and won. He laughed and made a sign you teach to novices. You have had no luck of any kind since, good or bad."
High Lector:
  archetype: Academic
  requires: {ranks: {Incantation: 2}, special_trait: Divine Magick, fate_points: 1}
  trait: Living Avatar
  special_trait: Divine Mastery
  drawback: Not Long for This World
  skills: [Bargain, Education, Folklore, Heal, Incantation, Leadership, Resolve, Rumor, Scrutinize, Simple Melee]
  bonuses: [fellowship, fellowship, intelligence, intelligence, perception, willpower, willpower]
  talents: [Light Sleeper, Multilingual, Secret Signs]
  key_skills: [Incantation, Leadership, Resolve, Education]
  role: "the nearest thing to the god"
  advice: "Speak as though the god were listening, and expect to be obeyed. Spare Fate is burned to make you greater, so you will never have more than one escape: let others go first."
  iconic_trappings:
    - "a ring worn thin by kissing, which you boil nightly"
    - "the first draft of your own saint's life, complete but for the manner of death"
    - "a folding mitre, for travel"
  openings:
    - "Pilgrims have begun cutting bits off your cloak, and last week somebody tried for a finger. The temple has had a casket made, and keeps asking how you feel."
    - "Whatever you say from the high seat is true for ever. You had a cold on the feast day and were misheard, and there is already fighting in the south."
    - "The god borrows your body for an hour or two, and you wake with sore feet. Lately it has been taking you to a house in the tanners' quarter and standing outside."
    - "On your election they showed you the inmost shrine, which only one person living may see. It holds a note, in a lovely hand, saying back soon."
Iron Abbot:
  archetype: Warrior
  requires: {ranks: {Incantation: 1}, special_trait: Divine Magick}
  trait: Shield of the Blazing Sun
  special_trait: Prayers of the Steward
  drawback: The Steward's Commandments
  skills: [Awareness, Folklore, Incantation, Leadership, Martial Melee, Resolve, Ride, Rumor, Simple Melee, Warfare]
  bonuses: [brawn, combat, combat, fellowship, intelligence, willpower, willpower]
  talents: [Battle Magick, Impenetrable Wall, Military Formation]
  key_skills: [Incantation, Warfare, Leadership, Martial Melee]
  role: "the one with a plan of battle"
  advice: "Carry a shield always and walk towards the archers, as their shots may glance away. Choose the ground, give everyone a place, and fight as the Steward commands: well, and by the rules."
  iconic_trappings:
    - "a tray of sand and lead soldiers, which serves you as an altar"
    - "a tin of polish, used morning and evening as an act of worship"
    - "a breviary in which every psalm is also a cavalry drill"
  openings:
    - "Your abbey has never fallen, and teaches the method to all who come. The army now digging in around it is led by your best pupil, and her trenches are a joy to see."
    - "You prayed for a plan and the Steward sent a perfect one. It won the war in a morning, and needed your own company to be in the wrong place without being told."
    - "Both armies asked you to see fair play, and you gave the day to the side that lost, on a point of conduct. The winners have kept the province and want your head as well."
    - "The enemy surrendered to you, on your oath that they would live. Your general had other ideas, and so you are at war with your own side, by the book."
Revered Mother:
  archetype: Commoner
  requires: {ranks: {Incantation: 1}, special_trait: Divine Magick}
  trait: Sisters of Mercy
  special_trait: Prayers of the Martyr
  drawback: The Martyr's Commandments
  skills: [Charm, Education, Folklore, Handle Animal, Heal, Incantation, Resolve, Rumor, Scrutinize, Simple Melee]
  bonuses: [fellowship, fellowship, intelligence, intelligence, perception, willpower, willpower]
  talents: [Die Hard, Hard to Kill, Impervious Mind]
  key_skills: [Incantation, Heal, Charm, Resolve]
  role: "the one who patches both sides"
  advice: "Walk into the fight with empty hands, since blows fall lighter on you until you strike one. Go to whoever is worst hurt, whichever side they are on, and shame the rest into stopping."
  iconic_trappings:
    - "a bag of bandages torn from the banners of both sides"
    - "a soup ladle that has ended more riots than the watch"
    - "a vial of the Martyr's tears, which you top up yourself"
  openings:
    - "You sat up nine nights with a dying stranger and pulled him through. He has since burned four towns, and sends your hospice a tenth of everything."
    - "The Martyr lets you take another's pain on yourself, and you have never said no. You are carrying eleven people's, and one of them has died without it stopping."
    - "Your hospice turns nobody away, so the man who broke the jaw in bed three is in bed four. The duke is in bed five under a false name, and all of them are getting better."
    - "The statue in your chapel has wept every day for two centuries. On Monday it stopped, looked at the door and said, quite calmly, that you had better go."
Truthsayer:
  archetype: Academic
  requires: {ranks: {Incantation: 1}, special_trait: Divine Magick}
  trait: Ogham of Truth
  special_trait: Prayers of the Learner
  drawback: The Learner's Commandments
  skills: [Awareness, Coordination, Counterfeit, Education, Folklore, Incantation, Resolve, Rumor, Scrutinize, Simple Melee]
  bonuses: [fellowship, intelligence, intelligence, perception, perception, willpower, willpower]
  talents: [Incredible Numeration, Meeting of the Minds, Æthereal Alignment]
  key_skills: [Incantation, Scrutinize, Education, Resolve]
  role: "the weigher of testimony"
  advice: "Hear both sides, check the documents and say what you find, however it lands. Keep Order ahead of Chaos, and you can Channel Power with no fear of the Learner's punishment."
  iconic_trappings:
    - "a small pair of scales that tips when somebody lies, wrapped up at weddings"
    - "a blindfold with a worn patch over one eye, from your predecessor"
    - "a bundle of notched sticks recording verdicts that no court would write down"
  openings:
    - "The Learner lets you hear a lie as a cracked bell. You were asked to the coronation as an ornament, and had to be carried out with your ears bleeding."
    - "Called to settle a boundary, you read every deed back to the first. Neither farmer owns the field, and by the same document nobody owns the kingdom."
    - "The prisoner said that he did it, and it was true. So did the next, about the same single stab, and so have five more, and not one of them has ever met another."
    - "A dying friend asked if it had all been worth it, and you said yes. It is the only lie you have told in office, and the Learner has sent you out to make it true."
White Wolf:
  archetype: Ranger
  requires: {ranks: {Incantation: 1}, special_trait: Divine Magick}
  trait: Ulv-skinn
  special_trait: Prayers of the Winter King
  drawback: The Winter King's Commandments
  skills: [Awareness, Folklore, Handle Animal, Incantation, Martial Melee, Rumor, Simple Melee, Stealth, Survival, Toughness]
  bonuses: [agility, agility, brawn, combat, perception, willpower, willpower]
  talents: [Bad Axx!, Hard to Kill, Overwhelming Force]
  key_skills: [Incantation, Survival, Martial Melee, Handle Animal]
  role: "the winter's own"
  advice: "Keep your wolf pelt on, for the cold cannot touch you in it, and ask every dog what it has seen. Meet the enemy face to face, and take no comfort that you have not earned."
  iconic_trappings:
    - "a wolf pelt, won bare-handed, whose former owner's family keeps in touch"
    - "an icicle from the high shrine that has lasted six summers in your pack"
    - "a bone whistle that you never blow near sheep"
  openings:
    - "The Winter King takes the weak, and your office is to leave the door open for him. This year you shut it, for one old man. It is midsummer, and the frost is still on that step."
    - "You killed your wolf in the snow and took its skin, as the rite demands. The pack has talked it over, and by their law you now have six dependants and a war."
    - "Every dog in the town has told you the same thing about the new magistrate. None of it is evidence, and they have started disappearing."
    - "The holy fire of your lodge burns cold and has never gone out. Last month it gave off a little warmth, and the eldest of you began packing."
