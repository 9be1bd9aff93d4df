"""What tables, rounds and events share: their members, claims to be one, and their results."""
