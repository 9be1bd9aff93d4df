from django.dispatch import Signal

# Sent with a new `score`, inside the transaction that stores its hole.
# Standings change with it, and `play` need not know that they exist.
hole_scored = Signal()
