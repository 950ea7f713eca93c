The Reading of the Will:
  text: "x"
  reasons: [a,b,c,d,e,f,g,h]
