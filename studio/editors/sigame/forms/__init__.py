"""Forms for everything that a package holds."""
