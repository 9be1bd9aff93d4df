"""The settings for signing in."""

AUTH_USER_MODEL = "accounts.User"
