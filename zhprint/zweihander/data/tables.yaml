# The d100 tables of character creation that every ancestry shares.
sex:
  source: confirmed
  rows:
    1-50: Male
    51-100: Female
ancestry:
  source: confirmed
  rows:
    1-20: Dwarf
    21-40: Elf
    41-60: Gnome
    61-80: Halfling
    81-100: Ogre
archetype:
  source: confirmed
  rows:
    1-15: Academic
    16-32: Commoner
    33-49: Knave
    50-66: Ranger
    67-83: Socialite
    84-100: Warrior
season:
  source: confirmed
  rows:
    1-25: Spring
    26-50: Summer
    51-75: Autumn
    76-100: Winter
complexion:
  source: confirmed
  rows:
    1-10: Pale
    11-20: Fair
    21-30: Light
    31-40: Light tan
    41-50: Tan
    51-60: Dark tan
    61-70: Light brown
    71-80: Brown
    81-90: Dark brown
    91-100: Ebony
drawback:
  source: confirmed
  rows:
    1-4: Bad Ticker
    5-7: Black Cataract
    8-11: Bleeder
    12-15: Branded
    16-19: Choleric Temperament
    20-23: Crop Ear
    24-27: Cursed
    28-31: Deal with the Devil
    32-35: Debt-Ridden
    36-39: Dunderhead
    40-43: Eunuch
    44-47: Lily-Livered
    48-51: Melancholic Temperament
    52-55: Ne'er Do Well
    56-59: Nemesis
    60-63: Painkiller
    64-67: Persecution Complex
    68-71: Phlegmatic Temperament
    72-75: Sanguine Temperament
    76-79: Sour Stomach
    80-83: Split Face
    84-87: Veteran's Boot
    88-91: Veteran's Eye
    92-94: Veteran's Hand
    95-97: Veteran's Leg
    98-100: Weak Lungs
age:
  source: confirmed
  rows:
    1-25: {name: Young, marks: 0}
    26-70: {name: Adult, marks: 1}
    71-90: {name: Middle Aged, marks: 2}
    91-100: {name: Elderly, marks: 3}
build:
  source: confirmed
  rows:
    1-20: Frail
    21-40: Slender
    41-60: Normal
    61-80: Husky
    81-100: Corpulent
upbringing:
  source: confirmed
  rows:
    1-14: {name: Cultured, favored: fellowship}
    15-29: {name: Forgotten, favored: agility}
    30-44: {name: Industrious, favored: brawn}
    45-59: {name: Militant, favored: combat}
    60-74: {name: Opportunistic, favored: perception}
    75-89: {name: Reverent, favored: willpower}
    90-100: {name: Scholastic, favored: intelligence}
social_class:
  source: confirmed
  rows:
    1-60: {name: Lowborn, cash: 3d10+3, coin: bp}
    61-90: {name: Burgher, cash: 2d10+2, coin: ss}
    91-100: {name: Aristocrat, cash: 1d10+1, coin: gc}
