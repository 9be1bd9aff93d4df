"""The kinds of match: what each allows, and what it counts for."""

from dataclasses import dataclass, replace

from django.utils.functional import Promise

from games.words.matches import KIND_NAMES

NO_WINNER = "finished"  # a result, where there was nobody in particular to beat


@dataclass(frozen=True)
class Kind:
    key: str  # as it is stored
    player_chooses_format: bool = False
    allows_hints: bool = False
    counts_in_stats: bool = False
    counts_for_handicap: bool = False  # never where the deals could be known beforehand
    ranks: bool = False  # on the Handicap board, and on Best match and Form if its format has them
    among_friends: bool = (
        False  # several people may sit at it, so it knows who is there and whom it waits for
    )
    makes_challenges: bool = True
    compares_with_friend: bool = False  # once it is finished, with whoever sent its deals
    played_to_win: bool = False  # at its own table, so the coach goes by the chance of that
    played_for_total: bool = False  # beating the others at its table is beside the point
    secret_until_closed: bool = False  # it cannot be shared, or made a challenge, while its course is open
    one_attempt_counts: bool = False  # of two at one course, which a sign-in can bring together

    @property
    def rivals_elsewhere(self) -> bool:
        """Whether its player's real rivals sat at other tables."""
        return self.played_for_total or self.compares_with_friend


ORDINARY = Kind(
    "ordinary",
    player_chooses_format=True,
    allows_hints=True,
    counts_in_stats=True,
    counts_for_handicap=True,
    ranks=True,
    played_to_win=True,
)
FRIENDS = Kind(
    "friends",
    allows_hints=True,  # if its host does
    counts_in_stats=True,
    counts_for_handicap=True,
    among_friends=True,
    played_to_win=True,
    makes_challenges=False,  # no computer could play the friends' seats as they did
)
DAILY = Kind("daily", counts_in_stats=True, secret_until_closed=True, one_attempt_counts=True)
# It never closes and its deals can be known, so it counts for nothing.
CHALLENGE = Kind("challenge", allows_hints=True, compares_with_friend=True)
# Its deals could be previewed under another name, so it counts only in its own season.
EVENT = Kind("event", played_for_total=True, secret_until_closed=True, one_attempt_counts=True)
ROUND = replace(EVENT, key="round")  # a group's

KINDS = {kind.key: kind for kind in (ORDINARY, FRIENDS, CHALLENGE, DAILY, EVENT, ROUND)}


def kind_choices() -> list[tuple[str, Promise]]:
    return [(key, KIND_NAMES[key]) for key in KINDS]
