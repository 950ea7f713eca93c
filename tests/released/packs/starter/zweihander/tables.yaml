# A table's rows replace the old ones, and must cover its die with no gap or overlap.
season:
  rows:
    01-20: Spring
    21-40: Summer
    41-65: Autumn
    66-00: Winter
