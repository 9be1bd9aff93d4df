"""The site, for another WSGI server."""

from golfsite.hosting.wsgi import application

__all__ = ["application"]
