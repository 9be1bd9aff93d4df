"""Pages that belong to no one app. They stand above them all, and ask each."""
