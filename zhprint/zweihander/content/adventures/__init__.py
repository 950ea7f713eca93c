"""The format of a plot: one set of facts, in five shapes. docs/plots.md is the guide."""
