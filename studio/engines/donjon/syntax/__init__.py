"""From source text to tokens, sentences and a syntax tree."""
