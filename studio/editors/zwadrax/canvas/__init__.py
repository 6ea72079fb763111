"""The grid on which a level is drawn."""
