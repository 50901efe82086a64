"""The dragon, the dice fighters and the odds of their battles. Nothing here prints."""
