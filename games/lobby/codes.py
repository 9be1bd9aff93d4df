"""The codes of tables and events, which are short enough to read aloud."""

import re
import secrets
from textwrap import wrap

from games.words.names import fold

# Few of these look alike or sound alike.
ALPHABET = "acfhjklmqrwxy34679"
# They differ, so that one box can take either and no code means both.
TABLE_CODE_LENGTH = 8
EVENT_CODE_LENGTH = 9


def new_short_code(length: int) -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(length))


def read_code(typed: str) -> str:
    """In any case or spacing, or in a pasted link."""
    in_link = re.search("/(?:join|event)/([^/?#]+)", fold(typed))
    return "".join(character for character in (in_link[1] if in_link else fold(typed)) if character.isalnum())


def spoken_code(code: str) -> str:
    return " ".join(wrap(code, 4 if len(code) == TABLE_CODE_LENGTH else 3)).upper()
