# Places from the side, in millimetres, standing on the origin. signs.yaml explains the notation.
cot:
  - line paper R -1.5 -1.7 3 1.7
  - line accent P -1.9 -1.7 -1.1 -3.1 1.1 -3.1 1.9 -1.7
  - none ink R -.8 -1.1 .6 1.1; R .4 -1.2 .5 .5
gable:
  - line paper P -1.1 0 -1.1 -2.4 0 -3.9 1.1 -2.4 1.1 0
  - bold none L -1.3 -2.2 0 -3.9 1.3 -2.2
  - none ink R -.3 -1.1 .6 1.1; R -.22 -2.5 .44 .55
spire:
  - line paper R -.9 -4.6 1.8 4.6
  - line accent P -1.15 -4.6 0 -7.8 1.15 -4.6
  - none ink R -.22 -3.9 .44 1
turret:
  - line paper P -1.1 0 -1 -4 -1.4 -4.4 -1.4 -5.5 -.8 -5.5 -.8 -5 -.3 -5 -.3 -5.5 .3 -5.5 .3 -5 .8 -5 .8 -5.5 1.4 -5.5 1.4 -4.4 1 -4 1.1 0
  - hair none H .4 -4 .6 4 7
  - none ink R -.3 -3.5 .4 1
flag:
  - fine none L 0 0 0 -2.4
  - fine accent P 0 -2.4 2 -1.9 0 -1.3
curtain:
  - line paper R -4 -2.2 8 2.2
  - fine none V -4 -2.2 8 .55 9
  - none ink P -.7 0 -.7 -1 0 -1.5 .7 -1 .7 0
ground: [fine none L -4.5 0 4.5 0, hair none L -3 .55 -.5 .55; L .8 .55 3.4 .55]
village: [use ground 0 0 1, use gable .2 -1 1, use cot -2.5 0 .9, use cot 2.5 .2 .85]
town: [use ground 0 0 1.2, use spire .4 -.8 1, use cot -2 -1.7 .85, use gable 2.6 -.9 1, use gable -3.8 0 .9, use cot -.8 .3 .95, use cot 3.6 .3 .8]
city: [use ground 0 0 1.3, use spire -1.5 -1.4 1, use spire 2.4 -1 .8, use cot -3 -1.9 .8, use gable .5 -1.8 1, use cot 2.7 -1.7 .75, use curtain 0 0 1.1, use turret -4.7 0 .8, use turret 4.7 0 .8]
inn: [use ground 0 0 1, use cot -.8 0 1.35, line none L 3 0 3 -4 4.7 -4, fine accent R 3.5 -3.6 1.1 1.2]
farm: [use ground 0 0 1, use cot -1.7 0 1.1, line paper P 1.2 0 1.3 -1.4 2.5 -2.6 3.7 -1.4 3.8 0, hair none V 1.3 -1.2 2.4 1.2 4]
mill: [use ground 0 0 .9, use gable -1 0 1.4, line paper O 1.7 -1.5 1.8, fine none S 1.7 -1.5 0 2.2 8; O 1.7 -1.5 1.2]
castle: [use ground 0 0 1.1, use flag 0 -6.4 1, use turret 0 -.3 1.2, use curtain 0 0 .95, use turret -3.6 0 .85, use turret 3.6 0 .85]
tower: [use ground 0 0 .7, use flag 0 -6.3 1, use turret 0 0 1.25]
abbey: [use ground 0 0 1.05, use cot 1.3 0 1.45, use spire -2.2 0 1, fine none L -2.2 -7.6 -2.2 -9.2; L -2.8 -8.6 -1.6 -8.6]
shrine: [use ground 0 0 .7, line paper R -1.8 -.6 3.6 .6; R -1.1 -3.6 2.2 3, line accent P -1.8 -3.6 0 -5.4 1.8 -3.6, none ink P -.5 -1.1 -.5 -2.5 0 -3.1 .5 -2.5 .5 -1.1]
ruin:
  - use ground 0 0 1
  - line paper P -3.4 0 -3.3 -5.4 -2.5 -5.8 -2.1 -4.6 -1.2 -4.3 -1 -2.6 .2 -2.3 .6 -1.2 1.6 -1.5 1.8 -3 2.9 -3.5 3.2 0
  - none ink P -2.7 -2.4 -2.7 -3.4 -2.3 -3.9 -1.9 -3.4 -1.9 -2.4; R -1.2 -1.3 .8 1.3
  - hair none H 2.2 -3 .8 3 5; L -3.3 -1.4 -2.1 -1.4; L -2.8 -.7 -1.7 -.7
