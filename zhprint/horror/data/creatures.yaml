# Foes for the GM. All are the project's own. One with no `stops_after` draws cards as a person does.
a hired man: {fighting: 10, constitution: 10, text: "Captures, if he is paid by the head."}
a starved mastiff: {fighting: 12, constitution: 8, stops_after: 1, text: "Goes for whoever runs."}
the drowned sexton: {fighting: 9, constitution: 14, stops_after: 2, text: "Terror. He takes the fallen below."}
the thing in the flue: {fighting: 14, constitution: 11, stops_after: 3, text: "Terror. It will not cross a lit hearth."}
