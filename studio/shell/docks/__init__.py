"""The panels around the tabs."""
