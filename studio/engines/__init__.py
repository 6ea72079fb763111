"""Each game's model, formats, rules and checks. No Qt."""
