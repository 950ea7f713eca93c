# Furniture and other things from above, in squares, with their backs along -y.
# signs.yaml explains the notation.
altar: [fine paper R -1 -.5 2 1, line paper R -.75 -.36 1.5 .56, hair none R -.2 -.36 .4 .66, none ink O -.52 -.08 .06; O .52 -.08 .06]
barrel: [line paper O 0 0 .3, hair none O 0 0 .23; L -.08 -.21 -.08 .21; L .08 -.21 .08 .21]
barrels: [use barrel -.32 -.26 1, use barrel .32 -.26 1, use barrel 0 .29 .95]
bed: [line paper R -.36 -.7 .72 1.4, hair none R -.24 -.6 .48 .24; L -.36 -.22 .36 -.22; L -.36 -.1 .36 -.05]
beds: [use bed 0 0 .9]
bone: [fine none L -.25 -.1 .25 .1, hair paper O -.25 -.14 .045; O -.28 -.06 .045; O .25 .14 .045; O .28 .06 .045]
bones: [use bone -.2 .28 1, use bone .3 -.3 .8, fine none L .2 .1 .5 .4; L .3 0 .6 .2, fine paper R -.33 -.2 .16 .16, fine paper O -.25 -.26 .16, none ink O -.31 -.24 .04; O -.19 -.24 .04]
cages: [line paper R -.5 -.5 1 1, fine none V -.5 -.5 1 1 5; L -.5 0 .5 0]
cart:
  - line ink R -.6 -.56 .6 .1; R -.6 .46 .6 .1
  - line none L .45 -.28 1.15 -.2; L .45 .28 1.15 .2
  - line paper R -1.1 -.42 1.6 .84
  - hair none H -1.02 -.34 1.44 .68 3; R -1.02 -.34 1.44 .68
