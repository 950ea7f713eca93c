# The rules of a solo book. All of them are the project's own.

harms:
  strain: {named: Peril, peril: 1}
  ordeal: {named: much Peril, peril: 2}
  fright: {named: a fright, peril: 1, corruption: 2, resolve: true}
  knock: {named: a wound, damage: 1d6+6}
  hurt: {named: a bad wound, damage: 2d6+9}
  shame: {named: Corruption, corruption: 3}
boons:
  rest: {named: rest, peril: 2}
  mend: {named: healing, damage: 1}
  luck: {named: Fortune, fortune: 1}
  grace: {named: a clearer conscience, corruption: 2}
  draught: {named: a dose for wounds, dose: damage}
  salts: {named: a dose for Peril, dose: peril}
# On every number, with each box of Peril marked. Peril with no box to go in is Damage.
peril_penalties: [0, -10, -10, -20]
# For each word that helps a test.
help_bonus: 20
# On the skills that a named thing helps.
thing_bonus: 10
# Families of talents. A way for one is printed for a hero who has any talent of it.
knacks:
  strong: [Bad Axx!, Beatdown, Clinch Fighter, Gatecrasher, Ground & Pound, Impenetrable Wall, No Mercy,
    Overwhelming Force, Run Amok, Shield Slam, Sword & Board, There Will Be Blood]
  quick: [Ambidexterity, Arbalest's Speed, Cheap Shot, Fencer's Panache, Gangster Grip, Handspring, Knifework,
    Lightning Reaction, Mounted Defense, Saddle-born, Second Skin, Shoot From the Hip, Spirited Charge, Sprint]
  steady: [Determination, Die Hard, Hard to Kill, Impervious Mind, Indifference, Long-winded, Nerves of Steel,
    Strong Jaw, Tough as Nails, True Grit]
  glib: [Appalling Mien, Carousing, Forked Tongue, Gallows Humor, Meeting of the Minds, Menacing Demeanor,
    Military Formation, Multilingual, Silver Tongue, Worldly]
  sly: [Doppelganger, Holdout, Housebreaker, Kidney Shot, Larceny, Rural Sensibility, Strangler's Union, Streetwise]
  sharp: [Azimuth, Eagle Eyes, Gruesome Shot, Incredible Numeration, Instincts, Light Sleeper, Mariner, Mine Craft,
    Secret Signs, Siegecraft, Supernatural Paranoia, Take 'em Down]
  uncanny: [Battle Magick, Blood Magick, Higher Mysteries, Left-handed Path, Winds of Change, Æthereal Alignment]
# How many of a hero's skills count as their best.
best_skills: 4
# No printed number is outside these.
least_number: 10
most_number: 90
# The famous are sent harder errands. For each so many advances after the first so many, every
# test has this penalty, every wound outside a fight does this much more damage, and foes are
# fitted to these worse odds.
fame:
  advances: 10
  penalty: -6
  # A heist or a delve pays for every failed test, and a siege for few.
  penalty_by_shape: {heist: -4, delve: -5, siege: -8}
  damage: 1
  odds: -3
# The most shillings that a hero brings to a book. The rest are kept for them.
purse: 40

# Fights. On every attack, whoever makes it.
aim: 10
# The chance to hit, and to be hit, as percentages of a plain attack's. Whoever runs, or uses the
# ground, is as open as one who presses.
press: {hits: 135, blows: 150}
guard: {hits: 50, blows: 55}
# What the foe does, for each face of a die.
moves: [commits, commits, fights, fights, fights, falters]
# What sets a foe apart. Each makes a different line of its table the best, or at a different time.
habits:
  drilled: {rounds: [fights, commits, falters], repeats: true}
  rushes: {rounds: [commits, commits], moves: [fights, fights, fights, falters, falters, falters]}
  gathers: {rounds: [falters, fights], moves: [commits, commits, commits, commits, fights, fights]}
  rages:
    moves: [commits, fights, fights, fights, falters, falters]
    hurt: [commits, commits, commits, commits, commits, fights]
    hurt_at: 2
  sags:
    moves: [commits, commits, commits, fights, fights, fights]
    hurt: [fights, fights, fights, falters, falters, falters]
  flinches: {flinches: true}
  overreaches: {overreaches: true, moves: [commits, commits, commits, fights, fights, falters]}
  lured: {lure: 30, moves: [commits, commits, commits, fights, fights, falters]}
# The boxes that using the ground ticks.
ground_boxes: 2
# A fight that goes past this round may cost a box of a track.
long_fight: 5
# A foe is made stronger or weaker until an ordinary fighter, unhurt and only attacking, has these odds.
dangers:
  easy: {boxes: 2, odds: 92}
  fair: {boxes: 3, odds: 75}
  hard: {boxes: 3, odds: 55}

rewards: {triumph: 200, bitter: 150, ruin: 100}
