"""Tables for friends: waiting rooms, invitations, watching, moving a seat, and playing again."""
