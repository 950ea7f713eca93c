# The blank journal's rules and oracles. All of it is the project's own.

tension: {start: 3, most: 9}
# The boxes of a progress track, by how large the undertaking is.
undertakings: {An errand: 4, A venture: 6, A life's work: 10}
points_for_a_box: 25
# On Avoid, while a foe has any follower standing.
outnumbered: -10

# {here} and {there} are places on the map, and {person} a stranger.
hooks:
  - "At {here}, {person} pays you in advance to carry a locked box to {there}, and is found next morning in the horse trough. The box has begun to tick, but only when you lie."
  - "You have inherited a one-ninth share in {there}. The other eight heirs have died since harvest, in order of age. At {here} a lawyer named {person} asks, with a pen ready, when your birthday is."
  - "Somebody has been hanged at {there} under your name, and your debts have been cancelled. At {here}, {person} has come to collect the widow's portion, and would like you to stay dead."
  - "Every child at {here} has drawn the same picture this week. It is of {there}, with a door that it does not have. The schoolteacher, {person}, has noticed who is standing in the door."
  - "You wake at {here} with a new tooth. It is a good one, and it aches when you face {there}. By noon {person} has arrived, mumbling, to ask for it back."
  - "The tax on {here} has been paid for eleven years by somebody at {there}, and nobody has liked to ask why. This year it has not come. A note has, and {person} thinks that you should be the one to read it."
  - "{person} sold you a horse at {here}, suspiciously cheap. Whichever way you point it, it goes to {there}, and stands outside, and weeps."
  - "A regiment marched out of {here} for {there} in the spring, and its pay is still being drawn. The paymaster, {person}, will give a crown to anyone who will go and count it."
  - "You once left {person} for dead, and it was a reasonable mistake. A letter waiting at {here} forgives you entirely, at some length, and invites you to {there} for a small supper."
  - "The bell at {there} rings by itself for a death, a day beforehand, once for each year of the age. Last night they heard it at {here}. {person} counted, and asks how old you are."
  - "At {here} you are mistaken for an inspector, and given the best bed and a bribe. The real one set out for {there} a week ago. {person} has found her hat."
  - "A boundary stone has been walking from {there} towards {here}, a yard a night, and the land behind it changes hands. It will reach the well on Sunday. {person} has tried sitting on it."

actions: [abandon, accuse, adopt, ambush, appoint, auction, bait, banish, bargain, beg, besiege, betray, bind, blackmail, bless, borrow, break, bribe, burn, bury, carry, cheat, claim, collect, conceal, confess, copy, count, court, cure, curse, defend, delay, deliver, deny, dig up, disguise, divide, drown, employ, escape, evict, excuse, feed, flatter, flee, follow, forbid, foretell, forge, forget, forgive, gamble, guard, haunt, hoard, hunt, imitate, imprison, inform on, inherit, inspect, lend, lose, lure, marry, measure, mend, mislead, mock, mourn, neglect, outlive, pardon, pawn, poison, postpone, preach, promise, punish, ransom, recognise, refuse, rehearse, replace, rescue, return, sell, shelter, smuggle, spoil, starve, steal, summon, swap, tax, tempt, wake, warn, worship]
themes: [an alibi, an apprentice, an army, a bargain, a bell, a birthright, blood, a bone, a book, a boundary, bread, a bride, a bridge, a candle, a cellar, a charter, a child, a coffin, a confession, a cradle, a crowd, a cure, a debt, a dog, a door, a dowry, a dream, a drought, a duel, an echo, an exile, a face, a famine, a feast, a ferry, a fever, a fire, a flock, a flood, a fool, a gallows, a ghost, a gift, a grave, a grudge, a guest, a guild, a habit, the harvest, an heir, a hostage, hunger, an idol, a journey, a key, the law, a ledger, a letter, a lie, a likeness, luck, a map, a mask, a mill, a miracle, a mother, a name, an oath, the old road, an omen, an orphan, a pension, a pilgrim, a prisoner, a quarrel, rank, a relic, the rent, a riddle, a rival, the river, a rumour, salt, a scar, a seal, a servant, shame, silence, silver, sleep, a song, a stranger, a tooth, a twin, a uniform, a verdict, a well, a widow, winter, a witness]
places:
  - a toll house with no road
  - a drowned orchard
  - an inn that is being dismantled
  - a gibbet, let as a dovecote
  - a chapel full of sheep
  - a lime kiln, still warm
  - the wrong half of a bridge
  - a tannery, upwind for once
  - a hermit's cell, with a queue
  - a battlefield under barley
  - a mill that turns without water
  - a lazar house with fine linen
  - a barge aground in a meadow
  - a library used for smoking hams
  - a quarry with one statue left in
  - a village where all are cousins
  - a watchtower facing inwards
  - an ice house, with a tenant
  - a fair on its last morning
  - a well with a staircase
  - a manor run by its servants
  - a salt pan white with birds
  - a court held in a barn
  - a charcoal burners' wedding
  - a bathhouse after a raid
  - a wall with nothing either side
  - a bell pit and its windlass
  - a school for executioners
  - a beacon, laid and never lit
  - a ropewalk by night
  - a barrow with a new lock
  - a pound full of strayed geese
  - an almshouse at war
  - a ferry stage with two ferrymen
  - a glassworks in a forest
  - a granary guarded from within
  - a crossroads with five roads
  - a playhouse under quarantine
  - a hunting lodge, shuttered
  - a pawnshop with a back stair
  - an eel weir and its keeper
  - a siege camp that became a town
  - a shrine to a forgotten favour
  - a debtors' prison, by the week
  - a pest pit grown over with mint
  - a bee garden in mourning
  - a customs shed in a swamp
  - an observatory, boarded over
  - a knacker's yard with a prize horse
  - a house built round a tree
travel:
  - "The milestones start counting up."
  - "A funeral asks you to take a corner."
  - "Rain. The ford is a day wider."
  - "A pedlar sells you your own knife."
  - "Fresh tracks leave the road at a run."
  - "A bridge, and a new toll."
  - "A dog joins you, and expects things."
  - "Soldiers want your boots."
  - "A cart has shed its load of bells."
  - "The inn is full of one family."
  - "Fog, and someone keeping step."
  - "A pilgrim is going backwards, on a vow."
  - "The short cut has been ploughed."
  - "A hanged man has your hat on."
  - "Good weather. It makes people careless."
  - "A child is minding a gate, with a crossbow."
  - "Wolves, at a professional distance."
  - "A coach passes, and drops a glove."
  - "You meet a thread of yours, coming back."
  - "The village has moved since the map."
  - "A tinker knows your business."
  - "Something has been at the food."
  - "A woman asks you to witness a will."
  - "Smoke ahead, where you meant to sleep."
  - "Players need someone to be the corpse."
  - "A tree is down, and it was sawn."
  - "Your feet. Mark 1 Peril."
  - "A shrine, with coins in easy reach."
  - "Two drovers each claim the one herd."
  - "Someone you know is in the stocks."
  - "A hot spring. Clear 1 Peril."
  - "A surveyor asks you to hold the end."
  - "Hail, and one small barn."
  - "A messenger dies, and hands you it."
  - "The signpost has been turned."
  - "Beggars, better armed than usual."
  - "A lift, from someone who talks."
  - "The road is shut for a noble's hunt."
  - "Lights on the hill, in a pattern."
  - "A farm wants hands, and pays in cheese."
  - "You find a purse, and a finger."
  - "A crowd is going the other way."
  - "The ferryman wants a riddle, or double."
  - "A bear in a collar, with no leader."
  - "You are overtaken by news of yourself."
  - "A night in a ditch. It is a dry one."
  - "An old soldier will not let you pass."
  - "Mushrooms, and a difference of opinion."
  - "A snare has caught the gamekeeper."
  - "Nothing, all day. You arrive early."

# What any foe is seen to do.
moves:
  commits: "It comes on with everything."
  fights: "It looks for a way in."
  falters: "It hangs back."
# How a foe shows each habit. They must suit a man, a beast or a heap of surplices.
tells:
  drilled: "It has done this one way all its life, and is still here."
  rushes: "It has never needed a second plan."
  gathers: "It is slow to believe that you mean it."
  rages: "It has never been badly hurt, and will take it personally."
  sags: "It is used to things that do not hit back."
  flinches: "It thinks a great deal of its skin."
  overreaches: "It throws all its weight, and trusts you to be there."
  lured: "It has eyes for you, and none for its footing."
