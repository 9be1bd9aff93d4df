"""Which addresses the site answers at, and whose word it takes for who is asking."""

from urllib.parse import urlsplit

import pytest
from allauth.account.adapter import get_adapter

from tests.accounts import SESSION_COOKIE
from tests.playing import text

pytestmark = pytest.mark.django_db


@pytest.fixture
def public(settings):
    settings.PUBLIC_URL = urlsplit("https://golf.example.org")
    settings.ALLOWED_HOSTS = ["golf.example.org"]
    settings.SECURE_SSL_REDIRECT = True


@pytest.mark.parametrize("host", ["localhost:8000", "192.168.1.20:8000", "[fe80::1]", "attic", "attic.local"])
def test_a_match_starts_over_plain_http_at_any_home_address(client, host):
    response = client.post("/six/", headers={"Host": host})
    assert response.status_code == 302
    assert not response.cookies[SESSION_COOKIE]["secure"]


@pytest.mark.parametrize("host", ["golf.example.org", "attic.local.example.org", "a b"])
def test_a_name_on_the_internet_is_refused_until_it_is_the_public_address(client, host):
    refused = client.get("/", headers={"Host": host})
    assert (refused.status_code, "set GOLF_PUBLIC_URL" in text(refused)) == (400, True)


@pytest.mark.parametrize("host", ["golf.example.org", "GOLF.example.org:81", "127.0.0.1:8000", "attic.local"])
def test_links_lead_to_the_public_address_whatever_was_asked_for(client, public, host):
    response = client.get("/", headers={"Host": host, "X-Forwarded-Host": "elsewhere.example"})
    assert response.wsgi_request.build_absolute_uri() == "https://golf.example.org/"


def test_a_public_site_refuses_other_names(client, public):
    refused = client.get("/", headers={"Host": "elsewhere.example"})
    assert (refused.status_code, "Go to https://golf.example.org" in text(refused)) == (400, True)


@pytest.mark.parametrize(("proxies", "status"), [(0, 200), (1, 301)])
def test_the_forwarded_scheme_counts_only_behind_a_proxy(client, public, settings, proxies, status):
    settings.PROXY_COUNT = proxies
    assert client.get("/", headers={"X-Forwarded-Proto": "http"}).status_code == status


@pytest.mark.parametrize(
    ("proxies", "forwarded", "client_address"),
    [
        (0, "203.0.113.9", "127.0.0.1"),
        (1, "203.0.113.9", "203.0.113.9"),
        (1, "198.51.100.1, 203.0.113.9", "203.0.113.9"),
        (2, "198.51.100.1, 2001:db8::9, 10.0.0.2", "2001:db8::9"),
        (2, "203.0.113.9", "127.0.0.1"),
        (1, "nonsense", "127.0.0.1"),
        (1, None, "127.0.0.1"),
    ],
)
def test_allauth_sees_the_visitor_only_through_trusted_proxies(
    client, settings, proxies, forwarded, client_address
):
    settings.PROXY_COUNT = proxies
    headers = {"X-Forwarded-For": forwarded} if forwarded else {}
    response = client.post("/accounts/login/", {"login": "nobody", "password": "wrong"}, headers=headers)
    assert response.status_code == 200
    assert get_adapter().get_client_ip(response.wsgi_request) == client_address
