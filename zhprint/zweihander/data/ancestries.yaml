# Each row of `frames` is a height in inches, then a weight in pounds for each build, lightest first.
Human:
  modifiers: {combat: 1, agility: -1, perception: 1, intelligence: 1, willpower: -1, fellowship: -1}
  traits:
    source: confirmed
    rows:
      1-8: Blessing in Disguise
      9-16: Danger Sense
      17-25: Dauntless
      26-33: Esoteric Memory
      34-41: Fortune's Wheel
      42-49: Grim Resolve
      50-58: Manifest Destiny
      59-67: Mixed Bloodline
      68-76: Mountain Amongst Men
      77-85: Natural Selection
      86-92: Noble Savage
      93-100: Seventh Sense
  eyes:
    source: confirmed
    rows:
      1-16: Dark brown
      17-32: Grey
      33-36: Medium brown
      37-44: Hazel
      45-50: Black
      51-58: Light brown
      59-66: Grey blue
      67-74: Pale green
      75-80: Dark green
      81-86: Blue
      87-90: Copper
      91-96: Ice blue
      97-98: Green
      99-100: Violet
  hair:
    source: confirmed
    rows:
      1-18: Medium brown
      19-32: Dark brown
      33-42: Light brown
      43-50: Sienna
      51-58: Black
      59-64: Ash blonde
      65-70: Chestnut
      71-76: Ginger
      77-80: Corn yellow
      81-84: Red
      85-88: Salt & pepper
      89-90: Blue-black
      91-92: Grey
      93-94: Silver
      95-96: White
      97-100: Jet black
  frames:
    Male:
      source: confirmed
      rows:
        1-10: [65, 115, 127, 151, 199, 247]
        11-20: [66, 121, 133, 157, 205, 253]
        21-30: [67, 127, 139, 163, 211, 259]
        31-40: [68, 133, 145, 169, 217, 265]
        41-50: [69, 139, 151, 175, 223, 271]
        51-60: [70, 145, 157, 181, 229, 277]
        61-70: [71, 151, 163, 187, 235, 283]
        71-80: [72, 157, 169, 193, 241, 289]
        81-90: [73, 163, 175, 199, 247, 295]
        91-100: [74, 169, 181, 205, 253, 301]
    Female:
      source: confirmed
      rows:
        1-10: [62, 92, 102, 121, 159, 198]
        11-20: [63, 97, 106, 126, 164, 202]
        21-30: [64, 102, 111, 130, 169, 207]
        31-40: [65, 106, 116, 135, 174, 212]
        41-50: [66, 111, 121, 140, 178, 217]
        51-60: [67, 116, 126, 145, 183, 222]
        61-70: [68, 121, 130, 150, 188, 226]
        71-80: [69, 126, 135, 154, 193, 231]
        81-90: [70, 130, 140, 159, 198, 236]
        91-100: [71, 135, 145, 164, 202, 241]
