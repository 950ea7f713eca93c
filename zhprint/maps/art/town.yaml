# Landmarks from above, in millimetres, with the street along +y. signs.yaml explains the notation.
roof:
  - line accent R -2.6 -1.6 5.2 3.2
  - white none L -2.3 -1.3 -1.2 0 1.2 0 2.3 -1.3; L -2.3 1.3 -1.2 0; L 2.3 1.3 1.2 0
wing:
  - line accent R -1.3 -2.6 2.6 5.2
  - white none L -1 -2.3 0 -1.4 0 1.4 -1 2.3; L 1 -2.3 0 -1.4; L 1 2.3 0 1.4
turret: [line accent O 0 0 1.2, white none S 0 0 0 .9 6]
house: [use roof 0 0 1]
shop: [fine paper R -2.2 1 4.4 1.5, fine none V -2.2 1 4.4 1.5 6, use roof 0 -.7 .95]
inn: [fine paper R -3.4 -3.2 6.8 4, use wing -2.3 -.9 .9, use roof 0 1.2 1.3]
workshop: [fine paper R -3.6 -2.7 7.2 5.4, fine paper O 2.4 -1.5 .7; O 2.4 .1 .7; O .8 -1.5 .7, use roof -1.1 1.1 1]
warehouse:
  - line accent R -4.2 -2.4 8.4 4.8
  - white none V -4.2 -2.1 8.4 4.2 5
hall: [fine paper R -1.8 2 3.6 1.4, hair none H -1.8 2 3.6 1.4 3, use roof 0 -.4 1.7, line paper O 0 -.4 .7]
manor: [fine paper R -4.3 -1 8.6 4.6, use wing -3.1 .8 .95, use wing 3.1 .8 .95, use roof 0 -1.6 1.25, fine none O 0 2 .6]
hospital: [use wing -3.3 0 1.1, use wing 3.3 0 1.1, use roof 0 0 1]
barracks: [line paper R -4.4 -3.4 8.8 6.8, use wing -3.1 0 1, use wing 3.1 0 1, use roof 0 -2.2 .75]
gaol: [bold paper R -3.4 -3 6.8 6, use roof 0 -.7 1, use turret 3.3 2.9 .8, use turret -3.3 2.9 .8]
temple:
  - line accent P -5.2 -1.6 .4 -1.6 .4 -3.6 3 -3.6 3 -1.6 4.6 -1.6 5.6 -.7 5.6 .7 4.6 1.6 3 1.6 3 3.6 .4 3.6 .4 1.6 -5.2 1.6
  - white none L -4.9 0 5.2 0; L 1.7 -3.3 1.7 3.3
  - line accent R -5.8 -2.3 2 1.9; R -5.8 .4 2 1.9
  - line none V -4 -2.3 4.6 .7 3; V -4 1.6 4.6 .7 3
chapel:
  - line accent P -3.2 -1.2 0 -1.2 0 -2.3 1.8 -2.3 1.8 -1.2 2.7 -1.2 3.4 0 2.7 1.2 1.8 1.2 1.8 2.3 0 2.3 0 1.2 -3.2 1.2
  - white none L -2.9 0 3 0; L .9 -2 .9 2
tower: [line paper O 0 0 2.9, fine none S 0 0 2.2 2.9 14, use turret 0 0 1.8]
keep:
  - heavy paper P -4.6 -3.8 4.4 -4.2 4.8 3.6 -4.2 4
  - use roof 0 -.8 1.1
  - use turret -4.6 -3.8 1.1
  - use turret 4.4 -4.2 1.1
  - use turret 4.8 3.6 1.1
  - use turret -4.2 4 1.1
