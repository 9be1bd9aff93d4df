from django.dispatch import Signal

# Sent with a new `score`, inside the transaction that stores its hole.
# Standings change with it, and `play` need not know that they exist.
hole_scored = Signal()

# The same, with the `seat` of a person who has given up, or has left a hole open to play elsewhere.
hole_left = Signal()

# Sent with the `seat` of a person for whom a friends' table has just begun to wait, inside that transaction.
turn_reached = Signal()

# Sent when a page is in its person's sight, with their `seats` at its match or their `member` in its group.
# They are `returning` if they did something to show it: opened the page, went back to its tab, or pressed.
looked_at = Signal()

# Sent with a `match` of a group and its `scorecard`, inside the transaction that stores its last hole.
match_finished = Signal()

# Sent with the `matches` that are about to be deleted with their people, inside that transaction.
matches_going = Signal()

# Sent with the `seat` of a person who has just left a friends' `match` or its waiting room, inside that
# transaction. `by_choice` is false if they were removed. A room that has nobody left is deleted afterwards.
vacated = Signal()

# These are sent inside their transactions too. With the member who is the `opener` of a group's waiting room:
table_opened = Signal()
# With the `match` in whose waiting room one more member has taken a seat:
sat_down = Signal()
# With the `member` who is the first to sit down to a group's round:
round_begun = Signal()
# With a `group` that has rounds, whenever its settings are saved:
rounds_set = Signal()
# With a `claim` that has just begun to ask:
claim_made = Signal()
