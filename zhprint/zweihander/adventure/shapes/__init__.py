"""The five shapes. Each module has `faults(facts)`: what keeps a plot from being of that shape."""
