"""The prompt at a friends' table, which also says whom the table is waiting for."""

from games.engine.hole import Phase
from games.engine.view import View
from games.play.models import Seat, Status
from games.play.state import Table
from games.table.best_play import performances, tell_best_play
from games.table.company import STOOD_IN, Company
from games.table.prompts import Prompt, prompt


def prompt_in_company(company: Company, table: Table, view: View) -> Prompt:
    pov = company.pov
    if pov.seat.abandoned:
        return Prompt("headed", _why_gone(pov.seat), "")
    alone = prompt(pov, table, view)
    if table.match.over:
        return alone._replace(text=f"{alone.text}{tell_best_play(performances(pov), pov.short_names)}")
    if company.stood_in_for:
        paused = pov.seat.number not in pov.match.computers
        headline = "The table is paused." if paused else "The computer is playing for you."
        return Prompt("headed", headline, "Press “I’m back” to play on.")
    if company.your_turn and view.phase is Phase.OVER:
        return alone._replace(text=alone.text or "Press Next Hole when you are ready.")
    if company.your_turn:
        return alone if alone.headline else Prompt("headed", "" if view.held else "Your turn.", alone.text)
    if not company.waited_for:
        return Prompt("", "", "Everyone has left this match.")
    return alone._replace(text=f"{STOOD_IN} " * pov.seat.stood_in + _waiting(company, view), spoken="")


def _why_gone(seat: Seat) -> str:
    if seat.left and not seat.invited:
        return "You left this match."
    return "You sat this match out." if seat.status == Status.UNPLAYED else "You missed most of this match."


def _waiting(company: Company, view: View) -> str:
    names, away = company.name_all(company.waited_for), [seat for seat in company.waited_for if seat.away]
    sentences = [
        {
            Phase.SETUP: f"Waiting for {names} to turn up their cards.",
            Phase.OVER: f"Waiting for {names} to press Next Hole.",
        }.get(view.phase, f"It is {names}’s turn.")
    ]
    if away:
        sentences.append(f"{company.name_all(away)} {'is' if len(away) == 1 else 'are'} away.")
    if company.slow:
        sentences.append("The computer can play for them.")
    return " ".join(sentences)
