"""The French that the engine needs: spelling, noun phrases, agreement and conjugation."""
