"""A made-up language that shows which words of a page do not come from a catalogue.

Its catalogue holds the site's messages, and those of Django and allauth. "Your turn" reads
"⟦Ýóúŕ ţúŕñ⟧" in it, so whatever is left in plain letters was not marked.
"""

import json
import re
from pathlib import Path
from string import ascii_letters

import allauth
import django
import polib
import pytest
from django.apps import apps
from django.conf.locale import LANG_INFO
from django.test import Client
from selectolax.lexbor import LexborHTMLParser

from games.words.names import COMPUTER_NAMES

LANGUAGE = "xx"
DECIMAL_MARK = "٫"  # not a comma, which SVG has of its own
ROOT = Path(__file__).parents[1]
PACKAGES = ("games", "golfsite", "leaderboard")

TYPED_HTML = "<i>%(name)s</i>"  # for a test to give as a name

ACCENTED = "áƀçđéƒĝĥíĵķĺḿñóṕɋŕšţúṽŵẋýž"
LETTERS = str.maketrans(ascii_letters, ACCENTED + ACCENTED.upper())
PLACEHOLDER_OR_HTML = re.compile(r"(%(?:\(\w+\))?[\d.]*[a-z%]|\{[^{}]*\}|<[^<>]*>|&#?\w+;)")
PO_HEADER = {"Content-Type": "text/plain; charset=UTF-8", "Plural-Forms": "nplurals=2; plural=n != 1;"}

SPOKEN_ATTRIBUTES = {"alt", "aria-description", "aria-label", "label", "placeholder", "title"}
SPOKEN_METAS = {"description", "og:description", "og:title"}
NOT_PROSE = "style, script:not([type='application/json']), [translate=no]"
# The columns that hold what people type, and codes.
TYPED = re.compile(r"(^|_)(name|username|title|email|code|contact|notice)$")
ADDRESS = re.compile(r"\w+://\S+|\S+@\S+|(?<!\S)/\S+|\btestserver\b")
WORD = re.compile(r"\b[A-Za-z]{2,}\b")
SENTENCE = re.compile(r"\s|^[A-Z][a-z]")  # as against a key, such as "stock" or "KS"


def pseudo(message: str) -> str:
    """The message in this language."""
    parts = PLACEHOLDER_OR_HTML.split(message.strip("\n"))
    parts[::2] = [part.translate(LETTERS) for part in parts[::2]]
    return message.replace(message.strip("\n"), f"⟦{''.join(parts)}⟧", 1)


@pytest.fixture(scope="session")
def pseudo_catalogue(tmp_path_factory: pytest.TempPathFactory) -> Path:
    """A folder for LOCALE_PATHS."""
    folder = tmp_path_factory.mktemp("pseudo")
    libraries = [Path(library.__file__).parent for library in (django, allauth)]
    theirs = [path for library in libraries for path in library.glob("**/locale/en/LC_MESSAGES/django.po")]
    ours = ROOT / "golfsite/locale/de/LC_MESSAGES/django.po"  # any would do: each has every message
    catalogue = polib.POFile()
    catalogue.metadata = PO_HEADER
    messages = {each.msgid_with_context: each for path in (*theirs, ours) for each in polib.pofile(str(path))}
    catalogue.extend(map(_in_pseudo, messages.values()))
    (compiled := folder / LANGUAGE / "LC_MESSAGES").mkdir(parents=True)
    catalogue.save_as_mofile(str(compiled / "django.mo"))
    return folder


