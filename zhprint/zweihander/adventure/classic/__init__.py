"""Plots of format 1, each a mystery of three suspects. Released saves and packs still use them."""
