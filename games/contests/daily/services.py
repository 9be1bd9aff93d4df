"""Every write for the daily course."""

from django.db import IntegrityError, transaction
from django.db.models import Exists, OuterRef

from games.bots.levels import Level, choose
from games.contests.daily.models import ProCard
from games.engine.cards import card_codes, shuffled
from games.engine.variants import Variant
from games.play.formats import Format
from games.play.models import Course, Golfer, Kind, StoredMatch, today
from games.play.services import start_match
from games.play.table import NEXT_HOLE, PLAYER, lay, press

HOLES = 9


def daily_format(variant: Variant) -> Format:
    return Format(variant.key, Level.PRO.value, HOLES, opponents=1)


def start_or_resume(golfer: Golfer, variant: Variant) -> StoredMatch:
    """The golfer's one attempt at today's course. The database refuses a second, however soon it comes."""
    course = _todays_course(variant)
    try:
        with transaction.atomic():
            return start_match(golfer, daily_format(variant), Kind.DAILY, course)
    except IntegrityError:
        return golfer.matches.get(kind=Kind.DAILY, course=course, spare=False)


def merge_attempts(guest: Golfer, into: Golfer) -> None:
    """Call before a guest's matches move. Of two attempts at a course, the one begun first stands."""
    attempts = StoredMatch.objects.filter(golfer__in=[guest, into], kind=Kind.DAILY, spare=False)
    earlier = attempts.filter(course=OuterRef("course"), pk__lt=OuterRef("pk"))
    attempts.filter(Exists(earlier)).update(spare=True)


def pro_scores(match: StoredMatch) -> list[int]:
    """Pro's card for the match's course. It is played when first asked for, before anything is written."""
    card = ProCard.objects.filter(course=match.course_id).first()
    if card is None:
        scores = _play_as_pro(match)
        card, _ = ProCard.objects.get_or_create(course_id=match.course_id, defaults={"scores": scores})
    return list(card.scores)


def _todays_course(variant: Variant) -> Course:
    def draw() -> list[list[str]]:
        return [card_codes(shuffled(variant.deck)) for _ in range(HOLES)]

    return Course.objects.get_or_create(day=today(), variant=variant.key, defaults={"decks": draw})[0]


def _play_as_pro(match: StoredMatch) -> list[int]:
    table = lay(match.rules, match.seats, match.length, match.deck_for(1))
    while not table.match.over:
        pressed = NEXT_HOLE if table.match.hole.over else str(choose(Level.PRO, table.match.view(PLAYER)))
        table = press(table, pressed, Level(match.level), match.deck_for)
    return [scores[PLAYER] for scores in table.match.scorecard]
