# What a villain is up to. All are the project's own. A post's pronouns are its lieutenant's.
The Burial Club:
  want: "To collect on four hundred small lives, all in one wet week."
  secret: "Has insured the whole of Tanners' Row with a foreign bank, and bought the sluice above it."
  steps:
    - "Kind callers sign up the poor for a free funeral."
    - "The sluice-keeper drowns, and a stranger gets the post."
    - "The Row's back lanes are bricked up, against thieves."
    - "On the third night of rain, the sluice is opened."
  lair: "The club's parlour, over a coffin shop that has been working nights since spring."
  offer: "Five crowns each to witness signatures, and a warning to lodge uphill."
  undoing: "The bank's assessor is in town under a false name, and needs one page of the ledger."
  followers: Body Snatcher
  posts:
    - {profession: Scribe, does: "Keeps the ledger, with the dates of death filled in.", turns: "{His} mother has just moved to the Row."}
    - {profession: Boatman, does: "Holds the sluice key.", turns: "Has not been told there will be people in the houses."}
