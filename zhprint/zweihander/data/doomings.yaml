# A Dooming is a death foretold in childhood. Each omen completes "Your Dooming spoke of ___."
Spring:
  source: own
  rows:
    1-4: {text: "The thaw will give up something you buried, and it will know the way to your door.", omen: "the thaw"}
    5-8: {text: "You will cross the same ford three times, and climb out of it twice.", omen: "a ford"}
    9-12: {text: "A wedding you were not asked to will have a place laid for you.", omen: "a wedding"}
    13-16: {text: "Count the cuckoo's calls, for one day it will stop at one.", omen: "the cuckoo"}
    17-20: {text: "Blackthorn will be brought to your sickbed by the one who put you there.", omen: "blackthorn blossom"}
    21-24: {text: "The plough will turn up a helmet, and it will be just your size.", omen: "an unearthed helmet"}
    25-28: {text: "Follow no lamb that bleats after dark, for it is not a lamb.", omen: "a bleating in the dark"}
    29-32: {text: "You will die in clean linen, and none of it yours.", omen: "clean linen"}
    33-36: {text: "The bees will be told of your death a day early.", omen: "bees"}
    37-40: {text: "Mud will take your boot, and you will be fool enough to go back for it.", omen: "a lost boot"}
    41-44: {text: "A midwife saw you in, and a midwife will see you out.", omen: "a midwife"}
    45-48: {text: "The bridge will hold for everyone else.", omen: "a bridge"}
    49-52: {text: "A hare will sit in the road and not run, and that is your last chance to turn back.", omen: "a hare in the road"}
    53-56: {text: "They will crown you with flowers, and only then explain the custom.", omen: "a crown of flowers"}
    57-60: {text: "On the morning of the double yolk, everyone will tell you how lucky you are.", omen: "a double yolk"}
    61-64: {text: "The drummer who comes for recruits will have your name already.", omen: "a recruiter's drum"}
    65-68: {text: "Rain will fall from a clear sky, and you will look up when you should look behind.", omen: "rain from a clear sky"}
    69-72: {text: "Your grave is dug, and for now the frogs are happy in it.", omen: "a flooded pit"}
    73-76: {text: "One pilgrim in the line is not walking to the shrine, but after you.", omen: "a pilgrim"}
    77-80: {text: "Sleep under no roof the swallows have refused.", omen: "empty nests"}
    81-84: {text: "The harrow will go over you twice before the horse is stopped.", omen: "a harrow", tags: [gore]}
    85-88: {text: "What you drink to clear the winter from your blood will clear the rest as well.", omen: "a spring tonic"}
    89-92: {text: "You will trust your whole weight to a willow, having no one else to trust.", omen: "a willow"}
    93-96: {text: "The flood will bring a cradle past, and you will not be able to let it go by.", omen: "a floating cradle", tags: [child-harm]}
    97-100: {text: "Scratch the fresh whitewash, and you will read what the last one died of knowing.", omen: "fresh whitewash"}
Summer:
  source: own
  rows:
    1-4: {text: "At noon you will look down and find one shadow too many.", omen: "a second shadow"}
    5-8: {text: "The well will be dry, and still something will tug the rope.", omen: "a dry well"}
    9-12: {text: "Flies will leave a butcher's stall to follow you down the street.", omen: "flies"}
    13-16: {text: "You will win the prize at the fair, and the loser will know a short way home.", omen: "a prize at the fair"}
    17-20: {text: "Lightning will miss you and light you up for someone who does not.", omen: "lightning"}
    21-24: {text: "Take off your shoes to cool your feet, and you will be buried without them.", omen: "bare feet"}
    25-28: {text: "The mowers will work in a line, and not one will admit to the stroke.", omen: "mowers", tags: [gore]}
    29-32: {text: "Drought will bare a drowned steeple, and you will want a closer look.", omen: "a drowned steeple"}
    33-36: {text: "A wasp will begin it, a horse will continue it, and a wall will finish it.", omen: "a wasp"}
    37-40: {text: "The players will be one short for the death scene.", omen: "travelling players"}
    41-44: {text: "Three will leap the bonfire ahead of you, and make it look easy.", omen: "a bonfire"}
    45-48: {text: "Something is keeping pace with you in the barley, and it is in no hurry.", omen: "standing barley"}
    49-52: {text: "The sweetest water you ever taste will come from just below the plague camp.", omen: "sweet water"}
    53-56: {text: "You will outlast the siege and die of the celebration.", omen: "a lifted siege"}
    57-60: {text: "You will see dust on the road, and wave, and go on waving far too long.", omen: "dust on the road"}
    61-64: {text: "The window you open for the heat will be closed behind someone, very softly.", omen: "an open window"}
    65-68: {text: "The dog that will not drink is looking for you.", omen: "a dog that will not drink"}
    69-72: {text: "Your last words will be that it is only a scratch.", omen: "a scratch"}
    73-76: {text: "Refuse the strawberries, whoever has walked all that way to bring them.", omen: "strawberries"}
    77-80: {text: "They will peg you out in the sun over a question you cannot answer.", omen: "four pegs in the sun", tags: [torture]}
    81-84: {text: "No wind will fill the sail, and the crew will begin to cut straws.", omen: "a slack sail"}
    85-88: {text: "You need only hold the door until dawn, and on the shortest night, too.", omen: "the shortest night"}
    89-92: {text: "There are no roses underground, so run when you smell them there.", omen: "the scent of roses"}
    93-96: {text: "One spark, one hayloft, and somebody has moved the ladder.", omen: "a hayloft"}
    97-100: {text: "An adder will share your blanket all night in peace, until a friend wakes you.", omen: "an adder"}
