"""The commands on rounds, themes and questions, and the views' link to them."""
