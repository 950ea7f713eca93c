# The eight special stats. What each is good for is the project's own reading of its name.
Perception: {text: "Notice what is hidden, moved or listening."}
Crack Shot: {text: "Shoot. A hit means an injury, with no Constitution check."}
Natural Philosophy: {text: "Know what a substance, engine or animal ought to do."}
Charmer: {text: "Be let in, be believed, and be told too much."}
Doctor: {text: "Read a body, living or not, and keep the living so."}
Faith: {text: "Pray. You may use it for Willpower against terror."}
Occultism: {text: "Recognise a rite, a sign or a name, and what it is for."}
Lockpicking: {text: "Open doors, desks and coffins, and leave no mark."}