Autumn:
  source: own
  rows:
    1-4: {text: "The last sheaf will be left standing for you, and you will be asked to cut it.", omen: "the last sheaf"}
    5-8: {text: "You will hail a friend in the fog, and be half right.", omen: "a friend in the fog"}
    9-12: {text: "Two baskets of mushrooms will come to the kitchen, and the cook will be in love.", omen: "mushrooms"}
    13-16: {text: "The horn you hear is not for the stag.", omen: "a hunting horn"}
    17-20: {text: "On rent day you will be one penny short.", omen: "a missing penny"}
    21-24: {text: "The scarecrow is a field nearer every year.", omen: "a scarecrow"}
    25-28: {text: "They will sharpen the knives for the pig, but the pig will get away.", omen: "an escaped pig", tags: [gore]}
    29-32: {text: "Wonder, while you can, who would rake leaves into the middle of a road.", omen: "raked leaves"}
    33-36: {text: "You will be left something in a will, and so will a more patient heir.", omen: "an inheritance"}
    37-40: {text: "The new wine will make you brave for exactly long enough.", omen: "new wine", tags: [drugs]}
    41-44: {text: "Geese will cry the alarm, and you will roll over and curse them.", omen: "geese"}
    45-48: {text: "A mill will turn with no grain in it, and the miller will ask you to look inside.", omen: "an empty mill"}
    49-52: {text: "The best apples grow by the graveyard wall, and their owner will come up for them.", omen: "graveyard apples"}
    53-56: {text: "The charcoal burners will be sorry, but they will not open the mound.", omen: "charcoal burners"}
    57-60: {text: "You will light a candle for the dead, and one of them will want more.", omen: "a candle for the dead"}
    61-64: {text: "The rooks have already settled who gets which eye.", omen: "rooks", tags: [gore]}
    65-68: {text: "Twelve will sit down to the harvest supper, and eleven will be in on it.", omen: "a harvest supper"}
    69-72: {text: "A gale will bring down one slate in the whole town.", omen: "a loose slate"}
    73-76: {text: "The ferry will make one last crossing that year, because you insist.", omen: "the last ferry"}
    77-80: {text: "Under a red moon you will stop to free a snared thing, and it will be the bait.", omen: "a red moon"}
    81-84: {text: "Grain is deeper than it looks, and nobody hears a shout from a granary.", omen: "a granary"}
    85-88: {text: "The judge will want to be home before the roads turn bad.", omen: "a judge in a hurry"}
    89-92: {text: "Unbroken cobwebs will persuade you that the room is empty.", omen: "unbroken cobwebs"}
    93-96: {text: "Black rye will set the whole village dancing, and they will not let you sit down.", omen: "black rye"}
    97-100: {text: "You will follow a lantern over the marsh, and never ask who is carrying it.", omen: "a marsh lantern"}
Winter:
  source: own
  rows:
    1-4: {text: "The ice will speak twice before it means it.", omen: "creaking ice"}
    5-8: {text: "You will come upon your own footprints, with another set just behind.", omen: "footprints in snow"}
    9-12: {text: "Let in the first who knocks and the second, but never the third.", omen: "a third knock"}
    13-16: {text: "The wolves will be blamed.", omen: "wolves"}
    17-20: {text: "You will feel warm at last, and think it a good sign.", omen: "sudden warmth"}
    21-24: {text: "A borrowed cloak will earn you the knife that was meant for its owner.", omen: "a borrowed cloak"}
    25-28: {text: "When the salt meat runs out, your friends will grow very kind to you.", omen: "an empty meat barrel", tags: [gore]}
    29-32: {text: "The gate will shut at dusk, and you will be close enough to hear the bar drop.", omen: "a barred gate"}
    33-36: {text: "One mummer more will leave the hall than was paid to come in.", omen: "mummers"}
    37-40: {text: "The ground will be too hard to bury you, which is how you will get up again.", omen: "frozen ground"}
    41-44: {text: "You will burn the chairs, then the table, then the thing you were told not to.", omen: "the last firewood"}
    45-48: {text: "Sleigh bells will come up behind you with no sound of hooves.", omen: "sleigh bells"}
    49-52: {text: "The weapon that kills you will have melted by morning.", omen: "an icicle"}
    53-56: {text: "For one night you will be king of the feast, and answer for the whole year.", omen: "a paper crown"}
    57-60: {text: "A stranger's cough will travel forty miles to find you.", omen: "a stranger's cough"}
    61-64: {text: "A kind host will stop up every draught and bank the stove for you.", omen: "a banked stove"}
    65-68: {text: "The pass will be open, according to a man who sells mules.", omen: "a mountain pass"}
    69-72: {text: "Frost will write a name on the inside of the pane, and you will read it aloud.", omen: "frost on a pane"}
    73-76: {text: "There will be tinder for one more try, and someone will sneeze.", omen: "a tinderbox"}
    77-80: {text: "The cave will be dry, warm and empty as far as the first bend.", omen: "a warm cave"}
    81-84: {text: "Red on the snow will lead you a long way before you see that it is yours.", omen: "blood on the snow", tags: [gore]}
    85-88: {text: "A robin will come indoors and perch on the one who is to do it.", omen: "a robin"}
    89-92: {text: "The inn will have one bed left, and a good reason for it.", omen: "the last bed at the inn"}
    93-96: {text: "Twelve strokes will ring the old year out, and you will count eleven.", omen: "the year's last bell"}
    97-100: {text: "A beggar will ask for your gloves at midwinter, and will not ask twice.", omen: "a midwinter beggar"}
