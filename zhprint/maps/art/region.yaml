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
roof: [fine paper R -1.5 -1.7 3 1.7, fine paper P -1.9 -1.7 -1.1 -3.1 1.1 -3.1 1.9 -1.7, hair none V -1.4 -3.1 2.8 1.4 4, none ink R -.6 -1.1 .6 1.1]
end: [fine paper P -1.2 0 -1.2 -2.1 0 -3.6 1.2 -2.1 1.2 0, line none L -1.4 -1.9 0 -3.6 1.4 -1.9, none ink R -.3 -1.1 .6 1.1]
cottage: [use ground 0 0 .8, line paper R .7 -5.3 .8 1.6, use cot 0 0 1.4]
hut: [use ground 0 0 .8, line paper P -2.4 0 -2.2 -1.7 2.2 -1.7 2.4 0, line accent P -2.8 -1.6 -1.7 -3 0 -3.5 1.7 -3 2.8 -1.6, none ink R -.5 -1.3 1 1.3, hair none L -2.2 -.8 -.9 -.8; L .9 -.8 2.2 -.8]
huts: [use hut 0 -2 .7, use hut -2.5 0 .75, use hut 2.5 .1 .75]
shed: [use ground 0 0 .85, line paper R 1.2 -5.6 .9 3; R -2.8 -2.2 5.6 2.2, line accent P -3.2 -2.1 -3.2 -3.7 3.2 -2.8 3.2 -2.1, none ink R -1.8 -1.7 1.8 1.7]
hall:
  - use ground 0 0 .95
  - line paper R -3 -4.2 6 4.2; R -.5 -7 1 1.3
  - line accent P -3.5 -4.2 -2.2 -5.9 2.2 -5.9 3.5 -4.2; P -.8 -7 0 -7.9 .8 -7
  - none ink R -.5 -1.6 1 1.6; R -2.3 -1.7 .7 .9; R 1.6 -1.7 .7 .9; R -2.3 -3.5 .7 .9; R -.35 -3.5 .7 .9; R 1.6 -3.5 .7 .9
school: [use ground 0 0 .85, line paper P -2.1 -3.6 -2.1 -5.4 -1.3 -6.2 -.5 -5.4 -.5 -3.6, none ink O -1.3 -4.9 .4, use cot .2 0 1.3, use gable -1.3 0 1]
manor: [use hall 0 0 .9, use gable -3.6 0 1.2, use gable 3.6 0 1.2]
almshouse:
  - use ground 0 0 1.1
  - line paper R -3 -4.2 .7 1.4; R -.35 -4.2 .7 1.4; R 2.3 -4.2 .7 1.4; R -4 -1.8 8 1.8
  - line accent P -4.4 -1.8 -3.7 -3.2 3.7 -3.2 4.4 -1.8
  - none ink R -3.2 -1.2 .6 1.2; R -1.3 -1.2 .6 1.2; R .7 -1.2 .6 1.2; R 2.6 -1.2 .6 1.2
chimney: [line paper P -.45 0 -.25 -6.4 .25 -6.4 .45 0, hair none L 0 -6.8 .5 -7.4 1.3 -7.5]
works: [use chimney -3 0 .9, use chimney -1.8 0 1, use chimney -.6 0 .9, use chimney .6 0 1, use chimney 1.8 0 .9, use chimney 3 0 1, use almshouse 0 0 .95]
belfry: [use end -2.6 0 .75, use end 2.7 0 .65, use spire 0 0 .95, fine none L -4 .1 -3 .5 -2 .1 -1 .5 0 .1 1 .5 2 .1 3 .5 4 .1]
vault:
  - use ground 0 0 .85
  - line paper R -2.9 -.5 5.8 .5; R -2.4 -3.2 4.8 2.7
  - line accent P -2.9 -3.2 0 -4.9 2.9 -3.2
  - fine none L -1.7 -3.2 -1.7 -.5; L 1.7 -3.2 1.7 -.5; L 0 -4.9 0 -6.3; L -.5 -5.8 .5 -5.8
  - none ink R -.7 -2.6 1.4 2.1
figure: [line accent P -.75 -.9 -.35 -2.9 .35 -2.9 .75 -.9, line paper O 0 -3.45 .5, line none L -.3 -.9 -.3 0; L .3 -.9 .3 0]
pillar: [use ground 0 0 .7, line paper R -1.4 -.5 2.8 .5; R -.8 -2.8 1.6 2.3; R -1.3 -3.3 2.6 .5, hair none V -.8 -2.8 1.6 2.3 3, use figure 0 -3.3 .85]
crowd: [line none L -4.9 -1.9 -3.9 -2.7 -2.9 -1.9 -2 -2.7 -1.1 -1.9 -.2 -2.7 .7 -1.9; L 1.5 -1.9 2.3 -2.7 3.2 -1.9 4.1 -2.7 5 -1.9, use figure -3.9 0 1, use figure -2 0 .9, use figure -.2 0 1, use figure 2.3 0 1, use figure 4.1 0 .9]
bell:
  - use ground 0 0 .9
  - line paper P -3.3 0 -3 -5.2 -2 -5.6 -1.7 0; P 1.7 0 2 -5.4 3 -5 3.3 0
  - bold none L -2 -4.7 2 -4.7; L 0 -4.7 0 -3.9
  - line accent P -1.1 -1.9 -.7 -2.5 -.5 -3.6 0 -3.9 .5 -3.6 .7 -2.5 1.1 -1.9
