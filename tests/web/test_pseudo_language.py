"""The site's own pages, in a language that shows any word that was not marked for translation."""

import pytest
from django.template import engines
from django.test import Client
from django.utils import translation

from tests.accounts import signed_up
from tests.playing import html
from tests.pseudo_language import LANGUAGE, localised_attributes, pseudo, unmarked_words

pytestmark = pytest.mark.slow


def test_a_message_keeps_its_placeholders_and_html():
    assert pseudo('<a href="%(url)s">Hi</a> {name}, 5%%') == '⟦<a href="%(url)s">Ĥí</a> {name}, 5%%⟧'


def test_only_what_makemessages_finds_is_translated(in_pseudo):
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


def test_each_visitor_gets_their_own_language(in_pseudo):
    pages = [in_pseudo(Client()).get("/"), Client(headers={"Accept-Language": "fr"}).get("/")]
    assert [html(page).root.attributes["lang"] for page in pages] == [LANGUAGE, "en"]
    assert "Accept-Language" in pages[0]["Vary"]


def test_a_refusal_is_not_in_the_last_visitors_language(in_pseudo):
    in_pseudo(Client()).get("/")
    refused = Client().get("/", headers={"Host": "not a host"})
    assert (refused.status_code, html(refused).root.attributes["lang"]) == (400, "en")
