"""What import-linter and ruff cannot see."""

import ast
import re
import tomllib
from collections import Counter
from pathlib import Path

from django.core.management import get_commands
from django.template.backends.django import get_installed_libraries

ROOT = Path(__file__).parents[1]
SOURCE = [path for package in ("games", "golfsite", "leaderboard") for path in (ROOT / package).rglob("*.py")]
TEMPLATES = list((ROOT / "templates").rglob("*.html"))
CONTRACTS = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["importlinter"]["contracts"]
LAYERS = [layer.split(" | ") for layer in CONTRACTS[0]["layers"]]  # the highest first
# Each folder of templates that belongs to an app. The rest are the site's own, which stands above them.
OWNERS = {package.rpartition(".")[2]: package for layer in LAYERS for package in layer} | {
    "help": "games.table",
    "contests": "games.contests.drawing",
}


def depth(module):
    """How far down the layers it is. Django and other libraries are beneath them all."""
    depths = (index for index, layer in enumerate(LAYERS) if module.startswith(tuple(layer)))
    return next(depths, -1 if module.startswith("golfsite") else len(LAYERS))


def test_no_template_uses_the_tags_or_templates_of_a_higher_app():
    libraries, checked = get_installed_libraries(), 0
    for path in TEMPLATES:
        source, owner = path.read_text(encoding="utf-8"), OWNERS.get(path.parent.name, "golfsite")
        used = [
            libraries[name] for names in re.findall(r"{% load (.*?) %}", source) for name in names.split()
        ]
        used += [
            OWNERS.get(folder, "golfsite") for folder in re.findall(r'{% (?:include|extends) "(\w+)/', source)
        ]
        assert [module for module in used if depth(module) < depth(owner)] == [], path
        checked += len(used)
    assert checked > 100


def test_none_of_the_sites_commands_is_called_by_name():
    called = {
        name for path in SOURCE for name in re.findall(r'call_command\("(\w+)"', path.read_text("utf-8"))
    }
    assert "migrate" in called
    assert [name for name in called if depth(get_commands()[name]) < len(LAYERS)] == []


def test_no_two_classes_share_a_name():
    nodes = (node for path in SOURCE for node in ast.walk(ast.parse(path.read_bytes())))
    names = Counter(node.name for node in nodes if isinstance(node, ast.ClassDef))
    assert {name for name, count in names.items() if count > 1} == {"Command", "Meta", "Migration"}


def test_no_line_of_a_template_passes_120_characters():
    assert [path for path in TEMPLATES if max(map(len, path.read_text("utf-8").splitlines())) > 120] == []
