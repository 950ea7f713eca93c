# Each entry is a list of coats, back to front: a pen, a fill, and figures parted by semicolons.
#   L and P: the points of a line and of a closed shape     R x y width height     O x y radius
#   H and V x y width height count: rules across a box      S x y inner outer count: spokes
# `use NAME x y size` puts in another entry of the same file. y runs down the page.
compass:
  - fine paper O 0 0 4.6
  - hair none O 0 0 4; S 0 0 4 4.6 24
  - hair paper P 0 -1.1 2.7 -2.7 1.1 0 2.7 2.7 0 1.1 -2.7 2.7 -1.1 0 -2.7 -2.7
  - fine paper P 0 -7.6 1 -1 5.8 0 1 1 0 5.8 -1 1 -5.8 0 -1 -1
  - none ink P 0 0 5.8 0 1 1; P 0 0 0 5.8 -1 1; P 0 0 -5.8 0 -1 -1
  - fine accent P 0 0 -1 -1 0 -7.6 1 -1

# Openings, in squares. The wall runs along x, and the way through it along y.
door:
  - bold paper R -.36 -.15 .72 .3
locked:
  - line accent R -.38 -.14 .76 .28
  - line paper O 0 0 .23
  - none ink O 0 -.04 .075; P 0 -.05 .07 .14 -.07 .14
barred:
  - line paper R -.42 -.15 .84 .3
  - fine ink O -.27 0 .06; O -.09 0 .06; O .09 0 .06; O .27 0 .06
window:
  - fine paper R -.4 -.11 .8 .22
  - fine none L -.4 0 .4 0; L -.13 -.11 -.13 .11; L .13 -.11 .13 .11
crawl:
  - fine paper P -.45 -.25 -.13 0 -.45 .25; P .45 -.25 .13 0 .45 .25
  - fine none L -.09 -.32 0 -.22 .09 -.32; L -.09 .32 0 .22 .09 .32
gulf:
  - line ink P -.85 0 -.55 -.24 -.2 -.3 .15 -.22 .5 -.3 .85 0 .55 .22 .2 .3 -.15 .22 -.5 .28
  - fine paper R -.1 -.42 .2 .84
secret:
  - none paper O 0 0 .4
  - accent none O 0 0 .4
  - road none L .15 -.17 .07 -.23 -.05 -.23 -.14 -.16 -.12 -.06 .12 .05 .15 .15 .06 .23 -.07 .23 -.16 .16
stair:
  - fine none L -.4 -.45 .4 -.45; L -.36 -.27 .36 -.27; L -.31 -.09 .31 -.09; L -.26 .09 .26 .09; L -.21 .27 .21 .27; L -.16 .45 .16 .45
flight:
  - line paper R -.45 -.75 .9 1.5
  - fine none L -.45 -.55 .45 -.55; L -.39 -.34 .39 -.34; L -.32 -.13 .32 -.13; L -.25 .08 .25 .08; L -.18 .29 .18 .29; L -.11 .5 .11 .5
shaft:
  - line paper R -.42 -.42 .84 .84
  - none ink P -.42 -.42 .42 -.42 .26 -.26 -.26 -.26 -.26 .26 -.42 .42
  - fine none L -.26 -.26 .42 .42; L .26 -.26 -.26 .26
arrow:
  - none accent P 0 .4 -.36 -.3 0 -.12 .36 -.3