mill: [use roof 0 -.5 1, line paper R -1.8 1.4 3.6 1.2, fine none V -1.8 1.4 3.6 1.2 5]
windmill: [use turret 0 0 1.6, fine paper P .3 -.3 3.2 -3.2 2.4 -3.9 .5 -1.9; P .3 .3 3.2 3.2 3.9 2.4 1.9 .5; P -.3 .3 -3.2 3.2 -2.4 3.9 -.5 1.9; P -.3 -.3 -3.2 -3.2 -3.9 -2.4 -1.9 -.5]
farm: [fine paper R -4 -3.2 8 6.4, use roof -1.3 1.6 1, use wing 2.8 -1 .8, fine none O -2.4 -1.7 .8; O -.5 -1.8 .7]
ruin:
  - bold none L -1 2.2 -3.4 2.2 -3.4 -2.2 -.4 -2.2; L 1.2 -2.2 3.4 -2.2 3.4 -.4; L 3.4 1.2 3.4 2.2 1.8 2.2; L -.8 -2.2 -.8 -.6
  - fine accent P .4 0 1.2 -.3 1.3 .6; P -2.2 .6 -1.5 .4 -1.7 1.2; P .2 1.7 .9 1.9 .3 2.5; P 2 -1.2 2.6 -1 2.1 -.5
well: [line paper O 0 0 2.4, fine none S 0 0 1.6 2.4 10, line accent O 0 0 1.6]
stall: [fine paper R -1 -.6 2 1.2, hair none V -1 -.6 2 1.2 4]
cross: [fine paper O 0 0 1.3, line accent O 0 0 .65]
square: [hair paper R -4.5 -3.5 9 7, use cross 0 0 1, use stall -2.8 -2.2 1, use stall 2.8 2.2 1, use stall 2.8 -2.2 1]
garden:
  - line paper R -4.4 -3.4 8.8 6.8
  - fine none P -3.6 -2.6 -.4 -2.6 -.4 -1.4 -1.4 -.4 -3.6 -.4; P 3.6 -2.6 .4 -2.6 .4 -1.4 1.4 -.4 3.6 -.4; P -3.6 2.6 -.4 2.6 -.4 1.4 -1.4 .4 -3.6 .4; P 3.6 2.6 .4 2.6 .4 1.4 1.4 .4 3.6 .4
  - fine accent O 0 0 .7; O -2.3 -1.5 .45; O 2.3 -1.5 .45; O -2.3 1.5 .45; O 2.3 1.5 .45
graves: [accent none L -1.4 -.7 -1.4 .7; L -1.8 -.25 -1 -.25; L 0 -.7 0 .7; L -.4 -.25 .4 -.25; L 1.4 -.7 1.4 .7; L 1 -.25 1.8 -.25]
graveyard: [line paper P -4.8 -3.3 4.6 -3.5 4.8 3.3 -4.6 3.4, use graves -2.2 -2 1, use graves -2 0 1, use graves -2.2 2 1, use graves 2.3 0 1, use graves 2.2 2 1, use roof 2.5 -2.1 .5]
gallows: [fine paper O 0 0 3.1, hair none S 0 0 2.4 3.1 22, road none P 0 -1.7 1.5 .9 -1.5 .9, none ink O 0 -1.7 .4; O 1.5 .9 .4; O -1.5 .9 .4]
stones: [line accent O 3 0 .55; O 1.9 2.3 .5; O -.7 2.9 .6; O -2.7 1.3 .5; O -2.7 -1.3 .6; O -.7 -2.9 .5; O 1.9 -2.3 .6; R -.9 -.5 1.8 1]
camp: [use turret -3 -1.6 1.1, use turret 0 -2.4 1, use turret 3 -1.3 1.15, use turret -2.4 1.9 1, use turret 2.3 2 1, fine none S 0 .3 0 .7 7]
docks:
  - fine paper R -3.6 1.5 1 4.6; R -.5 1.5 1 5.4; R 2.6 1.5 1 4.2
  - hair none H -3.6 1.5 1 4.6 8; H -.5 1.5 1 5.4 9; H 2.6 1.5 1 4.2 7
  - fine accent P -1.55 3.4 -1 4.5 -1 5.7 -1.55 6.8 -2.1 5.7 -2.1 4.5
  - use roof -2.2 0 .8
  - use roof 2.2 0 .8
