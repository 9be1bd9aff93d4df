from django.dispatch import Signal

# Sent with `match` and `hole` inside the transaction that stores a finished hole.
# Standings change with it, and `play` need not know that they exist.
hole_finished = Signal()
