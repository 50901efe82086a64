"""The quest: Pong against two fighters and a dragon, where rallies decide the hits."""