gate: [none paper R -1.5 -1.3 3 2.6, fine none L -1.5 -.6 1.5 -.6; L -1.5 .6 1.5 .6, line ink R -3.2 -1.4 1.9 2.8; R 1.3 -1.4 1.9 2.8]
named gate: [use gate 0 0 1, line accent R -3.7 -1.8 2.4 3.6; R 1.3 -1.8 2.4 3.6, white none L -3.4 -1.5 -1.6 1.5; L -3.4 1.5 -1.6 -1.5; L 3.4 -1.5 1.6 1.5; L 3.4 1.5 1.6 -1.5]
wall: [line accent R -3.6 -.8 7.2 1.6, use turret 0 0 1.6]
boat: [fine paper P -2 0 -1 -.7 1.6 -.6 1.6 .6 -1 .7, hair none V -1.4 -.6 3 1.2 2]
oak: [line accent P 1.7 0 1.2 .5 1.3 1.2 .5 1.2 0 1.7 -.5 1.2 -1.3 1.2 -1.2 .5 -1.7 0 -1.2 -.5 -1.2 -1.3 -.5 -1.2 0 -1.7 .5 -1.2 1.2 -1.3 1.2 -.5, white none S 0 0 .2 1 5]
grove: [use oak -2.6 -1 1.1, use oak 1 -2 1.25, use oak -.8 2 1.1, use oak 2.8 1.4 1]
pump: [fine paper R -2.6 -1.8 5.2 3.6, line paper R -.4 -.7 2.4 1.4, line accent O -1 0 1.1, bold none L -1 0 -2.2 -1.3]
green: [fine paper R -4.2 -.4 2.2 1, line accent O -4.4 .1 .5, line paper O 0 0 1.7, fine none S 0 0 .5 1.7 14, line accent O 0 0 .5; R 2.8 -1 2 2]
cistern: [none paper O 0 0 5.8, fine none S 0 0 4.2 5.8 22; S 0 0 4.2 5 44, line accent R -3 -2.2 6 4.4, white none L -2.8 -2 2.8 2; L -2.8 2 2.8 -2, line paper O 0 0 .8]
cottages: [use roof -2 0 .75, use roof 2 .3 .75]
kiln: [hair paper O 0 0 4, hair none S 0 0 3.2 4 30, use roof -1.1 -1.3 .6, line ink O 1.1 1.3 1.4, white none O 1.1 1.3 .4]
logs: [fine paper R -1.3 -.8 2.6 1.6, fine none H -1.3 -.8 2.6 1.6 3]
woodyard: [fine paper R -4.4 -3 8.8 6, use logs -2.6 -1.7 1, use logs .4 -1.7 1, use logs -2.6 .8 1, none ink R 2.5 -2.4 .9 2.4, use roof 1.8 1.5 .8]
breach:
  - none paper R -2.8 -1.2 5.6 2.4
  - line accent P -4.4 -.9 -2.4 -.9 -3 0 -2.2 .9 -4.4 .9; P 4.4 -.9 2.2 -.9 3 -.1 2.5 .9 4.4 .9
  - fine accent P -1.8 1.4 -.9 1.2 -1.2 2.1; P .2 .3 1.1 .5 .5 1.2; P 1.2 1.8 2.1 1.5 1.9 2.5; P -.5 2.4 .4 2.3 0 3.1; P -1.4 -.3 -.6 -.5 -.8 .4; P -2.4 2.5 -1.7 2.7 -2.2 3.1
gun: [none ink P -.32 -.8 .32 -.8 .2 2.2 -.2 2.2]
battery: [line accent R -4.2 -2.2 8.4 3.2, line paper R -3.7 -1.4 7.4 1.7, use gun -3 0 1, use gun -1.8 0 1, use gun -.6 0 1, use gun .6 0 1, use gun 1.8 0 1, use gun 3 0 1]
tent: [fine paper P -1.5 1 0 -1.5 1.5 1, none ink P -.45 1 0 -.4 .45 1]
