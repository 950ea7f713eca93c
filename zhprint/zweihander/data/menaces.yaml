# How the bestiary ranks foes: the project's own. `least` is the lowest strength of the rank, and
# `text` says about how many make a hard fight for four starting characters.
Nuisance: {least: 0, text: "Six or more."}
Threat: {least: 0.7, text: "Three or four."}
Menace: {least: 1.3, text: "Two."}
Terror: {least: 2.2, text: "One, or at most two."}
Doom: {least: 5, text: "One is too many. Bring veterans."}
