# The ten Arcana and the Prayers of the ten gods. A caster follows one for life.
# The descriptions and the commandments are the project's own.
Animism:
  kind: arcane
  title: "the Arcana of Animism"
  text: "You borrow the shapes and tempers of beasts, and each time give a little less back."
Astromancy:
  kind: arcane
  title: "the Arcana of Astromancy"
  text: "You read what the sky intends, and can sometimes talk it into striking someone else."
Elementalism:
  kind: arcane
  title: "the Arcana of Elementalism"
  text: "Soil, stone and river do you favours, slowly, and remember every one."
Luminescence:
  kind: arcane
  title: "the Arcana of Luminescence"
  text: "You wield a light that cleans, heals and blinds, and nobody looks their best in it."
Morticism:
  kind: arcane
  title: "the Arcana of Morticism"
  text: "You keep the door between the living and the dead, and see that it is used in one direction."
Necromancy:
  kind: arcane
  title: "the Arcana of Necromancy"
  text: "You take what the dead have finished with, and now and then what the living have not."
Pyromancy:
  kind: arcane
  title: "the Arcana of Pyromancy"
  text: "Fire comes when you call it, and leaves when it likes."
Shadowmancy:
  kind: arcane
  title: "the Arcana of Shadowmancy"
  text: "You deal in false faces and mislaid memories, and have to write your own name down."
Sorcery:
  kind: arcane
  title: "the Arcana of Sorcery"
  text: "You have your power on credit from demons, who have never yet pressed for payment."
Transmutation:
  kind: arcane
  title: "the Arcana of Transmutation"
  text: "Metal and mind are sums to you, and you can make them come out differently."
Crouching One:
  kind: divine
  title: "the Prayers of the Crouching One"
  text: "The god of murder has no temples, only back stairs, and is prayed to in a whisper."
  commandments:
    - "Never warn someone you mean to kill."
    - "Finish what you have wounded."
    - "Tell nobody whom you serve."
Custodian:
  kind: divine
  title: "the Prayers of the Custodian"
  text: "The god of death and dreams is in no hurry, and dislikes only those who will not lie still."
  commandments:
    - "Leave no corpse unburied, even an enemy's."
    - "Take nothing from the dead."
    - "Never wake a sleeper."
Demiurge:
  kind: divine
  title: "the Prayers of the Demiurge"
  text: "The god of the wild made the lamb and the liver fluke, and is equally proud of both."
  commandments:
    - "Kill no beast that you will not eat."
    - "Open every cage and snare you find."
    - "Never sleep two nights under one roof."
God-Emperor:
  kind: divine
  title: "the Prayers of the God-Emperor"
  text: "The god of empire was once a man with a hammer, and still sees most things as nails."
  commandments:
    - "Obey a lawful order, even a fool's."
    - "Shelter no mutant, even kin."
    - "Let no slight on the throne go unanswered."
Learner:
  kind: divine
  title: "the Prayers of the Learner"
  text: "The god of law and learning hears both sides, at length, and has never been known to forget either."
  commandments:
    - "Tell no lie, however kind."
    - "Punish nobody unheard."
    - "Let no writing be destroyed, whatever it says."
Leviathan:
  kind: divine
  title: "the Prayers of the Leviathan"
  text: "The god of the sea gives herring and takes sons, and thinks the rate a fair one."
  commandments:
    - "Give the water a tenth of all you gain."
    - "Pull nobody out until they have sunk twice."
    - "Never take shelter from a storm."
Martyr:
  kind: divine
  title: "the Prayers of the Martyr"
  text: "The goddess of mercy feels every wound in the world, and asks you to take a few off her hands."
  commandments:
    - "Tend whoever is worst hurt first, friend or foe."
    - "Never strike the first blow."
    - "Take no payment for healing."
Nightfather:
  kind: divine
  title: "the Prayers of the Nightfather"
  text: "The god of merchants and thieves has never been shown the difference."
  commandments:
    - "Never pay the asking price."
    - "Refuse no wager."
    - "Take nothing by force that could be had by wit."
Steward:
  kind: divine
  title: "the Prayers of the Steward"
  text: "The god of soldiers prefers a dull victory to a glorious defeat, and counts the boots afterwards."
  commandments:
    - "Start no fight without a plan, and keep to it."
    - "Leave no comrade on the field."
    - "Spare whoever yields."
Winter King:
  kind: divine
  title: "the Prayers of the Winter King"
  text: "The god of wolves and frost helps those who would have managed anyway."
  commandments:
    - "Refuse no challenge."
    - "Win nothing by ambush or disguise."
    - "Never ask for help, or for a place by the fire."
