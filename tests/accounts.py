"""Signs up and in as a visitor would."""

from django.conf import settings
from django.test import Client

from golfsite.accounts import deleting
from golfsite.accounts.models import User
from tests.timed_work import deliver, do_due_work, links

PASSWORD = "a long putt home"
SESSION_COOKIE = settings.SESSION_COOKIE_NAME


def sign_up(client, name="Ada", password=PASSWORD, **extra):
    data = {"username": name, "password1": password, "password2": password} | extra
    return client.post("/accounts/signup/", data)


def sign_in(client, login="Ada", password=PASSWORD, **extra):
    return client.post("/accounts/login/", {"login": login, "password": password} | extra)


def signed_up(name="Ada", **extra):
    """A browser in which a new account is signed in."""
    client = Client()
    assert sign_up(client, name, **extra).status_code == 302
    return client


def signed_up_and_confirmed(name="Ada", email="ada@example.org"):
    """The same, once they have followed the link in their first mail."""
    client = signed_up(name, email=email)
    assert client.post(links(deliver()[-1])[0]).status_code == 302
    return client


def delete_account(user):
    """With the timed work that follows."""
    deleting.delete_account(user)
    do_due_work()


def signed_in_as(client):
    user = User.objects.filter(pk=client.session.get("_auth_user_id")).first()
    return user and user.username
