"""The site's own pages, in a language that shows any word that was not marked for translation."""

import pytest
from django.template import engines
from django.template.loader import render_to_string
from django.test import Client
from django.utils import translation

from games.play.limits import Started
from golfsite.accounts.mail import send_reset
from golfsite.accounts.models import User
from golfsite.models import Club
from tests.accounts import PASSWORD, sign_in, sign_up, signed_up, signed_up_and_confirmed
from tests.playing import html, play_holes, start, text
from tests.pseudo_language import (
    LANGUAGE,
    ROOT,
    assert_all_marked,
    localised_attributes,
    pseudo,
    unmarked_words,
)
from tests.timed_work import deliver, links, set_up_mail

pytestmark = pytest.mark.slow

FAULTS = [f"faults/{path.name}" for path in sorted((ROOT / "templates" / "faults").iterdir())]
ERRORS = ["400.html", "403.html", "403_csrf.html", "404.html", "429.html", "500.html"]


@pytest.fixture
def club():
    Club.objects.create(pk=1, name="Links <b>", contact="Ask at the bar")


def test_a_message_keeps_its_placeholders_and_html():
    assert pseudo('<a href="%(url)s">Hi</a> {name}, 5%%') == '⟦<a href="%(url)s">Ĥí</a> {name}, 5%%⟧'


def test_only_what_a_catalogue_holds_is_translated(in_pseudo):
    with translation.override(LANGUAGE):
        for ours_or_a_librarys in ("Golf, home", "This field is required.", "Remember Me"):
            assert translation.gettext(ours_or_a_librarys) == pseudo(ours_or_a_librarys)
        assert translation.pgettext("alt. month", "May") == pseudo("May")
        assert translation.ngettext("%(num)d day", "%(num)d days", 2) == pseudo("%(num)d days")
        assert translation.gettext("Said nowhere") == "Said nowhere"


@pytest.mark.parametrize(
    "part",
    [
        "<p>Left</p>",
        "<title>Left</title>",
        "<noscript>Left</noscript>",
        f"<p>{pseudo('With %s') % 'Left'}</p>",
        "<bdi>Left</bdi>",
        '<meta name="description" content="Left">',
        '<input type="submit" value="Left">',
        *(f'<img {name}="Left">' for name in ("alt", "aria-label", "placeholder", "title", "data-said")),
        """<p data-steps='[{"act": "deal", "text": "Left"}]'></p>""",
        '<script type="application/json">{"said": "Left"}</script>',
    ],
)
def test_an_unmarked_word_is_found_wherever_a_person_would_meet_it(part):
    assert unmarked_words(part) == ["Left"]


def test_names_codes_and_addresses_are_not_words():
    signed_up("Ada Byron")
    page = (
        '<p data-card="KS">Ada Byron, Mina, Zed: <b translate="no">ABC</b> a@example.org http://golf/x/</p>'
    )
    assert unmarked_words(page, "Zed") == []


def test_a_number_that_is_localised_in_an_attribute_is_found(in_pseudo):
    template = engines["django"].from_string('<p title="{{ 1.5 }}" data-x="{{ 1.5 }}" id="{{ 2025 }}">')
    with translation.override(LANGUAGE):
        assert localised_attributes(template.render()) == ["data-x=1٫5"]


def test_a_refusal_is_not_in_the_last_visitors_language(in_pseudo):
    in_pseudo(Client()).get("/")
    refused = Client().get("/", headers={"Host": "not a host"})
    assert (refused.status_code, html(refused).root.attributes["lang"]) == (400, "en")


@pytest.mark.parametrize("template", ERRORS + FAULTS)
def test_faults(in_pseudo, template):
    other_branches = {"no_cookie": True, "form": True, "in_play": True, "public_url": "https://golf.example"}
    for context in ({}, other_branches, *({"counted": each} for each in Started)):
        with translation.override(LANGUAGE):
            page = render_to_string(template, {"retry_after": 90, "code": "abc", **context})
        assert unmarked_words(page) == []


@pytest.mark.parametrize("sends_mail", [False, True])
def test_signing_up_and_in(client, in_pseudo, settings, club, sends_mail):
    if sends_mail:
        set_up_mail(settings)
    signed_up("Ada")
    play_holes(start(client, holes=1))
    in_pseudo(client)
    paths = ["signup", "login", "inactive", "password/reset", "password/reset/done", "password/reset/key/1-a"]
    assert_all_marked(
        *(client.get(f"/accounts/{path}/") for path in [*paths, "email/confirm/a", "reminders/off/a"]),
        client.get("/privacy/"),
        sign_up(client, "ada", password="short", email="nonsense"),
        sign_up(client, "@"),
        sign_in(client, password="wrong"),
    )
    sign_in(client)
    assert_all_marked(client.get("/accounts/"))


@pytest.mark.parametrize("email", ["", "ada@example.org"])
def test_an_accounts_own_pages(in_pseudo, settings, club, email):
    set_up_mail(settings)
    ada = in_pseudo(Client())
    sign_up(ada, email=email)
    paths = ["", "name/", "email/", "password/change/", "password/reset/", "reminders/", "logout/", "delete/"]
    assert_all_marked(
        *(ada.get(f"/accounts/{path}") for path in paths),
        ada.post("/accounts/email/", {"password": "wrong"}),
        ada.post("/accounts/email/", {"email": "new@example.org", "password": PASSWORD}, follow=True),
        ada.post("/accounts/name/", {"username": "Ada"}, follow=True),
    )


def test_mail_and_the_pages_that_it_links_to(client, in_pseudo, settings, club):
    set_up_mail(settings)
    signed_up_and_confirmed("Ada")
    send_reset.schedule(User.objects.get().pk)
    signed_up("Bea", email="bea@example.org")
    signed_up("Cy", email="cy@example.org").post("/accounts/reminders/")
    User.objects.update(language=LANGUAGE)
    sent = deliver()
    assert len({message.subject for message in sent}) == 3
    for message in sent:
        assert unmarked_words(f"{message.subject} {message.body}".replace("<", "&lt;")) == []
        assert_all_marked(in_pseudo(client).get(links(message)[0], follow=True))


def test_what_people_type_stays_escaped_inside_a_message(client, in_pseudo, club):
    Club.objects.update(contact="<i>100%s</i>")
    signed_up("<i>%(name)s</i>")
    User.objects.update(name_held=True)
    sign_in(in_pseudo(client), "<i>%(name)s</i>")
    page = client.get("/accounts/name/")
    assert not html(page).css("main i")
    assert text(page, "main").count("<i>%(name)s</i>") == 2
    assert "<i>100%s</i>" in text(page, ".contact")
