"""From the syntax trees of a story to its resolved world and rules."""
