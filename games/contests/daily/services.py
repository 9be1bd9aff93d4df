"""Every write for the daily course."""

from functools import partial

from games.bots.levels import Level
from games.contests.attempts import shuffle_decks, start_or_resume
from games.engine.variants import Variant
from games.play.formats import Format
from games.play.kinds import DAILY
from games.play.models import Course, Golfer, Seat, today

HOLES = 9


def daily_format(variant: Variant) -> Format:
    return Format(variant.key, Level.PRO.value, HOLES, opponents=1)


def enter(golfer: Golfer, variant: Variant) -> Seat:
    """The golfer's one attempt at today's course, started now if need be."""
    chosen = daily_format(variant)
    new = {"decks": partial(shuffle_decks, chosen)}
    course, _ = Course.objects.get_or_create(day=today(), variant=variant.key, defaults=new)
    return start_or_resume(golfer, chosen, DAILY, course)
