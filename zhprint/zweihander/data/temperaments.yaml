# How an NPC takes a Social Tactic, by Disposition and the roll. The project's own table.
# A mood is used only once; an act is something the GM can perform on the spot.
Bargain:
  Helpful:
    success: {mood: Generous, act: "haggles on your behalf"}
    failure: {mood: Apologetic, act: "shows you an empty purse"}
  Friendly:
    success: {mood: Agreeable, act: "spits on a palm and offers it"}
    failure: {mood: Pained, act: "sucks teeth, pleads a bad year"}
  Neutral:
    success: {mood: Practical, act: "splits the difference exactly"}
    failure: {mood: Unmoved, act: "repeats the price, more slowly"}
  Unfriendly:
    success: {mood: Grasping, act: "agrees, then bites every coin"}
    failure: {mood: Insulted, act: "doubles the price, folds arms"}
  Hostile:
    success: {mood: Grudging, act: "knocks off one penny, bitterly"}
    failure: {mood: Predatory, act: "asks who'd pay for your head"}
Charm:
  Helpful:
    success: {mood: Smitten, act: "offers more than was asked"}
    failure: {mood: Indulgent, act: "pats your hand, changes subject"}
  Friendly:
    success: {mood: Flattered, act: "smooths hair, shifts closer"}
    failure: {mood: Embarrassed, act: "laughs late, mentions a spouse"}
  Neutral:
    success: {mood: Amused, act: "looks up at last, asks your name"}
    failure: {mood: Bored, act: "yawns through the compliment"}
  Unfriendly:
    success: {mood: Thawing, act: "turns a smile into a cough"}
    failure: {mood: Scornful, act: "does your voice for the room"}
  Hostile:
    success: {mood: Stiff, act: "calls you polite, for vermin"}
    failure: {mood: Venomous, act: "smiles, asks where you sleep"}
Guile:
  Helpful:
    success: {mood: Convinced, act: "swears to having seen it too"}
    failure: {mood: Tactful, act: "winks and lets you start again"}
  Friendly:
    success: {mood: Credulous, act: "gasps and asks who else knows"}
    failure: {mood: Hurt, act: "says you could just have asked"}
  Neutral:
    success: {mood: Satisfied, act: "nods, repeats your tale as fact"}
    failure: {mood: Doubtful, act: "asks for that name once more"}
  Unfriendly:
    success: {mood: Smug, act: "claims to have known all along"}
    failure: {mood: Withering, act: "counts your lies on one hand"}
  Hostile:
    success: {mood: Unsure, act: "gives you an hour to prove it"}
    failure: {mood: Sly, act: "says 'do go on', bolts the door"}
Interrogation:
  Helpful:
    success: {mood: Unburdened, act: "tells all, then draws a map"}
    failure: {mood: Muddled, act: "eagerly answers something else"}
  Friendly:
    success: {mood: Confiding, act: "checks the door, whispers a name"}
    failure: {mood: Guarded, act: "asks if this is a friendly chat"}
  Neutral:
    success: {mood: Resigned, act: "sighs and gives the bare facts"}
    failure: {mood: Vague, act: "scratches an ear, can't recall"}
  Unfriendly:
    success: {mood: Rattled, act: "denies a thing you never asked"}
    failure: {mood: Mulish, act: "demands to see your warrant"}
  Hostile:
    success: {mood: Cornered, act: "spits out one true word"}
    failure: {mood: Malicious, act: "asks after your family, by name"}
Intimidate:
  Helpful:
    success: {mood: Abject, act: "babbles thanks, empties pockets"}
    failure: {mood: Concerned, act: "asks when you last slept"}
  Friendly:
    success: {mood: Shaken, act: "stammers yes, avoids your eye"}
    failure: {mood: Reproachful, act: "offers to forget you said that"}
  Neutral:
    success: {mood: Prudent, act: "shows both palms, steps aside"}
    failure: {mood: Unimpressed, act: "looks you up and down, snorts"}
  Unfriendly:
    success: {mood: Sullen, act: "yields, muttering about cousins"}
    failure: {mood: Bristling, act: "stands up, bawls for witnesses"}
  Hostile:
    success: {mood: Seething, act: "backs off one step, hand on hilt"}
    failure: {mood: Murderous, act: "goes quiet, lays out a knife"}
Leadership:
  Helpful:
    success: {mood: Zealous, act: "leaps up, volunteers the family"}
    failure: {mood: Wistful, act: "cheers you on, blames a bad back"}
  Friendly:
    success: {mood: Heartened, act: "sits straighter, asks for orders"}
    failure: {mood: Hesitant, act: "waits to see who else goes"}
  Neutral:
    success: {mood: Dutiful, act: "nods, does that much and no more"}
    failure: {mood: Aloof, act: "asks who put you in charge"}
  Unfriendly:
    success: {mood: Grumbling, act: "obeys, predicting disaster"}
    failure: {mood: Insolent, act: "claps slowly, puts feet up"}
  Hostile:
    success: {mood: Resentful, act: "says 'this once', spits, obeys"}
    failure: {mood: Mutinous, act: "calls on the room to seize you"}
