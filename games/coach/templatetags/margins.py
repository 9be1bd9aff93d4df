from django import template

from games.table.drawing import signed

register = template.Library()


@register.filter
def with_sign(points: float) -> str:
    """In whole points."""
    return f"+{round(points)}" if round(points) > 0 else signed(round(points))
