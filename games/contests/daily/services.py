"""Every write for the daily course."""

from games.bots.levels import Level
from games.contests.attempts import start_or_resume
from games.contests.daily.models import ProScorecard
from games.contests.daily.policy import DAILY
from games.contests.daily.selectors import dailies
from games.engine.cards import card_codes, shuffled
from games.engine.variants import Variant
from games.play.formats import Format
from games.play.models import Course, Golfer, Seat, today
from games.play.presses import NEXT_HOLE, deal_if_ready, play_computers, press

HOLES = 9


def daily_format(variant: Variant) -> Format:
    return Format(variant.key, Level.PRO.value, HOLES, opponents=1)


def enter(golfer: Golfer, variant: Variant) -> Seat:
    """The golfer's one attempt at today's course, started now if need be."""
    return start_or_resume(golfer, daily_format(variant), DAILY, _todays_course(variant))


def merge_attempts(guest: Golfer, into: Golfer) -> None:
    """Call before a guest's seats move. Of two attempts at a course, the one begun first stands."""
    attempts = (dailies(guest) | dailies(into)).filter(extra_attempt=False)
    latest_first = list(attempts.order_by("-match").values_list("match__course", "pk"))
    earliest = dict(latest_first).values()  # a dict keeps the last for each course
    Seat.objects.filter(pk__in={pk for _, pk in latest_first} - {*earliest}).update(extra_attempt=True)


def get_or_create_pro_scores(seat: Seat) -> list[int]:
    """What Pro scores on the attempt's course. It plays the course once, and outside any transaction."""
    course = seat.match.course_id
    kept = ProScorecard.objects.filter(course=course).first()
    if kept is None:
        scores = _play_as_pro(seat)
        kept, _ = ProScorecard.objects.get_or_create(course_id=course, defaults={"scores": scores})
    return list(kept.scores)


def _todays_course(variant: Variant) -> Course:
    def shuffle() -> list[list[str]]:
        return [card_codes(shuffled(variant.deck)) for _ in range(HOLES)]

    return Course.objects.get_or_create(day=today(), variant=variant.key, defaults={"decks": shuffle})[0]


def _play_as_pro(seat: Seat) -> list[int]:
    match = seat.match
    computers = match.computers | {seat.number: Level.PRO}
    table = match.first_deal()
    while not (table := play_computers(table, computers)).match.over:
        table = deal_if_ready(press(table, seat.number, NEXT_HOLE), computers, match.deck_for)
    return [scores[seat.number] for scores in table.match.scorecard]
