"""Playing with friends: groups, their tables, waiting rooms, invitations and watching."""