chest: [line paper R -.4 -.25 .8 .5, fine none L -.22 -.25 -.22 .25; L .22 -.25 .22 .25, none ink R -.06 .16 .12 .14]
coffins: [line paper P -.16 -.68 .16 -.68 .3 -.3 .16 .68 -.16 .68 -.3 -.3, hair none L 0 -.42 0 .15; L -.12 -.26 .12 -.26]
crate: [line paper R -.3 -.3 .6 .6, hair none R -.23 -.23 .46 .46; L -.23 -.23 .23 .23; L -.23 .23 .23 -.23]
crates: [use crate -.33 -.28 1, use crate .32 -.3 .9, use crate -.1 .33 .85]
desk: [fine paper O 0 .36 .18, line paper R -.6 -.5 1.2 .6, hair none P -.3 -.36 .02 -.4 .06 -.04 -.26 0; O .36 -.3 .06]
hearth: [line paper R -.75 -.3 1.5 .6, none ink P -.75 .3 -.75 -.3 .75 -.3 .75 .3 .52 .3 .42 -.14 -.42 -.14 -.52 .3, accent none S 0 .1 .03 .18 7]
pews: [fine paper R -.7 -.16 1.4 .32, fine none L -.7 -.07 .7 -.07]
pillars: [fine paper R -.3 -.3 .6 .6, line ink O 0 0 .19]
pit: [line paper O 0 0 .85, fine none S 0 0 .5 .85 26, none ink P .55 0 .42 .36 .05 .56 -.36 .44 -.56 .05 -.44 -.36 -.04 -.55 .38 -.42]
pool: [line paper O 0 0 1, fine none O 0 0 .86, hair none L -.5 -.3 -.3 -.38 -.1 -.3 .1 -.38; L -.2 .05 0 -.03 .2 .05 .45 -.03; L -.45 .4 -.25 .32 -.05 .4 .2 .32]
rubble: [fine paper P -.5 -.2 -.25 -.45 0 -.25 -.1 .05 -.4 .08; P .1 -.1 .35 -.3 .55 -.05 .35 .2; P -.2 .2 .1 .18 .15 .45 -.12 .5; P .3 .35 .45 .3 .42 .48; P -.5 .25 -.36 .28 -.45 .4; P .1 -.5 .25 -.48 .16 -.36]
sack: [fine paper P -.08 -.2 -.13 -.32 .13 -.32 .08 -.2 .22 -.08 .26 .14 .16 .28 -.16 .28 -.26 .14 -.22 -.08, hair none L -.08 -.2 .08 -.2]
sacks: [use sack -.28 -.15 1, use sack .26 -.18 1, use sack 0 .22 1]
shelves: [line paper R -.8 -.18 1.6 .36, hair none V -.8 -.18 .7 .26 5; V .1 -.18 .7 .26 4; L 0 -.18 0 .18]
statue: [line paper O 0 0 .42, none ink P 0 -.33 .08 -.1 .31 -.1 .12 .04 .19 .27 0 .13 -.19 .27 -.12 .04 -.31 -.1 -.08 -.1]
table: [fine paper R -.6 -.58 .36 .3; R .24 -.58 .36 .3; R -.6 .28 .36 .3; R .24 .28 .36 .3, line paper R -.9 -.36 1.8 .72, hair none H -.9 -.36 1.8 .72 2]
throne: [fine paper R -.8 -.55 1.6 1.1, hair none R -.62 -.55 1.24 .92, line paper R -.3 -.45 .6 .6, none ink P -.3 .15 -.3 -.45 .3 -.45 .3 .15 .2 .15 .2 -.3 -.2 -.3 -.2 .15]
tomb: [fine paper R -1 -.55 2 1.1, line paper R -.85 -.4 1.7 .8, fine none O -.55 0 .13; P -.4 -.2 .65 -.1 .65 .1 -.4 .2; L -.3 -.18 -.05 0 -.3 .18]
vats: [line paper O 0 0 .52, fine none O 0 0 .42, hair none L -.22 -.08 -.08 -.14 .06 -.08 .2 -.14; L -.18 .14 -.04 .08 .1 .14]
well: [line paper O 0 0 .58, fine none S 0 0 .36 .58 10, line ink O 0 0 .34]
wheel: [line paper O 0 0 .72, fine none O 0 0 .58; S 0 0 0 .86 8, line ink O 0 0 .13]
boat: [line paper P -1.2 0 -.85 -.28 -.3 -.42 .5 -.42 1.1 -.28 1.1 .28 .5 .42 -.3 .42 -.85 .28, hair none P -1.02 0 -.8 -.21 -.3 -.34 .5 -.34 1.02 -.22 1.02 .22 .5 .34 -.3 .34 -.8 .21, fine paper R -.4 -.34 .2 .68; R .4 -.34 .2 .68]
fence: [line none L -1.5 -.04 1.5 -.04; L -1.5 .04 1.5 .04, line paper O -1.5 0 .08; O -.75 0 .08; O 0 0 .08; O .75 0 .08; O 1.5 0 .08]
fire: [fine paper O .5 0 .12; O .35 .35 .11; O 0 .5 .13; O -.35 .35 .11; O -.5 0 .12; O -.35 -.35 .13; O 0 -.5 .11; O .35 -.35 .12, line none S 0 0 0 .34 6, fine accent P 0 -.3 .08 -.1 .18 -.18 .2 .08 .08 .2 -.1 .2 -.2 .06 -.16 -.14 -.08 -.06]
grave: [hair paper P -.2 -.3 .2 -.3 .22 .4 0 .5 -.22 .4, line paper R -.24 -.46 .48 .14]
graves: [use grave -.75 -.05 1, use grave 0 .05 1, use grave .75 -.08 1]
hut: [none paper R -1.3 -1 2.6 2, hair none V -1.3 -1 2.6 2 9, heavy none L -.3 1 -1.3 1 -1.3 -1 1.3 -1 1.3 1 .3 1, line none L -.3 1 .15 .62, use bed -.9 -.35 .75, use barrel .9 -.6 .8]
log: [line paper P -1.4 -.22 .2 -.18 .5 -.5 .62 -.44 .46 -.17 1.4 -.14 1.3 0 1.42 .15 -1.4 .24, line paper O -1.4 0 .23, hair none O -1.4 0 .12; L -1 -.06 -.2 -.05; L -.6 .1 .5 .07; L .3 -.04 1.1 -.02]
platform: [line paper R -.4 .9 .8 .5, fine none H -.4 .9 .8 .5 2, bold paper R -1.3 -.9 2.6 1.8, hair none H -1.3 -.9 2.6 1.8 8, none ink O -1.2 -.8 .08; O 1.2 -.8 .08; O -1.2 .8 .08; O 1.2 .8 .08]
stall: [use crate -.5 .5 .7, use sack .4 .5 .8, line paper R -.9 -.55 1.8 .95, none accent R -.7 -.55 .2 .95; R -.3 -.55 .2 .95; R .1 -.55 .2 .95; R .5 -.55 .2 .95]
tent: [hair none S 0 0 .9 1.2 8, line paper P 1 0 .68 .68 0 1 -.68 .68 -1 0 -.68 -.68 0 -1 .68 -.68, fine none S 0 0 0 .96 8, none ink O 0 0 .07]
wall: [line paper P -1.6 -.18 1.4 -.18 1.6 0 1.45 .18 -1.5 .18, fine none L -1.55 0 1.6 0; V -1.6 -.18 3.1 .18 7; V -1.8 0 3.5 .18 8]
cave pool:
  - line paper P -1.5 .1 -1.35 -.4 -.9 -.62 -.45 -.6 0 -.9 .6 -.95 1.15 -.65 1.5 -.15 1.35 .35 .9 .55 .5 .85 -.1 .9 -.55 .65 -1.15 .55
  - hair none L -1.2 -.25 -.85 -.44 -.4 -.42 .05 -.7 .55 -.75; L 1 -.52 1.28 -.12 1.17 .22; L .8 .38 .42 .66 -.06 .7; L -.5 .46 -1.05 .37; L -.6 -.05 -.3 -.12 0 -.05 .3 -.15; L -.1 .27 .2 .2 .55 .22
cave pillars: [line paper P -.36 -.05 -.2 -.3 .1 -.35 .34 -.14 .32 .18 .05 .36 -.25 .26, hair none S 0 0 .14 .28 9, none ink O 0 0 .11]
