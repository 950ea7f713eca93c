"""Reading a sign-up sheet. Everyone that it names is seated, made a GM, or left out for a reason.

`tabs` and `columns` find the headings, `rows` and `entries` take the people from under them,
`places` spells their slots and tables, `people` decides what each is, and `dealing` finds tables
for those with none. `reader` runs these in turn.
"""
