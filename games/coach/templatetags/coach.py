from django import template

from games.coach.board import AnalysisBoard
from games.words.tips import habit_name, habit_tip

register = template.Library()

register.simple_tag(AnalysisBoard.url, name="board_url")
register.simple_tag(AnalysisBoard.try_url)


@register.filter
def with_sign(points: float, decimals: int = 0) -> str:
    written = f"{points:+.{decimals}f}".replace("-", "−")
    return written if round(points, decimals) else written[1:]


register.filter(habit_name)
register.filter(habit_tip)
