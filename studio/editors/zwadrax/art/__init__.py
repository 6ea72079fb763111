"""How levels look: tiles, wires and the colours around them."""
