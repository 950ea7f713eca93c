# What a Chaos Die brings on a caster, by the spell's Principle. Higher rolls are worse.
# The text must state whatever the consequences do. Effects last for the scene.
arcane:
  Petty:
    source: own
    rows:
      1-9: {name: Soured, text: "Milk turns and loaves fall flat for a mile around. Some old woman will be blamed, unless you own up.", consequences: []}
      10-18: {name: Late Shadow, text: "Until dawn your shadow does everything a moment after you, and with bad grace.", consequences: []}
      19-27: {name: New Coinage, text: "Every coin in your purse now bears your own face, with the eyes shut. People hang for worse likenesses.", consequences: []}
      28-36: {name: Heard Twice, text: "You hear everything twice, and the second time it is sneered. Take -10 to Perception tests for the scene.", consequences: [{effects: [{add: test, amount: -10, skills: [perception]}]}]}
      37-45: {name: Cellar Breath, text: "Your breath smells of a room bricked up for good reason. Take -10 to Fellowship tests for the scene.", consequences: [{effects: [{add: test, amount: -10, skills: [fellowship]}]}]}
      46-54: {name: Coffin Nails, text: "Your boots fill with small bent nails as fast as you can tip them out. Take -2 Movement for the scene.", consequences: [{effects: [{add: movement, amount: -2}]}]}
      55-63: {name: A Pulse in the Grip, text: "Whatever you are holding turns warm and squeezes back. You are Disarmed.", consequences: [{inflicts: disarmed}]}
      64-71: {name: Missing Stair, text: "On level ground you miss a stair, and fall the whole flight. You are Prone.", consequences: [{inflicts: prone}]}
      72-79: {name: The Prompter, text: "A small voice in your back tooth keeps suggesting the next word, wrongly. Take -10 to Incantation for the scene.", consequences: [{effects: [{add: test, amount: -10, skills: [Incantation]}]}]}
      80-87: {name: Moths, text: "The last syllable comes out as moths, and goes on for some time. Suffer 1d10+1 physical Peril.", consequences: [{peril: 1d10+1}]}
      88-94: {name: Spent Memory, text: "The spell comes up short and takes your mother's face to make up the sum. Suffer 1d10+1 mental Peril and 1 Corruption.", consequences: [{peril: 1d10+1, mental: true}, {corruption: 1}]}
      95-100: {name: Left Ajar, text: "You feel a draught from a door that is not there. Gain 2 Corruption, and cast with 1 extra Chaos Die for the scene.", consequences: [{corruption: 2}, {effects: [{dice: casting, amount: 1}]}]}
  Lesser:
    source: own
    rows:
      1-15: {name: Borrowed Face, text: "You wear the face of someone hanged near here, and well remembered. Your Fellowship tests flip to fail for the scene.", consequences: [{effects: [{flip: test, value: fail, skills: [fellowship]}]}]}
      16-29: {name: Parlour Trick, text: "The ground is whisked away like a tablecloth, by someone who has not practised. Everyone present falls Prone.", consequences: [{inflicts: prone, who: everyone}]}
      30-43: {name: Eighty Winters, text: "You are lent the old age you will not live to see. Take -2 Movement and -10 to Brawn and Agility tests for the scene.", consequences: [{effects: [{add: movement, amount: -2}, {add: test, amount: -10, skills: [brawn, agility]}]}]}
      44-56: {name: Dry Drowning, text: "You cough up a quart of seawater and a stranger's wedding ring. Suffer 2d10+2 physical Peril.", consequences: [{peril: 2d10+2}]}
      57-69: {name: Runaway Voice, text: "Your voice leaves you, and is heard some way off telling people your business. You are Mute for the scene.", consequences: [{inflicts: mute}]}
      70-81: {name: One Too Many, text: "Your party counts one too many, yet you know every face. You and your allies test Resolve against Stress.", consequences: [{madness: Stress, who: allies}]}
      82-92: {name: Foretaste, text: "The pyre that is waiting for you arrives early, without the crowd. You are Burning, and gain 2 Corruption.", consequences: [{inflicts: burning}, {corruption: 2}]}
      93-100: {name: The Lodger, text: "Something moves in behind your eyes and starts shifting the furniture. You are Stunned, and test Resolve against Fear.", consequences: [{madness: Fear}, {inflicts: stunned}]}
  Greater:
    source: own
    rows:
      1-22: {name: The Wrong Stars, text: "Roof and sky draw back on stars that no almanac lists. They are getting closer. Everyone present tests Resolve against Fear.", consequences: [{madness: Fear, who: everyone}]}
      23-42: {name: Eyes on Loan, text: "Something far underground borrows your eyes, and likes what it sees. You are Blind for the scene, and gain 4 Corruption.", consequences: [{inflicts: blind}, {corruption: 4}]}
      43-60: {name: Hail of Keys, text: "It rains red-hot keys, and far below you hear doors being tried. Everyone present takes 1d10+1 damage. Gain 4 Corruption.", consequences: [{damage: 1d10+1, who: everyone}, {corruption: 4}]}
      61-76: {name: Nine Years Away, text: "You vanish for a blink and come back grey, nine years older, in a servant's livery. Suffer 3d10+3 mental Peril and 5 Corruption.", consequences: [{peril: 3d10+3, mental: true}, {corruption: 5}]}
      77-90: {name: Home to Roost, text: "Every spell you ever cast comes home at once, and wants its old room. Drop 2 Damage steps, fall Unconscious and gain 6 Corruption.", consequences: [{damage_steps: 2}, {corruption: 6}, {inflicts: unconscious}]}
      91-100: {name: The Door, text: "Something vast uses you as a door, and thanks you by name. Everyone present tests Resolve against Terror. Drop 2 Damage steps.", consequences: [{madness: Terror, who: everyone}, {damage_steps: 2}]}
