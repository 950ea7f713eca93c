# Signs of Insanity. All are the project's own, and are gothic fiction, not illnesses.
The Extra Guest:
  text: "However often you count the company, it comes to one more than it should."
  play: "Count everyone aloud. Stop, and count again."
  effects: [{checks: [Willpower], modifier: -2}]
Lamp Hunger:
  text: "The dark has a grain to it, like fur, and you have felt it lie the other way."
  play: "Ask who has the matches, and how many."
  effects: [{modifier: -2, when: dark}]
Good Manners to the Dead:
  text: "They have been lying there all this time, and nobody has introduced you."
  play: "Greet any corpse by name, and wait for its answer."
  effects: [{loss: 1}, {checks: [Willpower], modifier: 2, when: dead}]
The Late Shadow:
  text: "Your shadow has begun to lag by about a second. You find yourself waiting for it on stairs."
  play: "Move your hand above the table, watch beneath it, and say, “Come along.”"
  effects: [{checks: [Dexterity], modifier: -2}]
Funeral Tea:
  text: "Bread tastes of clay now, and tea of brass handles. You have had nothing since you worked out why."
  play: "Sniff whatever you are offered, and say that you dined earlier."
  effects: [{checks: [Constitution], modifier: -2}]
Mother's Face:
  text: "Whatever you raise your hand to wears, for just that moment, your mother's face. She is not angry. She had hoped for better."
  play: "Say, “It isn't what it looks like,” before you strike."
  effects: [{checks: [Fighting, Crack Shot], modifier: -2}]
The Corrected Edition:
  text: "Somebody has been through everything you know, making small alterations in a neat hand."
  play: "State a plain fact, then ask whether that is still so."
  effects: [{checks: [special], modifier: -2}]
The Parish Below:
  text: "There are bells under any water, even a basin's worth. They are holding the service until you come."
  play: "Cover your cup with your hand, and ask people to speak up."
  effects: [{modifier: -3, when: water}]
Measured for It:
  text: "Six feet by twenty inches, in elm. Every passage and cupboard is being taken in, a little at a time, to fit."
  play: "Ask how wide the room is. Say that it was wider."
  effects: [{modifier: -3, when: confined}]
The Loose Sky:
  text: "It is only custom that keeps people on the ground. From any height you can feel how easily you might fall up."
  play: "Hold the edge of the table whenever anyone mentions the roof."
  effects: [{checks: [Dexterity, Willpower], modifier: -4, when: height}]
The Family in the Grate:
  text: "Small people live among the coals. They have taken the children to the window to look at you."
  play: "Wish the fire good evening. Wince when anyone pokes it."
  effects: [{modifier: -3, when: fire}]
The Seam:
  text: "New faces have a join, just under the jaw. It is lovely work, and you cannot attend to a word they say."
  play: "Ask each newcomer to turn a little towards the light."
  effects: [{modifier: -2, when: company}]
The Obituary:
  text: "You have read the notice of your death. It was four lines long, and gave a date some years off. Nothing tonight is worth ducking."
  play: "Say, “No, it isn't this,” as you go in."
  effects: [{checks: [Willpower], modifier: 3, when: terror}, {checks: [Constitution], modifier: -3}]
The Lodger:
  text: "Somebody has taken the back of your head, furnished. He was a butcher, and has no patience with your sort of work."
  play: "Say “we” for “I”, and then correct yourself."
  effects: [{checks: [Fighting], modifier: 3}, {checks: [special], modifier: -3}]
Cellar Eyes:
  text: "You see very well without the lamp now. Flames are like grit, and you have begun to think of the others as surface people."
  play: "Shade your eyes, and ask whether all this light is needed."
  effects: [{modifier: 2, when: dark}, {modifier: -4, when: fire}]
Already Buried:
  text: "You died on the way here, and everyone is being tactful. Nothing hurts much, but you are starting to stiffen."
  play: "Speak of yourself in the past tense, fondly."
  effects: [{checks: [Constitution], modifier: 2}, {checks: [Dexterity], modifier: -3}]
The Hare's Heart:
  text: "Something small and quick has been put in your chest in place of the original. It knows where all the doors are."
  play: "On entering a room, name the way you will leave it."
  effects: [{checks: [Dexterity], modifier: 2}, {checks: [Willpower, Faith], modifier: -3, when: terror}]
The Prompter:
  text: "A voice under the floor gives you your lines, and is never wrong. It also reads out what is going to happen to the others."
  play: "Glance down, say, “Thank you,” and then answer the question."
  effects: [{checks: [special], modifier: 2}, {loss: 1}]
Homesick for the Wall:
  text: "You remember living behind the plaster, among the laths, and being happy. It is the people in the rooms you cannot get used to."
  play: "Choose the corner. Call everywhere else “out there”."
  effects: [{modifier: 2, when: confined}, {modifier: -3, when: company}]
Breath on Loan:
  text: "The dead are short of breath and you have plenty. Whenever you pass one, it borrows a little."
  play: "Hold your sleeve to your mouth and tell the corpse, “I am using it.”"
  effects: [{modifier: -3, when: dead}]
The Thirteenth Stroke:
  text: "Each clock strikes once more for you than for the others. You spend the extra hour alone in the house, and come back tired."
  play: "When the time is given, say, “There you all are.”"
  effects: [{modifier: -1}]
The Candle's Portion:
  text: "Your wits have got into the candle. You felt them go. Whenever it is put out, fewer come back."
  play: "Cup your hand round a flame that is not there, and complain of draughts."
  effects: [{loss: 1, when: dark}, {checks: [Willpower], modifier: -2, when: dark}]
Best China:
  text: "You are porcelain from the collar down. It came on quite gradually, and there is a chip already."
  play: "Set your elbows down gently. Tap one wrist and listen for the crack."
  effects: [{checks: [Fighting, Constitution], modifier: -3, when: combat}]
The Engagement:
  text: "You have promised yourself to whatever is doing all this. You do not recall being asked, but it seems too late to make a scene."
  play: "Turn a ring that you are not wearing. Say, “You don't know it as I do.”"
  effects: [{checks: [Willpower, Faith], modifier: -4, when: terror}]
The Sitter:
  text: "Somewhere your portrait is being painted. As it improves there is less of you, and it is so important to keep still."
  play: "Hold a pose, chin up, and speak without moving your lips much."
  effects: [{checks: [Constitution, Dexterity], modifier: -1}]
Next of Kin:
  text: "You know every corpse. You were at school with it, or it taught you to swim. The news is always a dreadful blow."
  play: "Share one small, happy memory of the deceased."
  effects: [{loss: 1, when: dead}, {checks: [special], modifier: -2, when: dead}]
The Wrong Hands:
  text: "These are not the pair you came with. They are cleverer than yours, and they go on with things after you have said no."
  play: "Sit on your hands. Ask if anyone saw what they did just now."
  effects: [{checks: [Dexterity], modifier: 3}, {checks: [Willpower], modifier: -3}]
