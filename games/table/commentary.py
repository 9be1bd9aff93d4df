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
    """A line to send to those whom the table waits for."""

    label: str
    line: str
    path: str


class Commentary(NamedTuple):
    questions: Sequence[Question] = ()

    # While the match is played.
    warning: str = ""  # a few words, if it can no longer count as its player would expect
    live_link: Link | None = None
    telling: Telling | None = None  # if the site has no way to tell them itself

    # Once it is finished.
    banner: Banner | None = None  # in place of who won at this table
    results_link: Link | None = None  # in place of another match
    findings: Sequence[tuple[str, str]] = ()  # each topic with its sentence
    tally: str = ""  # of wins at a friends' table
    links: Sequence[Link] = ()
    other_level: OtherLevel | None = None


Commentator = Callable[[Viewer], Commentary]


def no_comment(viewer: Viewer) -> Commentary:
    return Commentary()
