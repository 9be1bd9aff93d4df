from django import template

from games.scorecards.charts import tenths

register = template.Library()

register.filter(tenths)
