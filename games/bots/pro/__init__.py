"""Pro: a small net that values the table after each possible move.

Everything here works on batches, so that a move, a review and training share one definition.
"""
