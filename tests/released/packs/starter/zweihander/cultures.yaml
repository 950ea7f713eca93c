# Add to a culture's names, or make a new one with an ancestry, male, female and family.
Eschmarker:
  more family: [Wehrmann, Schlick]
