"""The host's page: Django's admin, with the site's health on its first page."""