tent: [line paper P -2 0 0 -3.3 2 0, none accent P -.7 0 0 -2 .7 0, fine none L -.5 -4.1 0 -3.3 .5 -4.1]
camp: [use ground 0 0 1, use tent 2 -.5 .9, use tent -1.5 0 1.15]
crag: [use ground 0 0 1.05, line paper P -4.3 0 -3.2 -2.6 -1.8 -3.3 -.8 -4.8 1.3 -4.4 2.3 -2.9 3.3 -2.3 4.3 0, hair none L 1.5 -3.5 2.1 -2; L 2.3 -2.2 2.8 -.6; L 3 -1.8 3.5 -.4]
cave: [use crag 0 0 1, none ink P -1.8 0 -1.4 -1.7 -.3 -2.7 .8 -1.9 1.3 0]
mine: [use crag 0 0 1, none ink R -1.2 -2 2 2, road none L -1.4 0 -1.3 -2.2; L 1 0 .9 -2.2; L -1.8 -2.2 1.4 -2.2]
stones:
  - use ground 0 0 1
  - line paper P -1.8 0 -1.6 -3.2 -.6 -3.2 -.6 0; P .6 0 .7 -3.2 1.7 -3.2 1.9 0; P -4 0 -3.9 -2.2 -3.1 -2.7 -2.8 0; P 2.9 0 3.2 -2.3 4 -1.8 4 0
  - line paper P -2.2 -3.2 -2 -4.2 2.1 -4.3 2.3 -3.2
gallows: [use ground 0 0 .8, bold none L -1.6 0 -1.6 -6 2 -6, line none L -1.6 -4.4 0 -6; L -2.7 0 -1.6 -1.2 -.5 0, accent none L 1.5 -6 1.5 -4.2; O 1.5 -3.6 .6]
grave: [line paper P -.9 0 -.9 -2 -.5 -2.6 .5 -2.6 .9 -2 .9 0, hair none H -.5 -2.1 1 1.5 2]
graves: [use ground 0 0 1, use grave 0 -.6 1.3, use grave -2.6 0 1, use grave 2.5 .1 .9]
tree:
  - use ground 0 0 .8
  - line ink P -.9 0 -.4 -1 -.4 -3.2 .4 -3.2 .4 -1 1 0
  - bold none L 0 -3 -1.6 -4.5 -2 -6.2; L 0 -3 .4 -5.2 -.2 -7; L 0 -2.6 2 -4 2.8 -5.8
  - fine none L -1.6 -4.5 -3.3 -4.9; L .4 -5.2 1.5 -6.7; L 2 -4 3.6 -4.1; L -1.8 -5.4 -1 -6.2
bridge:
  - line paper P -4.4 0 -4.4 -1.9 0 -3.3 4.4 -1.9 4.4 0 2.1 0 1.6 -1.2 0 -1.9 -1.6 -1.2 -2.1 0
  - road none L -4.4 -1.9 0 -3.3 4.4 -1.9
  - hair none L -3.9 -.7 -2.6 -.7; L 2.6 -.7 3.9 -.7; L -1.3 -.1 1.3 -.1
ford:
  - none paper R -3.2 -2.4 6.4 2.4
  - line paper O -2.6 -1 .65; O -.9 -1.4 .65; O .8 -1 .65; O 2.5 -1.4 .65
  - use flag 3.7 -1 1.3
pass:
  - line paper P -5 0 -3 -5 -2 -3 -1.5 -2.8 -.7 0; P .7 0 1.6 -2.4 2.8 -5.6 3.8 -3.2 5 0
  - hair none L -3 -5 -2.8 -1; L -2.8 -3 -1.8 -2.2; L -2.8 -2 -1.4 -1; L 2.8 -5.6 3 -1; L 3 -3.4 3.8 -2.6; L 3 -2.3 4.3 -1.2
  - use flag 0 0 1
stair:
  - line paper P -4 0 -4 -1 -2.8 -1 -2.8 -2 -1.6 -2 -1.6 -3 -.4 -3 -.4 -4 .8 -4 .8 -5 3.6 -5 3.6 0
  - hair none L -2.8 -1 3.6 -1; L -1.6 -2 3.6 -2; L -.4 -3 3.6 -3; L .8 -4 3.6 -4
  - fine accent P 1 0 1 -2 1.8 -2.7 2.6 -2 2.6 0
jetty:
  - line none L -3.6 -2.6 -3.6 0; L -1.8 -2.6 -1.8 0; L 0 -2.6 0 0
  - line paper R -4.2 -2 4.8 .7
  - fine accent P .9 -1.2 4.8 -1.2 4.1 0 1.6 0
  - fine none L 3.2 -1.2 3.8 -4.4
