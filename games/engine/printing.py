"""Which characters of a name can be printed. `str.isprintable` refuses many emoji."""

import re
from unicodedata import category

# Invisible, yet part of emoji, and of ordinary spelling in Persian and in the scripts of India.
JOINERS = "\u200c\u200d"
EMOJI_BLOCKS = range(0x1F000, 0x1FFFE)  # where new ones appear, before Python has heard of them
# The flags of England, Scotland and Wales are a black flag followed by invisible letters.
SPELLED_FLAG = re.compile("\U0001f3f4[\U000e0030-\U000e007a]{3,6}\U000e007f")


def is_printable(name: str) -> bool:
    return all(
        character.isprintable()
        or category(character) == "Zs"
        or character in JOINERS
        or ord(character) in EMOJI_BLOCKS
        for character in SPELLED_FLAG.sub("", name)
    )
