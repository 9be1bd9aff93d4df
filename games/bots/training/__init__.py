"""Teaches Pro's nets by self-play. Nothing here is needed to play."""
