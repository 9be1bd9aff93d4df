"""Each language has every message of the source, whole, and its compiled catalogue says the same."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import polib
import pytest
from django.conf import settings
from django.utils.translation import to_locale

ROOT = Path(__file__).parents[1]
LOCALES = [to_locale(code) for code, _ in settings.LANGUAGES if code != settings.LANGUAGE_CODE]
PLACEHOLDER = re.compile(r"%\(\w+\)[sd]|%%|%|\{\w+\}")
TAG = re.compile(r"<[^<>]*>")


def catalogue(locale, kind="po"):
    path = ROOT / "golfsite" / "locale" / locale / "LC_MESSAGES" / f"django.{kind}"
    return (polib.pofile if kind == "po" else polib.mofile)(str(path))


def forms(message):
    return list(message.msgstr_plural.values()) if message.msgid_plural else [message.msgstr]


def placeholders(message, text):
    """A bare % is only a sign, unless the message is filled in."""
    return set(PLACEHOLDER.findall(text)) - ({"%%"} if "python-format" in message.flags else {"%%", "%"})


def fault(message, plural_forms):
    """A form may leave out only what the English singular or plural does."""
    english = [message.msgid, message.msgid_plural or message.msgid]
    one, many = (placeholders(message, each) for each in english)
    if message.fuzzy or not all(forms(message)):
        return "missing"
    if len(forms(message)) != (plural_forms if message.msgid_plural else 1):
        return "plural forms"
    if not all(one & many <= placeholders(message, form) <= one | many for form in forms(message)):
        return "placeholders"
    if not many <= placeholders(message, forms(message)[-1]):
        return "placeholders"
    tags = [sorted(TAG.findall(each)) for each in english]
    # A straight quotation mark would end an attribute.
    if any(sorted(TAG.findall(form)) not in tags or '"' in TAG.sub("", form) for form in forms(message)):
        return "markup"
    return None


@pytest.mark.slow
def test_every_catalogue_has_the_sources_messages(tmp_path):
    """If not, run scripts/translate. This works on a copy, since makemessages writes where it reads."""
    unread = shutil.ignore_patterns("__pycache__", "locale", "weights")
    for folder in ("games", "golfsite", "leaderboard", "templates"):
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=unread)
    (tmp_path / "locale").mkdir()
    environment = {name: value for name, value in os.environ.items() if name != "DJANGO_SETTINGS_MODULE"}
    command = [sys.executable, "-m", "django", "makemessages", "--locale", "xx"]
    subprocess.run(command, cwd=tmp_path, env=environment, check=True)

    def messages(found):
        return {(each.msgctxt, each.msgid, each.msgid_plural) for each in found if not each.obsolete}

    source = messages(polib.pofile(str(tmp_path / "locale/xx/LC_MESSAGES/django.po")))
    for locale in LOCALES:
        assert messages(catalogue(locale)) ^ source == set(), locale


@pytest.mark.parametrize("locale", LOCALES)
def test_every_message_is_translated_whole_and_compiled(locale):
    written = catalogue(locale)
    plural_forms = int(re.search(r"nplurals=(\d)", written.metadata["Plural-Forms"])[1])
    assert {each.msgid: found for each in written if (found := fault(each, plural_forms))} == {}

    def translations(messages):
        return {(each.msgctxt, each.msgid, *forms(each)) for each in messages}

    assert translations(written) ^ translations(catalogue(locale, "mo")) == set(), "run scripts/translate"


@pytest.mark.parametrize(
    ("translated", "found"),
    [
        (["<b>Ein Loch</b>, %(name)s", "<b>%(count)s Löcher</b>, %(name)s"], None),
        (["<b>Ein Loch</b>, %(name)s", ""], "missing"),
        (["<b>%(count)s Löcher</b>, %(name)s"], "plural forms"),
        (["<b>Ein Loch</b>", "<b>%(count)s Löcher</b>, %(name)s"], "placeholders"),
        (["<b>Ein Loch</b>, %(name)s", "<b>Löcher</b>, %(name)s"], "placeholders"),
        (["<b>Ein Loch</b>, %(name)s, 5 %", "<b>%(count)s Löcher</b>, %(name)s"], "placeholders"),
        (["<b>Ein Loch, %(name)s", "<b>%(count)s Löcher</b>, %(name)s"], "markup"),
    ],
)
def test_a_faulty_translation_is_found(translated, found):
    message = polib.POEntry(
        msgid="<b>One hole</b>, %(name)s",
        msgid_plural="<b>%(count)s holes</b>, %(name)s",
        msgstr_plural=dict(enumerate(translated)),
        flags=["python-format"],
    )
    assert fault(message, plural_forms=2) == found
