"""What the rest of the site has to say at a table, which knows nothing of contests, reviews or boards."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from games.table.viewers import Viewer
from games.words.prompts import Banner


class Link(NamedTuple):
    label: str
    url: str


class OtherLevel(NamedTuple):
    level: str
    reason: str
    label: str


class Question(NamedTuple):
    """It lies over the table until it is answered or put off."""

    id: str
    text: str
    answers: Sequence[Link]  # each is a POST


class Telling(NamedTuple):
    """A few words to send to someone, with a link."""

    label: str
    line: str
    path: str


class Commentary(NamedTuple):
    questions: Sequence[Question] = ()
    telling: Telling | None = None  # of a turn that the site has no way to tell of, or of the result

    # While the match is played.
    warning: str = ""  # a few words, if it can no longer count as its player would expect
    live_link: Link | None = None

    # Once it is finished.
    banner: Banner | None = None  # in place of who won at this table
    results_link: Link | None = None  # in place of another match
    personal_best: str = ""
    handicap: str = ""  # what the match did to it, which is folded away
    findings: Sequence[tuple[str, str]] = ()  # each topic with its sentence
    tally: str = ""  # of wins at a friends' table
    links: Sequence[Link] = ()
    other_level: OtherLevel | None = None


Commentator = Callable[[Viewer], Commentary]


def no_comment(viewer: Viewer) -> Commentary:
    return Commentary()
