"""Keeps out of the styles and scripts what Safari 16.0 lacks, since no browser here is that old."""

import re
from pathlib import Path

import pytest

ASSETS = Path(__file__).parents[1] / "assets"
LACKING = {
    "a range in a query": ("css", r"@(media|container)[^{]*[<>]"),
    "alternative text with no plain form first": ("css", r'(?<!"; )content: "[^"]*" /'),
    "the text-decoration shorthand": ("css", r"text-decoration: [\w-]+ [^;]"),
    "color-mix()": ("css", r"color-mix\("),
    "user-select with no prefix first": ("css", r"(?<!-webkit-user-select: none;\n ) user-select"),
    "nesting": ("css", r"&[ .:\[]"),
    "a lookbehind": ("js", r"\(\?<[=!]"),
    "a newer method": ("js", r"\.(checkVisibility|toSorted|toReversed|groupBy|withResolvers)\("),
}


@pytest.mark.parametrize("feature", LACKING)
def test_nothing_needs_a_newer_safari(feature):
    kind, pattern = LACKING[feature]
    sources = {path.name: path.read_text("utf-8") for path in ASSETS.glob(f"{kind}/**/*.{kind}")}
    assert len(sources) > 10
    assert [name for name, source in sources.items() if re.search(pattern, source)] == []
