"""A rank in each of the roles that it has in a sentence, since other languages inflect it."""

from django.utils.translation import pgettext, pgettext_lazy

from games.engine.cards import JOKER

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
_THE_OF_SUIT = {
    "A": pgettext_lazy("rank, a known card", "the ace of %(suit)s"),
    "2": pgettext_lazy("rank, a known card", "the two of %(suit)s"),
    "3": pgettext_lazy("rank, a known card", "the three of %(suit)s"),
    "4": pgettext_lazy("rank, a known card", "the four of %(suit)s"),
    "5": pgettext_lazy("rank, a known card", "the five of %(suit)s"),
    "6": pgettext_lazy("rank, a known card", "the six of %(suit)s"),
    "7": pgettext_lazy("rank, a known card", "the seven of %(suit)s"),
    "8": pgettext_lazy("rank, a known card", "the eight of %(suit)s"),
    "9": pgettext_lazy("rank, a known card", "the nine of %(suit)s"),
    "T": pgettext_lazy("rank, a known card", "the ten of %(suit)s"),
    "J": pgettext_lazy("rank, a known card", "the jack of %(suit)s"),
    "Q": pgettext_lazy("rank, a known card", "the queen of %(suit)s"),
    "K": pgettext_lazy("rank, a known card", "the king of %(suit)s"),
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
_YOUR_AT = {
    "A": pgettext_lazy("rank, the player’s card", "your %(position)s ace"),
    "2": pgettext_lazy("rank, the player’s card", "your %(position)s two"),
    "3": pgettext_lazy("rank, the player’s card", "your %(position)s three"),
    "4": pgettext_lazy("rank, the player’s card", "your %(position)s four"),
    "5": pgettext_lazy("rank, the player’s card", "your %(position)s five"),
    "6": pgettext_lazy("rank, the player’s card", "your %(position)s six"),
    "7": pgettext_lazy("rank, the player’s card", "your %(position)s seven"),
    "8": pgettext_lazy("rank, the player’s card", "your %(position)s eight"),
    "9": pgettext_lazy("rank, the player’s card", "your %(position)s nine"),
    "T": pgettext_lazy("rank, the player’s card", "your %(position)s ten"),
    "J": pgettext_lazy("rank, the player’s card", "your %(position)s jack"),
    "Q": pgettext_lazy("rank, the player’s card", "your %(position)s queen"),
    "K": pgettext_lazy("rank, the player’s card", "your %(position)s king"),
    "X": pgettext_lazy("rank, the player’s card", "your %(position)s joker"),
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
_THE_PLURAL = {
    "A": pgettext_lazy("rank, several cards, with “the” in front", "aces"),
    "2": pgettext_lazy("rank, several cards, with “the” in front", "twos"),
    "3": pgettext_lazy("rank, several cards, with “the” in front", "threes"),
    "4": pgettext_lazy("rank, several cards, with “the” in front", "fours"),
    "5": pgettext_lazy("rank, several cards, with “the” in front", "fives"),
    "6": pgettext_lazy("rank, several cards, with “the” in front", "sixes"),
    "7": pgettext_lazy("rank, several cards, with “the” in front", "sevens"),
    "8": pgettext_lazy("rank, several cards, with “the” in front", "eights"),
    "9": pgettext_lazy("rank, several cards, with “the” in front", "nines"),
    "T": pgettext_lazy("rank, several cards, with “the” in front", "tens"),
    "J": pgettext_lazy("rank, several cards, with “the” in front", "jacks"),
    "Q": pgettext_lazy("rank, several cards, with “the” in front", "queens"),
    "K": pgettext_lazy("rank, several cards, with “the” in front", "kings"),
    "X": pgettext_lazy("rank, several cards, with “the” in front", "jokers"),
}
_LETTERS = {
    "A": pgettext_lazy("the letter on an ace", "A"),
    "T": "10",
    "J": pgettext_lazy("the letter on a jack", "J"),
    "Q": pgettext_lazy("the letter on a queen", "Q"),
    "K": pgettext_lazy("the letter on a king", "K"),
}


def rank_letter(rank: str) -> str:
    """As it is typed."""
    return str(_LETTERS.get(rank, rank))


def rank_face(rank: str) -> str:
    """As it is printed on a card."""
    return pgettext("printed on a card", "Joker") if rank == JOKER else rank_letter(rank)


def rank_name(rank: str) -> str:
    return str(_NAMES[rank])


def rank_heading(rank: str) -> str:
    return str(_HEADINGS[rank])


def the_rank(rank: str) -> str:
    return str(_THE[rank])


def the_rank_of(rank: str, suit: object) -> str:
    return _THE_OF_SUIT[rank] % {"suit": suit}


def a_rank(rank: str) -> str:
    return str(_ONE[rank])


def your_rank(rank: str) -> str:
    return str(_YOUR[rank])


def your_rank_at(rank: str, position: object) -> str:
    return _YOUR_AT[rank] % {"position": position}


def plural_rank(rank: str) -> str:
    return str(_PLURAL[rank])


def the_ranks(rank: str) -> str:
    """English has its “the” in the sentence, but other languages’ must agree with the rank."""
    return str(_THE_PLURAL[rank])
