"""The pages of classic plots."""