Dwarf:
  modifiers: {combat: 1, brawn: 1, agility: -1, perception: -1, willpower: 1, fellowship: -1}
  traits:
    source: confirmed
    rows:
      1-8: Cavesight
      9-16: Children of the Earth
      17-25: Consume Alcohol
      26-33: Dwarven Warfare
      34-41: Grudgebearer
      42-49: Ironclad
      50-58: Oathkeeper
      59-67: Physical Prowess
      68-76: Rune-Marked Glory
      77-85: Stentorian Voice
      86-92: Stoneheaded
      93-100: Strength of the Mountain
  eyes:
    source: confirmed
    rows:
      1-16: Dark brown
      17-32: Grey
      33-36: Black
      37-44: Medium brown
      45-50: Grey blue
      51-58: Light brown
      59-66: Hazel
      67-74: Pale green
      75-80: Blue
      81-86: Copper
      87-90: Dark green
      91-96: Green
      97-98: Ice blue
      99-100: Violet
  hair:
    source: confirmed
    rows:
      1-18: Medium brown
      19-32: Dark brown
      33-42: Light brown
      43-50: Jet black
      51-58: Grey
      59-64: Chestnut
      65-70: Ginger
      71-76: Sienna
      77-80: Corn yellow
      81-84: Ash blonde
      85-88: Salt & pepper
      89-90: Silver
      91-92: White
      93-94: Red
      95-96: Blue-black
      97-100: Black
  frames:
    Male:
      source: confirmed
      rows:
        1-10: [53, 90, 102, 126, 174, 222]
        11-20: [54, 96, 108, 132, 180, 228]
        21-30: [55, 102, 114, 138, 186, 234]
        31-40: [56, 108, 120, 144, 192, 240]
        41-50: [57, 114, 126, 150, 198, 246]
        51-60: [58, 120, 132, 156, 204, 252]
        61-70: [59, 126, 138, 162, 210, 258]
        71-80: [60, 132, 144, 168, 216, 264]
        81-90: [61, 138, 150, 174, 222, 270]
        91-100: [62, 144, 156, 180, 228, 276]
    Female:
      source: confirmed
      rows:
        1-10: [50, 72, 82, 101, 139, 178]
        11-20: [51, 77, 86, 106, 144, 182]
        21-30: [52, 82, 91, 110, 149, 187]
        31-40: [53, 86, 96, 115, 154, 192]
        41-50: [54, 91, 101, 120, 158, 197]
        51-60: [55, 96, 106, 125, 163, 202]
        61-70: [56, 101, 110, 130, 168, 206]
        71-80: [57, 106, 115, 134, 173, 211]
        81-90: [58, 110, 120, 139, 178, 216]
        91-100: [59, 115, 125, 144, 182, 221]
Elf:
  modifiers: {brawn: -1, agility: 1, perception: 1, intelligence: 1, willpower: -1, fellowship: -1}
  traits:
    source: confirmed
    rows:
      1-8: Bewitching
      9-16: Beyond the Veil
      17-25: Deadly Aim
      26-33: Enduring Mortality
      34-41: Fey Treachery
      42-49: Firstborn
      50-58: Kindred Warband
      59-67: Lament of the Ages
      68-76: Meditative Healing
      77-85: Nature's Own
      86-92: Nighteyes
      93-100: Warrior's Tattoo
  eyes:
    source: confirmed
    rows:
      1-16: Amber
      17-32: Silver
      33-36: Honey
      37-44: Emerald
      45-50: Molasses
      51-58: Crystal blue
      59-66: Hazel
      67-74: Black
      75-80: Sapphire
      81-86: Copper
      87-90: Blue purple
      91-96: Gold
      97-98: Silver green
      99-100: Violet
  hair:
    source: confirmed
    rows:
      1-18: Honey brown
      19-32: Golden brown
      33-42: Straw yellow
      43-50: Golden yellow
      51-58: Chestnut
      59-64: Copper
      65-70: Ginger
      71-76: Ash blonde
      77-80: Sienna
      81-84: Silver
      85-88: Smokey grey
      89-90: Ivory white
      91-92: Blue-black
      93-94: Jet black
      95-96: Fiery red
      97-100: Black
  frames:
    Male:
      source: confirmed
      rows:
        1-10: [68, 90, 102, 126, 174, 222]
        11-20: [69, 96, 108, 132, 180, 228]
        21-30: [70, 102, 114, 138, 186, 234]
        31-40: [71, 108, 120, 144, 192, 240]
        41-50: [72, 114, 126, 150, 198, 246]
        51-60: [73, 120, 132, 156, 204, 252]
        61-70: [74, 126, 138, 162, 210, 258]
        71-80: [75, 132, 144, 168, 216, 264]
        81-90: [76, 138, 150, 174, 222, 270]
        91-100: [77, 144, 156, 180, 228, 276]
    Female:
      source: confirmed
      rows:
        1-10: [65, 72, 82, 101, 139, 178]
        11-20: [66, 77, 86, 106, 144, 182]
        21-30: [67, 82, 91, 110, 149, 187]
        31-40: [68, 86, 96, 115, 154, 192]
        41-50: [69, 91, 101, 120, 158, 197]
        51-60: [70, 96, 106, 125, 163, 202]
        61-70: [71, 101, 110, 130, 168, 206]
        71-80: [72, 106, 115, 134, 173, 211]
        81-90: [73, 110, 120, 139, 178, 216]
        91-100: [74, 115, 125, 144, 182, 221]
