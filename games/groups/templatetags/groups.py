from django import template

from games.groups.questions import question_of

register = template.Library()

register.filter(question_of)
