"""Reading a sign-up sheet. Everyone that it names is seated, made a GM, or left out for a reason.

`tabs` and `columns` find the headings, `entries` takes the people from under them, `people` decides
what each is, and `dealing` finds tables for those with none. `reader` runs these in turn.
"""