Gnome:
  modifiers: {combat: -1, brawn: -1, agility: 1, intelligence: 1, willpower: 1, fellowship: -1}
  traits:
    source: confirmed
    rows:
      1-8: Clockworks of War
      9-16: Crag Fighting
      17-25: Denizen of Stone
      26-33: Dungeons Deep
      34-41: Escape Artist
      42-49: Goldbergian
      50-58: Hocus Pocus
      59-67: Metrognome
      68-76: Thieving Stunties
      77-85: Tunnel Vision
      86-92: Underfoot
      93-100: Wretched Prankster
  eyes:
    source: confirmed
    rows:
      1-16: Dark brown
      17-32: Grey
      33-36: Medium brown
      37-44: Hazel
      45-50: Black
      51-58: Light brown
      59-66: Grey blue
      67-74: Pale green
      75-80: Dark green
      81-86: Blue
      87-90: Copper
      91-96: Ice blue
      97-98: Green
      99-100: Violet
  hair:
    source: confirmed
    rows:
      1-18: Medium brown
      19-32: Dark brown
      33-42: Light brown
      43-50: Jet black
      51-58: Grey
      59-64: Chestnut
      65-70: Ginger
      71-76: Sienna
      77-80: Corn yellow
      81-84: Ash blonde
      85-88: Salt & pepper
      89-90: Silver
      91-92: White
      93-94: Red
      95-96: Blue-black
      97-100: Black
  frames:
    Male:
      source: confirmed
      rows:
        1-10: [51, 65, 77, 101, 149, 197]
        11-20: [52, 71, 83, 107, 155, 203]
        21-30: [53, 77, 89, 113, 161, 209]
        31-40: [54, 83, 95, 119, 167, 215]
        41-50: [55, 89, 101, 125, 173, 221]
        51-60: [56, 95, 107, 131, 179, 227]
        61-70: [57, 101, 113, 137, 185, 233]
        71-80: [58, 107, 119, 143, 191, 239]
        81-90: [59, 113, 125, 149, 197, 245]
        91-100: [60, 119, 131, 155, 203, 251]
    Female:
      source: confirmed
      rows:
        1-10: [48, 52, 62, 81, 119, 158]
        11-20: [49, 57, 66, 86, 124, 162]
        21-30: [50, 62, 71, 90, 129, 167]
        31-40: [51, 66, 76, 95, 134, 172]
        41-50: [52, 71, 81, 100, 138, 177]
        51-60: [53, 76, 86, 105, 143, 182]
        61-70: [54, 81, 90, 110, 148, 186]
        71-80: [55, 86, 95, 114, 153, 191]
        81-90: [56, 90, 100, 119, 158, 196]
        91-100: [57, 95, 105, 124, 162, 201]
