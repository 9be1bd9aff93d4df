from django import template

from games.coach.board import AnalysisBoard
from games.words.analysis import grade_name
from games.words.chances import percentage
from games.words.handicaps import band_name
from games.words.tips import habit_name, habit_tip

register = template.Library()

register.simple_tag(AnalysisBoard.url, name="board_url")
register.simple_tag(AnalysisBoard.try_url)
register.filter(band_name)
register.filter(grade_name)
register.filter(percentage)
register.filter(habit_name)
register.filter(habit_tip)
