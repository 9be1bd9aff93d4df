from django.test import Client

from tests.rounds import become


def visit_as(visit, golfer, path, **options):
    """Open `path` in a browser that already holds the golfer's session."""
    become(client := Client(), golfer)
    page = visit("/six/rules/", **options)
    cookie = {"name": "sessionid", "value": client.session.session_key, "domain": "localhost", "path": "/"}
    page.context.add_cookies([cookie])
    page.goto(path)
    return page
