from django import template

from leaderboard import words

register = template.Library()

register.filter("meaning", words.tell_meaning)
register.filter("good_score", words.tell_good_score)
