# Every line is optional.
title: The Midwinter Moot
# logo: logo.png          # a PNG or JPEG, beside this file
spares: 1                 # extra characters at each table
exclude: [sexual, torture]
shared adventure: yes     # no: each table has its own, measured against its own party
shared party: no          # yes: the same characters at every table
# linked adventures: yes  # each player keeps one character from slot to slot
# plot: The Hindmost      # see `zhprint list plots`
# plots: [Quarantine, The Hindmost]  # or one for each slot
# slot length: 3 hours    # each GM is told what to cut
# shape: heist            # or mystery, journey, delve or siege
# tier: intermediate      # or basic, or advanced
packet: [cover, sign, adventure, roster, trackers, cheat sheets, safety card, sheet, player aid,
  name tent, timetable, wall timetable]
