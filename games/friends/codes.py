"""A table's code, which is short enough to read aloud."""

import secrets

from games.play.names import fold

# Few of these look alike or sound alike.
ALPHABET = "acfhjklmqrwxy34679"
LENGTH = 8


def new_table_code() -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(LENGTH))


def read_code(typed: str) -> str:
    """In any case or spacing, or as the end of a pasted link."""
    last_part = fold(typed).partition("?")[0].rstrip("/ ").rpartition("/join/")[2]
    return "".join(character for character in last_part if character.isalnum())


def spoken_code(code: str) -> str:
    return f"{code[: LENGTH // 2]} {code[LENGTH // 2 :]}".upper()
