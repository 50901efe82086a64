"""The game in a terminal: input handling, the menu, and the loops."""
