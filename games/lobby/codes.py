"""The codes of tables, events and groups, which are short enough to read aloud."""

import re
import secrets
from textwrap import wrap
from typing import Any

from django.db.models import QuerySet

from games.words.names import fold

# Few of these look alike or sound alike.
ALPHABET = "acfhjklmqrwxy34679"
# They differ, so that one box can take any and no code means two.
TABLE_CODE_LENGTH = 8
EVENT_CODE_LENGTH = 9
GROUP_CODE_LENGTH = 10


def unused_code(length: int, rows: QuerySet[Any], column: str = "code") -> str:
    while True:
        code = "".join(secrets.choice(ALPHABET) for _ in range(length))
        if not rows.filter(**{column: code}).exists():
            return code


def read_code(typed: str) -> str:
    """In any case or spacing, or in a pasted link."""
    in_link = re.search("/(?:join|event|group)/([^/?#]+)", fold(typed))
    return "".join(character for character in (in_link[1] if in_link else fold(typed)) if character.isalnum())


def spoken_code(code: str) -> str:
    return " ".join(wrap(code, 3 if len(code) == EVENT_CODE_LENGTH else len(code) // 2)).upper()
