# The rolls that describe an NPC in an intrigue. The book's ranges are unknown; these are our own.
alignment:
  source: own
  rows: {1-60: order, 61-100: chaos}
social_class:
  source: own
  rows: {1-60: Lowborn, 61-90: Burgher, 91-100: Aristocrat}
# Kindest first. `success` and `failure` are how far each result sways the exchange.
disposition:
  source: own
  rows:
    1-10: {name: Helpful, success: 3, failure: 0}
    11-30: {name: Friendly, success: 2, failure: -1}
    31-65: {name: Neutral, success: 1, failure: -1}
    66-90: {name: Unfriendly, success: 1, failure: -2}
    91-100: {name: Hostile, success: 1, failure: -3}