@pytest.fixture
def in_pseudo(settings, pseudo_catalogue):
    """`in_pseudo(client)` or `in_pseudo(page)` has it ask for this language from now on, and returns it."""
    settings.LOCALE_PATHS = [pseudo_catalogue, *settings.LOCALE_PATHS]
    LANG_INFO[LANGUAGE] = {"bidi": False, "code": LANGUAGE, "name": "Pseudo", "name_local": "Pseudo"}
    settings.LANGUAGES = [*settings.LANGUAGES, (LANGUAGE, "Pseudo")]
    settings.DECIMAL_SEPARATOR = DECIMAL_MARK  # only a language without formats of its own reads this

    def in_pseudo(visitor):
        if isinstance(visitor, Client):
            visitor.defaults["HTTP_ACCEPT_LANGUAGE"] = LANGUAGE
        else:
            visitor.context.set_extra_http_headers({"Accept-Language": LANGUAGE})
            visitor.reload()
        return visitor

    return in_pseudo


def assert_all_marked(*responses, names=()):
    """Each is a page in this language, with no unmarked word and no number that a browser would misread."""
    for response in responses:
        assert (response.content != b"", response["Content-Language"]) == (True, LANGUAGE)
    pages = "".join(response.content.decode() for response in responses)
    found = unmarked_words(pages, *names) + localised_attributes(pages)
    assert not found, " ".join(found)
    assert TYPED_HTML not in pages, "it was not escaped"


def unmarked_words(html: str | bytes, *names: str) -> list[str]:
    """What a person reads or hears of a page or a mail that no catalogue gave.

    The names, titles and codes in the database do not count, nor the computer players', nor any `names`.
    """
    page = LexborHTMLParser(html)
    for part in reversed(page.css(NOT_PROSE)):
        part.decompose()
    said = "\n".join(text for node in page.root.traverse(include_text=True) for text in _said_by(node))
    said = ADDRESS.sub(" ", said)
    for name in sorted({*names, *COMPUTER_NAMES, *_typed()}, key=len, reverse=True):
        said = re.sub(rf"(?<!\w){re.escape(name)}(?!\w)", " ", said)
    return list(dict.fromkeys(WORD.findall(said)))


def localised_attributes(html: str | bytes) -> list[str]:
    """Those that a browser or a script reads, and that were given this language's decimal mark."""
    return [
        f"{name}={value}"
        for node in LexborHTMLParser(html).css("*")
        for name, value in node.attributes.items()
        if DECIMAL_MARK in (value or "") and name not in SPOKEN_ATTRIBUTES and "⟦" not in value
    ]


def _in_pseudo(message: polib.POEntry) -> polib.POEntry:
    if message.msgid_plural:
        message.msgstr_plural = {0: pseudo(message.msgid), 1: pseudo(message.msgid_plural)}
    else:
        message.msgstr = pseudo(message.msgid)
    message.flags = []
    return message


def _said_by(node):
    if node.tag == "-text":
        text = node.text_content
        yield from _sentences(text) if node.parent.tag == "script" else [text]
        return
    attributes = {name: value or "" for name, value in node.attributes.items()}
    for name, value in attributes.items():
        if name in SPOKEN_ATTRIBUTES:
            yield value
        elif name.startswith("data-"):
            yield from _sentences(value)
    if node.tag == "meta" and (attributes.get("name") or attributes.get("property")) in SPOKEN_METAS:
        yield attributes["content"]
    if node.tag == "input" and attributes.get("type") in ("submit", "button"):
        yield attributes.get("value", "")


def _sentences(data: str) -> list[str]:
    """Those in what a script is handed, which may be JSON."""
    try:
        strings = list(_strings(json.loads(data)))
    except ValueError:
        strings = [data]
    return [re.sub(r"\{\w+\}", " ", string) for string in strings if SENTENCE.search(string)]


def _strings(value):
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict) and "html" in value:
        yield LexborHTMLParser(value["html"]).text()
    elif isinstance(value, list | dict):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _strings(each)


def _typed() -> set[str]:
    return {
        value
        for model in apps.get_models()
        if model.__module__.startswith(PACKAGES)
        for field in model._meta.concrete_fields
        if TYPED.search(field.name)
        for value in model._base_manager.values_list(field.name, flat=True)
        if value and isinstance(value, str)
    }
