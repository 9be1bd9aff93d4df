import re
from pathlib import Path

from golfsite.hosting.static_files import FOR_READERS, OWN_FOLDERS

STATIC = Path(__file__).parents[2] / "static"
# Read from the left, so that a comment inside a string is part of the string, and the other way round.
STRING_OR_COMMENT = re.compile(rb"(\"[^\"\n]*\"|`[^`]*`)|/\*.*?\*/|//[^\n]*", re.DOTALL)


def strings(source):
    return list(filter(None, STRING_OR_COMMENT.findall(source)))


def test_taking_out_the_comments_changes_no_string():
    sources = {
        path.name: path.read_bytes() for folder in OWN_FOLDERS for path in (STATIC / folder).rglob("*.*")
    }
    assert len(sources) > 30
    for name, source in sources.items():
        stripped = FOR_READERS.sub(b"", source)
        assert strings(stripped) == strings(source), name
        assert b"/*" not in stripped, name
