"""Conventions: from a sign-up sheet to collated packets."""
