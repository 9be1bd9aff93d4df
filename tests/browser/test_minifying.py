"""The minifiers do not parse, so they can get newer syntax wrong. Other browser tests load the sources."""

import re
from pathlib import Path

from golfsite.hosting.static_files import MINIFIERS

STATIC = Path(__file__).parents[2] / "static"
# Read from the left, so that a comment inside a string is part of the string, and the other way round.
STRING_OR_COMMENT = re.compile(r"(\"[^\"\n]*\"|`[^`]*`)|/\*.*?\*/|//[^\n]*", re.DOTALL)
READ_RULES = """(source) => {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(source);
  return [...sheet.cssRules].map((rule) => rule.cssText).join("\\n");
}"""


def sources(folder):
    found = {path.name: path.read_text(encoding="utf-8") for path in (STATIC / folder).rglob("*.*")}
    assert found
    return found.items()


def test_a_minified_style_sheet_has_the_same_rules(browser):
    """If it fails: inside @container, rcssmin turns `a :is(b)` into `a:is(b)`. Write `a *:is(b)`."""

    def rules(source):
        # The browser leaves conditions, and values that hold var(), spaced as they were written.
        spaced = " ".join(page.evaluate(READ_RULES, source).split())
        return re.sub(r"(?<=[,:(/*]) | (?=[,()/*])", "", spaced).split("}")

    with browser.new_page() as page:
        for name, source in sources("css"):
            assert rules(MINIFIERS["css"](source)) == rules(source), name


def test_a_minified_script_has_the_same_strings():
    def strings(source):
        return list(filter(None, STRING_OR_COMMENT.findall(source)))

    for name, source in sources("js"):
        assert strings(MINIFIERS["js"](source)) == strings(source), name
