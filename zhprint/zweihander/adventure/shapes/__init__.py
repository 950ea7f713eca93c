"""The five shapes. Each module has `faults`: what keeps a plot from being of that shape."""
