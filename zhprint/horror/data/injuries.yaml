# Injury cards. All are the project's own.
Skinned Palms:
  severity: minor
  text: "You left a good deal of both hands on whatever it was that you caught hold of."
  play: "Open doors with your elbow."
  effects: [{checks: [Dexterity], modifier: -1}]
Bitten Tongue:
  severity: minor
  text: "You were about to say something. It now fills your mouth like a slice of cold mutton."
  play: "Attempt a long word, give up, and use a short one."
  effects: [{checks: [Charmer, Faith, Willpower], modifier: -1}]
Black Eye:
  severity: minor
  text: "It has shut like a mussel. The other manages well enough, so long as there is a lamp."
  play: "Keep one eye closed, and turn your whole head to whoever speaks."
  effects: [{modifier: -2, when: dark}]
Turned Ankle:
  severity: minor
  text: "The boot is all that holds it in shape. If you unlace it to look, you will be carrying it home."
  play: "Ask how many stairs there are."
  effects: [{checks: [Dexterity], modifier: -2}]
Split Knuckles:
  severity: minor
  text: "They close over nicely each time, until you make a fist."
  play: "Blow on the back of your hand. Let somebody else knock."
  effects: [{checks: [Fighting], modifier: -1}]
Cracked Rib:
  severity: minor
  text: "One of them clicks when you breathe, like a gate off the latch. Luckily there is little to laugh at."
  play: "Begin to laugh, and think better of it."
  effects: [{checks: [Constitution], modifier: -2}]
Ringing Ear:
  severity: minor
  text: "One high note, like a wet finger on a wineglass. It swells whenever you try to think."
  play: "Offer your good ear, and have the last word repeated."
  effects: [{checks: [special], modifier: -1}]
Bloodied Nose:
  severity: minor
  text: "It has been through your handkerchief and started on your cuff. People address their remarks to the stain."
  play: "Tip your head back, and talk to the ceiling."
  effects: [{modifier: -2, when: company}]
Chipped Tooth:
  severity: minor
  text: "The nerve is out in the air for the first time in its life, and notices everything. You dare not grit your teeth."
  play: "Feel for it with your tongue while others are talking."
  effects: [{checks: [Willpower], modifier: -2}]
Sprained Wrist:
  severity: minor
  text: "It is as thick as your ankle, and gives way under anything heavier than a teacup."
  play: "Roll the die with your other hand."
  effects: [{checks: [Fighting, Crack Shot], modifier: -2}]
Barked Shin:
  severity: minor
  text: "An inch of skin, no more. Every stool and coal scuttle in the county will now find the place."
  play: "Nearly swear, and turn it into the name of a town."
  effects: [{checks: [Dexterity], modifier: -2, when: dark}]
Cricked Neck:
  severity: minor
  text: "Your head has settled a little to the left. Anything behind you will have to come round."
  play: "Turn from the waist. Ask someone to look back for you."
  effects: [{modifier: -1, when: combat}]
Goose Egg:
  severity: minor
  text: "Your hat no longer fits. When you look down from anything, the ground takes a moment to arrive."
  play: "Feel the lump, and report its size in terms of poultry."
  effects: [{modifier: -2, when: height}]
Winded:
  severity: minor
  text: "All your breath went out at once, and only about two thirds of it has come back."
  play: "Raise a finger, and make them wait for the end of your sentence."
  effects: [{checks: [Constitution], modifier: -1}]
Wrenched Back:
  severity: minor
  text: "Something slipped, low down, and you have aged thirty years. Stooping is out of the question."
  play: "Point at things on the floor until someone picks them up."
  effects: [{modifier: -2, when: confined}]
Jarred Elbow:
  severity: minor
  text: "Two fingers have gone to sleep and the rest are full of soda water."
  play: "Shake out your hand before you roll."
  effects: [{checks: [Dexterity, Fighting], modifier: -1}]
Cut Brow:
  severity: minor
  text: "A very small cut, with a great deal to say. It runs into your eyes whenever you need to attend."
  play: "Wipe your forehead, and look at your fingers."
  effects: [{checks: [special], modifier: -2}]
The Near Thing:
  severity: minor
  text: "It is only a scratch, along the side of the throat. You keep working out the other half-inch."
  play: "Show everyone how close it was, between finger and thumb."
  effects: [{checks: [Willpower, Faith], modifier: -2, when: terror}]
Dead Leg:
  severity: minor
  text: "The thigh is going the colours of a pigeon. The leg gets your orders, but by the second post."
  play: "Thump your own leg, and tell it to keep up."
  effects: [{checks: [Constitution, Dexterity], modifier: -1}]
Lost Fingernail:
  severity: minor
  tags: [gore]
  text: "It came away whole, like the lid of a snuffbox. You had no idea how many things you touch with that finger."
  play: "Hold one finger clear of everything, as if taking tea."
  effects: [{checks: [Dexterity, special], modifier: -1}]
