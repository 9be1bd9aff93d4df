"""A rank in each of the roles that it has in a sentence, since other languages inflect it."""

from django.utils.translation import pgettext_lazy

_NAMES = {
    "A": pgettext_lazy("rank, on its own", "ace"),
    "2": pgettext_lazy("rank, on its own", "two"),
    "3": pgettext_lazy("rank, on its own", "three"),
    "4": pgettext_lazy("rank, on its own", "four"),
    "5": pgettext_lazy("rank, on its own", "five"),
    "6": pgettext_lazy("rank, on its own", "six"),
    "7": pgettext_lazy("rank, on its own", "seven"),
    "8": pgettext_lazy("rank, on its own", "eight"),
    "9": pgettext_lazy("rank, on its own", "nine"),
    "T": pgettext_lazy("rank, on its own", "ten"),
    "J": pgettext_lazy("rank, on its own", "jack"),
    "Q": pgettext_lazy("rank, on its own", "queen"),
    "K": pgettext_lazy("rank, on its own", "king"),
    "X": pgettext_lazy("rank, on its own", "joker"),
}
_HEADINGS = {
    "A": pgettext_lazy("rank, as a heading", "Ace"),
    "2": pgettext_lazy("rank, as a heading", "Two"),
    "3": pgettext_lazy("rank, as a heading", "Three"),
    "4": pgettext_lazy("rank, as a heading", "Four"),
    "5": pgettext_lazy("rank, as a heading", "Five"),
    "6": pgettext_lazy("rank, as a heading", "Six"),
    "7": pgettext_lazy("rank, as a heading", "Seven"),
    "8": pgettext_lazy("rank, as a heading", "Eight"),
    "9": pgettext_lazy("rank, as a heading", "Nine"),
    "T": pgettext_lazy("rank, as a heading", "Ten"),
    "J": pgettext_lazy("rank, as a heading", "Jack"),
    "Q": pgettext_lazy("rank, as a heading", "Queen"),
    "K": pgettext_lazy("rank, as a heading", "King"),
    "X": pgettext_lazy("rank, as a heading", "Joker"),
}
_THE = {
    "A": pgettext_lazy("rank, a known card", "the ace"),
    "2": pgettext_lazy("rank, a known card", "the two"),
    "3": pgettext_lazy("rank, a known card", "the three"),
    "4": pgettext_lazy("rank, a known card", "the four"),
    "5": pgettext_lazy("rank, a known card", "the five"),
    "6": pgettext_lazy("rank, a known card", "the six"),
    "7": pgettext_lazy("rank, a known card", "the seven"),
    "8": pgettext_lazy("rank, a known card", "the eight"),
    "9": pgettext_lazy("rank, a known card", "the nine"),
    "T": pgettext_lazy("rank, a known card", "the ten"),
    "J": pgettext_lazy("rank, a known card", "the jack"),
    "Q": pgettext_lazy("rank, a known card", "the queen"),
    "K": pgettext_lazy("rank, a known card", "the king"),
    "X": pgettext_lazy("rank, a known card", "the joker"),
}
_ONE = {
    "A": pgettext_lazy("rank, any one card", "an ace"),
    "2": pgettext_lazy("rank, any one card", "a two"),
    "3": pgettext_lazy("rank, any one card", "a three"),
    "4": pgettext_lazy("rank, any one card", "a four"),
    "5": pgettext_lazy("rank, any one card", "a five"),
    "6": pgettext_lazy("rank, any one card", "a six"),
    "7": pgettext_lazy("rank, any one card", "a seven"),
    "8": pgettext_lazy("rank, any one card", "an eight"),
    "9": pgettext_lazy("rank, any one card", "a nine"),
    "T": pgettext_lazy("rank, any one card", "a ten"),
    "J": pgettext_lazy("rank, any one card", "a jack"),
    "Q": pgettext_lazy("rank, any one card", "a queen"),
    "K": pgettext_lazy("rank, any one card", "a king"),
    "X": pgettext_lazy("rank, any one card", "a joker"),
}
_YOUR = {
    "A": pgettext_lazy("rank, the player’s card", "your ace"),
    "2": pgettext_lazy("rank, the player’s card", "your two"),
    "3": pgettext_lazy("rank, the player’s card", "your three"),
    "4": pgettext_lazy("rank, the player’s card", "your four"),
    "5": pgettext_lazy("rank, the player’s card", "your five"),
    "6": pgettext_lazy("rank, the player’s card", "your six"),
    "7": pgettext_lazy("rank, the player’s card", "your seven"),
    "8": pgettext_lazy("rank, the player’s card", "your eight"),
    "9": pgettext_lazy("rank, the player’s card", "your nine"),
    "T": pgettext_lazy("rank, the player’s card", "your ten"),
    "J": pgettext_lazy("rank, the player’s card", "your jack"),
    "Q": pgettext_lazy("rank, the player’s card", "your queen"),
    "K": pgettext_lazy("rank, the player’s card", "your king"),
    "X": pgettext_lazy("rank, the player’s card", "your joker"),
}
_PLURAL = {
    "A": pgettext_lazy("rank, several cards", "aces"),
    "2": pgettext_lazy("rank, several cards", "twos"),
    "3": pgettext_lazy("rank, several cards", "threes"),
    "4": pgettext_lazy("rank, several cards", "fours"),
    "5": pgettext_lazy("rank, several cards", "fives"),
    "6": pgettext_lazy("rank, several cards", "sixes"),
    "7": pgettext_lazy("rank, several cards", "sevens"),
    "8": pgettext_lazy("rank, several cards", "eights"),
    "9": pgettext_lazy("rank, several cards", "nines"),
    "T": pgettext_lazy("rank, several cards", "tens"),
    "J": pgettext_lazy("rank, several cards", "jacks"),
    "Q": pgettext_lazy("rank, several cards", "queens"),
    "K": pgettext_lazy("rank, several cards", "kings"),
    "X": pgettext_lazy("rank, several cards", "jokers"),
}


def rank_name(rank: str) -> str:
    return str(_NAMES[rank])


def rank_heading(rank: str) -> str:
    return str(_HEADINGS[rank])


def the_rank(rank: str) -> str:
    return str(_THE[rank])


def a_rank(rank: str) -> str:
    return str(_ONE[rank])


def your_rank(rank: str) -> str:
    return str(_YOUR[rank])


def plural_rank(rank: str) -> str:
    return str(_PLURAL[rank])