Halfling:
  modifiers: {combat: -1, brawn: -1, agility: 1, perception: 1, intelligence: -1, fellowship: 1}
  traits:
    source: confirmed
    rows:
      1-8: Beguiler
      9-16: Cat-like Reflexes
      17-25: Craven
      26-33: Farsight
      34-41: Fettered Chaos
      42-49: Fieldwarden
      50-58: Fleet-Footed
      59-67: Hijinks
      68-76: Kleptomania
      77-85: Low Blow
      86-92: Memento
      93-100: Pintsized
  eyes:
    source: confirmed
    rows:
      1-16: Hazel
      17-32: Light brown
      33-36: Medium brown
      37-44: Grey
      45-50: Dark brown
      51-58: Pale green
      59-66: Copper
      67-74: Green
      75-80: Black
      81-86: Grey blue
      87-90: Blue
      91-96: Dark green
      97-98: Ice blue
      99-100: Violet
  hair:
    source: confirmed
    rows:
      1-18: Dark brown
      19-32: Medium brown
      33-42: Light brown
      43-50: Sienna
      51-58: Red
      59-64: Fiery red
      65-70: Black
      71-76: Blue-black
      77-80: Ginger
      81-84: Corn yellow
      85-88: Chestnut
      89-90: Ash blonde
      91-92: Salt & pepper
      93-94: Grey
      95-96: White
      97-100: Silver
  frames:
    Male:
      source: confirmed
      rows:
        1-10: [44, 40, 52, 76, 124, 172]
        11-20: [45, 46, 58, 82, 130, 178]
        21-30: [46, 52, 64, 88, 136, 184]
        31-40: [47, 58, 70, 94, 142, 190]
        41-50: [48, 64, 76, 100, 148, 196]
        51-60: [49, 70, 82, 106, 154, 202]
        61-70: [50, 76, 88, 112, 160, 208]
        71-80: [51, 82, 94, 118, 166, 214]
        81-90: [52, 88, 100, 124, 172, 220]
        91-100: [53, 94, 106, 130, 178, 226]
    Female:
      source: confirmed
      rows:
        1-10: [41, 32, 42, 61, 99, 138]
        11-20: [42, 37, 46, 66, 104, 142]
        21-30: [43, 42, 51, 70, 109, 147]
        31-40: [44, 46, 56, 75, 114, 152]
        41-50: [45, 51, 61, 80, 118, 157]
        51-60: [46, 56, 66, 85, 123, 162]
        61-70: [47, 61, 70, 90, 128, 166]
        71-80: [48, 66, 75, 94, 133, 171]
        81-90: [49, 70, 80, 99, 138, 176]
        91-100: [50, 75, 85, 104, 142, 181]
Ogre:
  modifiers: {combat: 1, brawn: 2, agility: -2, perception: -1}
  traits:
    source: confirmed
    rows:
      1-8: Broad-Bellied
      9-16: Cast Iron Stomach
      17-25: Cruisin' For A Bruisin'
      26-33: Frightening Bellow
      34-41: Gut-Plate
      42-49: Hunger Pangs
      50-58: Mighty Thews
      59-67: Odd Couple
      68-76: Rotgut Spray
      77-85: Slamdance
      86-92: Thick Lining
      93-100: Wendigo
  eyes:
    source: confirmed
    rows:
      1-16: Hazel
      17-32: Light brown
      33-36: Medium brown
      37-44: Grey
      45-50: Dark brown
      51-58: Pale green
      59-66: Copper
      67-74: Green
      75-80: Black
      81-86: Grey blue
      87-90: Blue
      91-96: Dark green
      97-98: Ice blue
      99-100: Violet
  hair:
    source: confirmed
    rows:
      1-18: Medium brown
      19-32: Dark brown
      33-42: Light brown
      43-50: Jet black
      51-58: Grey
      59-64: Chestnut
      65-70: Ginger
      71-76: Sienna
      77-80: Corn yellow
      81-84: Ash blonde
      85-88: Salt & pepper
      89-90: Silver
      91-92: White
      93-94: Red
      95-96: Blue-black
      97-100: Black
  frames:
    Male:
      source: confirmed
      rows:
        1-10: [101, 600, 612, 636, 684, 732]
        11-20: [102, 606, 618, 642, 690, 738]
        21-30: [103, 612, 624, 648, 696, 744]
        31-40: [104, 618, 630, 654, 702, 750]
        41-50: [105, 624, 636, 660, 708, 756]
        51-60: [106, 630, 642, 666, 714, 762]
        61-70: [107, 636, 648, 672, 720, 768]
        71-80: [108, 642, 654, 678, 726, 774]
        81-90: [109, 648, 660, 684, 732, 780]
        91-100: [110, 654, 666, 690, 738, 786]
    Female:
      source: confirmed
      rows:
        1-10: [98, 480, 490, 509, 547, 586]
        11-20: [99, 485, 494, 514, 552, 590]
        21-30: [100, 490, 499, 518, 557, 595]
        31-40: [101, 494, 504, 523, 562, 600]
        41-50: [102, 499, 509, 528, 566, 605]
        51-60: [103, 504, 514, 533, 571, 610]
        61-70: [104, 509, 518, 538, 576, 614]
        71-80: [105, 514, 523, 542, 581, 619]
        81-90: [106, 518, 528, 547, 586, 624]
        91-100: [107, 523, 533, 552, 590, 629]