posts: [use ground 0 0 .9, bold none L -2.8 0 -2.9 -3.6; L 0 0 .1 -4.2; L 2.8 0 2.7 -3.4, fine accent O -2.9 -3.8 .5; O .1 -4.4 .5; O 2.7 -3.6 .5]
apple: [bold none L 0 0 0 -1.6, line paper O 0 -2.8 1.5, none accent O -.6 -3.1 .3; O .6 -3.2 .3; O .1 -2.2 .3]
orchard: [use ground 0 0 .9, use apple 0 -1 1.1, use apple -2.5 0 1, use apple 2.5 0 1]
scree:
  - line paper P -4.6 0 -2.6 -3 -1.2 -6.2 .4 -4.2 4.6 0
  - road none L -3.4 -.8 1.4 -1.8 -1.2 -3.4
  - fine none O -.9 -4.5 .2; O .5 -3.3 .2; O -1.6 -2.2 .2; O 2.4 -1.1 .25; O 1.2 -.6 .2; O -.4 -.5 .2; O 3.4 -.4 .2
valley:
  - line paper P -4.8 0 -3.8 -4.4 -2.4 -3.8 -.4 -6 1.6 -4 3.2 -5 4.8 0 2.4 0 1 -2.4 0 -2.9 -1 -2.4 -2.4 0
  - hair none L -3.6 -3.4 -2.2 -1.2; L -2.4 -3.8 -1.4 -2.2; L -.4 -5.4 -.2 -3.2; L 1.6 -4 1.1 -2.6; L 3.1 -4.2 2 -1.4; L 3.8 -2.4 2.8 -.5
  - fine accent P -1 -2.2 0 -2.8 1 -2.2 .4 -.9 -.4 -.9
plank: [none paper R -3 -3 6 3, line paper P -4.2 0 -3.8 -1.9 -2 -1.9 -1.5 0; P 1.5 0 2 -1.9 3.8 -1.9 4.2 0, line accent R -3 -2.6 6 .7]
arch: [none ink P -.55 0 -.55 -2.2 -.3 -2.7 .3 -2.7 .55 -2.2 .55 0]
viaduct:
  - line paper R -4.6 -3.8 9.2 3.8
  - use arch -3.5 0 1
  - use arch -1.75 0 1
  - use arch 0 0 1
  - use arch 1.75 0 1
  - use arch 3.5 0 1
  - road none L -4.6 -3.8 4.6 -3.8
ferry:
  - none paper R -3 -4 6 4
  - bold none L -4 0 -4 -4.2; L 4 0 4 -4.2
  - fine none L -4 -3.9 0 -3.2 4 -3.9; L -1.4 -3.4 -1.9 -1.3
  - use figure .8 -.9 .65
  - line accent P -3.1 -1.4 3.1 -1.4 2.4 -.1 -2.4 -.1
doors: [line accent R -1.7 -2.8 1.7 2.8; R 0 -2.8 1.7 2.8, white none V -1.7 -2.6 3.4 2.4 5]
lock: [line paper R -3.6 -2.2 7.2 2.2, use doors 0 0 1, bold none L -.2 -2.8 -4.2 -3.8; L .2 -2.8 4.2 -3.8]
sluice:
  - line paper P -4.2 0 -3.4 -4 3.4 -4 4.2 0
  - hair none H -3.5 -4 1.4 4 4; H 2.1 -4 1.4 4 4
  - use doors 0 0 1.2
  - line none L -1.4 -4 0 -5.6 1.4 -4
  - line paper O 0 -5.6 1.2
  - fine none S 0 -5.6 0 1.7 8
lighthouse:
  - use ground 0 0 .7
  - line paper P -1.6 0 -.9 -6.4 .9 -6.4 1.6 0; R -.7 -7.8 1.4 1.4
  - line accent P -1.4 -1.8 -1.25 -3.2 1.25 -3.2 1.4 -1.8; P -1.08 -4.8 -.9 -6.4 .9 -6.4 1.08 -4.8; P -1 -7.8 0 -8.8 1 -7.8
  - fine none L 1.4 -7.3 3.6 -8; L 1.4 -6.9 3.6 -6.4; L -1.4 -7.3 -3.6 -8; L -1.4 -6.9 -3.6 -6.4
train:
  - line paper R -4.8 -3.2 3.6 2.4; R 2.9 -4.4 .7 1.6
  - line accent P -.7 -.8 -.7 -3.9 1 -3.9 1 -2.9 4.1 -2.9 4.1 -.8
  - none ink R -4.3 -2.7 .7 .8; R -3.3 -2.7 .7 .8; R -2.3 -2.7 .7 .8
  - line paper O -4 -.55 .55; O -2 -.55 .55; O .4 -.8 .8; O 2.2 -.8 .8; P 3 0 4.2 -2.4 5 -2.6 5.8 0
halt: [line paper R -4.2 -.7 8.4 .7, use cot -1.4 -.7 1.15, line none L 2 -.7 2 -2.4; L 3.6 -.7 3.6 -2.4, fine paper R 1.5 -3.4 2.6 1]
tunnel: [use crag 0 0 1.1, line paper P -2.1 0 -2.1 -3.4 2.1 -3.4 2.1 0, none ink P -1.3 0 -1.3 -1.7 -.8 -2.5 0 -2.8 .8 -2.5 1.3 -1.7 1.3 0]
signals: [use ground 0 0 .9, line none L -2.7 0 -2.7 -2.4; L .1 0 .1 -2.4; L -2.7 0 .1 -2.4; L 3.4 0 3.4 -6.6, use cot -1.3 -2.4 1.1, fine accent R 1.4 -6.2 2 .7]