Broken Collarbone:
  severity: major
  text: "It went with the noise of a stick of celery. One shoulder now hangs lower than its fellow."
  play: "Tuck that hand into your coat, and keep it there."
  effects: [{checks: [Fighting, Crack Shot], modifier: -3}]
Stove-in Ribs:
  severity: major
  text: "Three or four have gone, and shift about like pencils in a box. You take your air in sips."
  play: "Speak four words. Then breathe. Then go on."
  effects: [{checks: [Constitution], modifier: -4}]
Cracked Skull:
  severity: major
  text: "There are two of every lamp. All that you ever learned is still in there, but it has come off the shelves."
  play: "Lose a common word, and describe the thing instead."
  effects: [{checks: [special], modifier: -3}, {checks: [Dexterity], modifier: -1}]
Ruined Knee:
  severity: major
  text: "It bends a little in a new direction. Kept straight it will bear you, at the pace of a good funeral."
  play: "Stick one leg out. Say, “Go on ahead,” and hope that they won't."
  effects: [{checks: [Dexterity], modifier: -4}]
Broken Fingers:
  severity: major
  text: "Three of them, on the hand you write with. They point at different things, like a signpost."
  play: "Pick things up between your wrists. Ask for help with buttons."
  effects: [{checks: [Dexterity], modifier: -3}, {checks: [Crack Shot, Doctor, Lockpicking], modifier: -2}]
Shoulder Out:
  severity: major
  text: "The arm has left its socket and hangs there like somebody else's umbrella."
  play: "Let one arm dangle. Refuse all offers to put it back."
  effects: [{checks: [Fighting], modifier: -3}, {checks: [Dexterity], modifier: -2}]
Broken Jaw:
  severity: major
  text: "Your teeth no longer meet the ones they know. You have tied it up over the crown, as is done for the dead."
  play: "Say everything with your teeth together."
  effects: [{checks: [Constitution], modifier: -2}, {modifier: -3, when: company}]
Something Inside:
  severity: major
  text: "There is hardly a mark. But you are very cold and very thirsty, and your waistband is tighter than it was."
  play: "Ask for water. Say that you feel much better."
  effects: [{checks: [Constitution], modifier: -3}, {checks: [Willpower], modifier: -1}]
A Bootful of Blood:
  severity: major
  tags: [gore]
  text: "The hole is above the knee, but it all collects at the bottom. Every other step squelches, and leaves a print."
  play: "Apologise for the state of each floor."
  effects: [{checks: [Constitution, Fighting], modifier: -3}]
Loose Scalp:
  severity: major
  tags: [gore]
  text: "A piece the size of a kipper has come forward over one eye, hair and all. You have put it back, roughly."
  play: "Keep a hand flat on your head, as though in a high wind."
  effects: [{checks: [special], modifier: -2}, {checks: [Willpower], modifier: -2}]
Bone Through the Sleeve:
  severity: major
  tags: [gore]
  text: "You took it for a bit of clay pipe stuck in your forearm, and tried to pull it out."
  play: "Look firmly the other way, and ask someone if it is bad."
  effects: [{checks: [Fighting], modifier: -4}, {checks: [Willpower], modifier: -1}]
Put-out Eye:
  severity: major
  tags: [gore]
  text: "Something warm ran down your cheek, too thick for a tear. Nobody will lend you a looking-glass."
  play: "Cover one eye. Reach for your cup, and miss by an inch."
  effects: [{checks: [Crack Shot, Fighting, Perception], modifier: -2}, {modifier: -3, when: dark}]
Crushed Windpipe:
  severity: major
  text: "You breathe as if through a quill. In close air there is not enough, and you could not scream if you were paid."
  play: "Whisper. Rap on the table when you need to be heard."
  effects: [{checks: [Constitution], modifier: -2}, {modifier: -3, when: confined}]
Burst Eardrum:
  severity: major
  text: "Half the world has gone quiet, and the floor has put to sea."
  play: "Lean slowly to one side, and speak a little too loudly."
  effects: [{checks: [Dexterity], modifier: -2}, {modifier: -4, when: height}]
Cracked Hip:
  severity: major
  text: "It grinds like a pepper mill. You can go forwards, along a wall, but turning round takes planning."
  play: "Decline every chair. You would not get up again."
  effects: [{modifier: -3, when: combat}, {checks: [Dexterity], modifier: -1}]
Pinched Spine:
  severity: major
  text: "Everything still moves, but a hot wire has been run from your nape to your heel. You would agree to anything to have it out."
  play: "Break off in mid-word, shut your eyes, and count three."
  effects: [{checks: [Willpower], modifier: -4}]
