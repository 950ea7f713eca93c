# Order and Chaos come in pairs. The names and ranges are the game's; the advice is the project's own.
source: confirmed
rows:
  1-4:
    order: Adaptation
    chaos: Mayhem
    at_best: "When the plan fails, grab whatever is nearest and make a new one from it."
    at_worst: "When things are going smoothly, kick something over to see what happens."
  5-8:
    order: Ambition
    chaos: Tyranny
    at_best: "Ask for the job nobody dares take, and name your reward first."
    at_worst: "Give a friend an order, and make them pay if they ask why."
  9-12:
    order: Candor
    chaos: Cruelty
    at_best: "Tell someone powerful the truth that their servants will not."
    at_worst: "Find where someone is sore, and press there while others watch."
  13-16:
    order: Charity
    chaos: Pity
    at_best: "Give a stranger your supper, and claim you have already eaten."
    at_worst: "Help someone who never asked, and tell them how wretched they look."
  17-20:
    order: Compassion
    chaos: Melancholy
    at_best: "Stop for the wounded, theirs as well as yours, and ask their names."
    at_worst: "In the middle of a victory, sit down and count what it cost."
  21-24:
    order: Cunning
    chaos: Deceit
    at_best: "Learn what the guard wants before anyone draws a blade."
    at_worst: "Lie to a friend when the truth would have done just as well."
  25-28:
    order: Dignity
    chaos: Vehemence
    at_best: "Meet an insult by straightening your collar and lowering your voice."
    at_worst: "Take a small slight and shout about it until the street stops to look."
  29-32:
    order: Diplomacy
    chaos: Hypocrisy
    at_best: "Step between two enemies and find one thing they both want."
    at_worst: "Scold someone for the very thing you did an hour ago."
  33-36:
    order: Duty
    chaos: Fatalism
    at_best: "Give your word, then keep it after it stops being convenient."
    at_worst: "Toss a coin over something that matters, and shrug at the result."
  37-40:
    order: Enlightenment
    chaos: Detachment
    at_best: "Ask how the horror works, and share what you learn with the frightened."
    at_worst: "When someone begs for help, watch and take notes instead."
  41-44:
    order: Ferocity
    chaos: Hatred
    at_best: "Put yourself in front of the biggest threat and roar at it."
    at_worst: "Pick an enemy, and go after them even when your friends need you."
  45-48:
    order: Gentility
    chaos: Cowardice
    at_best: "Offer your seat, your cloak or your courtesy to someone who gets none."
    at_worst: "Find an excellent reason why somebody else should go first."
  49-52:
    order: Gravitas
    chaos: Vanity
    at_best: "Wait until the panic peaks, then say one calm sentence."
    at_worst: "Stop at the worst moment to make sure you are being admired."
  53-56:
    order: Heroism
    chaos: Martyrdom
    at_best: "Go back into the smoke for someone you do not even like."
    at_worst: "Take a blow you could have dodged, and let nobody forget it."
  57-60:
    order: Humility
    chaos: Incompetence
    at_best: "Do the filthy job yourself, and hand the credit to another."
    at_worst: "Say nothing about being out of your depth until something breaks."
  61-64:
    order: Impiety
    chaos: Heresy
    at_best: "Ask the priest where the money goes, and help those the prayers did not."
    at_worst: "Twist a holy rite to your own ends, in front of those who love it."
  65-68:
    order: Independence
    chaos: Rebellion
    at_best: "Turn down a favour that comes with a leash, and manage without."
    at_worst: "Refuse a sensible order because it was an order."
  69-72:
    order: Mystery
    chaos: Exclusion
    at_best: "Slip away, fix the problem, and never say how."
    at_worst: "Shut a companion out of the plan, and let them see you do it."
  73-76:
    order: Pride
    chaos: Arrogance
    at_best: "Throw back the fee rather than put your name to shoddy work."
    at_worst: "Cut off the expert and explain their own trade to them."
  77-80:
    order: Romanticism
    chaos: Lechery
    tags: [sexual]
    at_best: "Risk your neck to deliver a love letter, even somebody else's."
    at_worst: "Leave your post to flirt with the worst possible person."
  81-84:
    order: Skepticism
    chaos: Cynicism
    at_best: "Ask for proof, then go and look at the body yourself."
    at_worst: "Meet a kindness by asking aloud what it is going to cost."
  85-88:
    order: Sophistication
    chaos: Indulgence
    at_best: "Know the right wine, title or custom, and use it to open a door."
    at_worst: "Spend the money for the journey on one magnificent dinner."
  89-92:
    order: Wisdom
    chaos: Rancor
    at_best: "Tell how this went wrong last time, then let the others choose."
    at_worst: "Bring up an old wrong just when everyone needs to pull together."
  93-96:
    order: Wit
    chaos: Scorn
    at_best: "Crack the joke that gets frightened people moving again."
    at_worst: "Greet a friend's best effort with a slow clap."
  97-100:
    order: Zeal
    chaos: Fanaticism
    at_best: "Climb on a table, say what you believe, and be first out of the door."
    at_worst: "Call a doubter a traitor, and demand that they prove otherwise."
