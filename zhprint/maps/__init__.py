"""Maps, drawn from a seed. They know no game.

`draw` turns one of `specs` into a `drawing`, through the package for its kind: `town`, `region`,
`site` or `ground`. The other modules are their shared tools, but for `stocking`, which makes up a
spec and a key from `library`, and `sketch`, which draws the maps of format 1's plots.
"""
