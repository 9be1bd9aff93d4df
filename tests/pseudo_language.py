"""A made-up language that shows which words of a page do not come from a catalogue.

Its catalogue holds what `makemessages` finds, and the messages of Django and allauth. "Your turn" reads
"⟦Ýóúŕ ţúŕñ⟧" in it, so whatever is left in plain letters was not marked.
"""

import ast
import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from string import ascii_letters

import allauth
import django
import pytest
from django.apps import apps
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
PO_FIELD = re.compile(r'^(msgctxt|msgid|msgid_plural) ((?:".*"\n?)+)', re.MULTILINE)
PO_HEADER = "Content-Type: text/plain; charset=UTF-8\nPlural-Forms: nplurals=2; plural=n != 1;\n"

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
    ours = _extract(folder)
    entries = {
        (message.get("msgctxt"), message["msgid"]): _entry(message)
        for path in (*theirs, ours)
        for message in _messages(path)
    }
    catalogue = "\n".join([f'msgid ""\nmsgstr {json.dumps(PO_HEADER)}\n', *entries.values()])
    subprocess.run(["msgfmt", "-o", ours.with_suffix(".mo"), "-"], input=catalogue.encode(), check=True)
    return folder / "locale"


@pytest.fixture
def in_pseudo(settings, pseudo_catalogue):
    """`in_pseudo(client)` or `in_pseudo(page)` has it ask for this language from now on, and returns it."""
    settings.LOCALE_PATHS = [pseudo_catalogue]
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


def _extract(folder: Path) -> Path:
    """Runs `makemessages` on a copy of the source, since it writes beside the files that it reads."""
    for top in (*PACKAGES, "templates"):
        for path in (ROOT / top).rglob("*"):
            if path.suffix in (".py", ".html", ".txt"):
                copy = folder / path.relative_to(ROOT)
                copy.parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(path, copy)
    (folder / "locale").mkdir()
    environment = {name: value for name, value in os.environ.items() if name != "DJANGO_SETTINGS_MODULE"}
    command = [sys.executable, "-m", "django", "makemessages", "--locale", LANGUAGE]
    subprocess.run(command, cwd=folder, env=environment, check=True)
    return folder / "locale" / LANGUAGE / "LC_MESSAGES" / "django.po"


def _messages(path: Path) -> list[dict[str, str]]:
    entries = [
        {field: ast.literal_eval(f"({lines})") for field, lines in PO_FIELD.findall(entry)}
        for entry in path.read_text("utf-8").split("\n\n")
    ]
    return [entry for entry in entries if entry.get("msgid")]


def _entry(message: dict[str, str]) -> str:
    if "msgid_plural" in message:
        forms = {"msgstr[0]": pseudo(message["msgid"]), "msgstr[1]": pseudo(message["msgid_plural"])}
    else:
        forms = {"msgstr": pseudo(message["msgid"])}
    fields = (message | forms).items()
    return "".join(f"{field} {json.dumps(text, ensure_ascii=False)}\n" for field, text in fields)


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
