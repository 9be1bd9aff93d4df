from django.dispatch import Signal

# Sent with a new `score`, inside the transaction that stores its hole.
# Standings change with it, and `play` need not know that they exist.
hole_scored = Signal()

# The same, with the `seat` of a person who has given up, or has left a hole open to play elsewhere.
hole_left = Signal()

# Sent with the `seat` of a person for whom a friends' table has just begun to wait, inside that transaction.
turn_reached = Signal()

# Sent with such a `seat` when its table is in its person's sight. They are `returning` if they did something
# to show it: opened the page, went back to its tab, or pressed.
turn_seen = Signal()

# Sent with a `match` of a group and its `scorecard`, inside the transaction that stores its last hole.
match_finished = Signal()

# Sent with the `matches` that are about to be deleted with their people, inside that transaction.
matches_going = Signal()

# Sent with the `seat` of a person who has just left a friends' `match` or its waiting room, inside that
# transaction. `by_choice` is false if they were removed. A room that has nobody left is deleted afterwards.
vacated = Signal()