divine:
  Petty:
    source: own
    rows:
      1-9: {name: Averted Faces, text: "Until dawn, every holy image you pass has just turned to look at something else.", consequences: []}
      10-18: {name: The Collection, text: "Your best coin is gone. It lies in the nearest poor box, credited to someone you dislike.", consequences: []}
      19-27: {name: Fast Day, text: "Your god has declared a fast for one. Until tomorrow, all you eat tastes of wet hassock.", consequences: []}
      28-36: {name: Called to Prayer, text: "A bell that only you can hear is ringing for a service you have missed. Take -10 to Perception tests for the scene.", consequences: [{effects: [{add: test, amount: -10, skills: [perception]}]}]}
      37-45: {name: Pilgrim's Feet, text: "You get the blisters from that pilgrimage you keep promising to make. Take -2 Movement for the scene.", consequences: [{effects: [{add: movement, amount: -2}]}]}
      46-54: {name: Plain Speaking, text: "Each lie you tell is followed by the truth, in a smaller voice. Your Guile and Charm tests flip to fail for the scene.", consequences: [{effects: [{flip: test, value: fail, skills: [Guile, Charm]}]}]}
      55-63: {name: Hands Together, text: "Your palms clap together in prayer, whatever they were busy with. You are Disarmed.", consequences: [{inflicts: disarmed}]}
      64-71: {name: Manners, text: "You asked standing up. A hand the size of a barn door corrects this. You are Prone.", consequences: [{inflicts: prone}]}
      72-79: {name: Wait Your Turn, text: "Your prayers go to the back of the queue, behind a man with a bad knee. Take -10 to Incantation for the scene.", consequences: [{effects: [{add: test, amount: -10, skills: [Incantation]}]}]}
      80-87: {name: Read Back, text: "You hear every prayer you ever made read back, with the word 'me' stressed. Suffer 1d10+1 mental Peril.", consequences: [{peril: 1d10+1, mental: true}]}
      88-94: {name: Passed On, text: "Far away, a worthier soul is cured of the ague. It had to go to someone. Drop 1 Peril step.", consequences: [{peril_steps: 1}]}
      95-100: {name: Noticed, text: "For the first time, you are certain someone is listening. Suffer 1d10+1 mental Peril; cast with 1 extra Chaos Die for the scene.", consequences: [{peril: 1d10+1, mental: true}, {effects: [{dice: casting, amount: 1}]}]}
  Lesser:
    source: own
    rows:
      1-15: {name: Writ Large, text: "Your meanest sin appears on your brow, with a picture for the unlettered. Your Fellowship tests flip to fail for the scene.", consequences: [{effects: [{flip: test, value: fail, skills: [fellowship]}]}]}
      16-29: {name: The Other Side, text: "Your enemies pray too, and today they put it better. You and your allies are at -2 Damage Threshold for the scene.", consequences: [{effects: [{add: damage_threshold, amount: -2}], who: allies}]}
      30-43: {name: Millstone, text: "Your holy symbol weighs as much as all you have left undone. Take -1 AP and -2 Movement for the scene.", consequences: [{effects: [{add: action_points, amount: -1}, {add: movement, amount: -2}]}]}
      44-56: {name: Forty Days, text: "All the fasts and vigils you have skipped fall due at once. Suffer 2d10+2 physical Peril.", consequences: [{peril: 2d10+2}]}
      57-69: {name: Vow of Silence, text: "Your god has heard enough, and takes the vow on your behalf. You are Mute for the scene.", consequences: [{inflicts: mute}]}
      70-81: {name: Bad Company, text: "A voice asks your friends to stand a little further from you. You and your allies test Resolve against Stress.", consequences: [{madness: Stress, who: allies}]}
      82-92: {name: Martyr's Portion, text: "You are honoured with the wounds of a martyr you have never heard of. Drop 1 Damage step. You are Bleeding.", consequences: [{damage_steps: 1}, {inflicts: bleeding}]}
      93-100: {name: Another Answers, text: "Your god steps aside, and what has been waiting behind hears you instead. Gain 3 Corruption and test Resolve against Fear.", consequences: [{corruption: 3}, {madness: Fear}]}
  Greater:
    source: own
    rows:
      1-22: {name: The Empty Chair, text: "You are shown heaven with dust sheets over it. Test Resolve against Fear. Your Incantation flips to fail for the scene.", consequences: [{madness: Fear}, {effects: [{flip: test, value: fail, skills: [Incantation]}]}]}
      23-42: {name: The Hem, text: "You glimpse the hem of your god's robe. It is the dirty part. You are Blind for the scene, and drop 2 Peril steps.", consequences: [{inflicts: blind}, {peril_steps: 2}]}
      43-60: {name: The Last Trump, text: "The trumpet for the world's end sounds once, to try the note. Everyone present falls Prone and suffers 3d10+3 mental Peril.", consequences: [{inflicts: prone, who: everyone}, {peril: 3d10+3, mental: true, who: everyone}]}
      61-76: {name: Made an Example, text: "Lightning finds you, indoors or out. Sermons will be preached on it. Take 2d10+2 damage. You are Burning.", consequences: [{damage: 2d10+2}, {inflicts: burning}]}
      77-90: {name: Weighed, text: "Your soul is taken out, weighed and put back without comment. Drop 2 Damage steps, fall Unconscious and gain 6 Corruption.", consequences: [{damage_steps: 2}, {corruption: 6}, {inflicts: unconscious}]}
      91-100: {name: Beloved, text: "Your god loves you, and has come in person to take you home. Everyone present tests Resolve against Terror. Drop 3 Damage steps.", consequences: [{madness: Terror, who: everyone}, {damage_steps: 3}]}
