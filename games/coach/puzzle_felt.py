"""A puzzle, laid out on the table that matches are played at."""

from dataclasses import replace

from games.bots.facts import SavesMore
from games.bots.reasons import why
from games.coach.past_table import HAND, PILE, STOCK, where_noted
from games.coach.question import Question
from games.engine.moves import Source
from games.table.drawing.badges import badge_html
from games.table.drawing.cards import Points, grid_html, nameplate_html
from games.table.drawing.controls import Controls, controls
from games.table.drawing.felt import Felt, draw_felt, log_html
from games.table.drawing.seats import DrawnSeat
from games.words.cards import Note
from games.words.instructions import instruction
from games.words.names import COMPUTER_NAMES
from games.words.prompts import Prompt
from games.words.puzzles import answer_prompt, asking_prompt, missed_prompt, refusing_prompt, solved_prompt
from games.words.reasons import tell_reason
from games.words.turns import caption


def puzzle_felt(question: Question) -> Felt:
    view, seats = question.view_now, len(question.names)
    view = view._replace(variant=replace(view.variant, from_memory=False))  # there was nothing to remember
    moves = {Note.TRIED: question.tried.move} if question.tried else {}
    notes = where_noted(moves | ({Note.BEST: question.best.move} if question.answered else {}))
    buttons = _controls(question)
    buttons = buttons._replace(
        stock=buttons.stock._replace(note=notes.get(STOCK)),
        pile=buttons.pile._replace(note=notes.get(PILE)),
    )

    # Where the cards stay face down, the answer goes by what each seat has done.
    last_turns = {turn.seat: turn for turn in view.history if view.variant.played_face_down}

    def seat(number: int) -> DrawnSeat:
        name, grid, slots = question.names[number], view.grids[number], range(view.variant.slots)
        if number == view.seat:
            noted = tuple(notes.get(slot) for slot in slots)
            html = grid_html(view.variant, grid, in_play=True, own=True, buttons=buttons.slots, notes=noted)
        else:
            html = grid_html(view.variant, grid, in_play=True)
        badge = badge_html("" if name.you else name.plain, computer=name.plain in COMPUTER_NAMES)
        nameplate = nameplate_html(name, badge, Points.of(view.variant, grid))
        return DrawnSeat(number, name, nameplate, html, view.out == number, caption(last_turns.get(number)))

    laid = draw_felt(view, list(map(seat, range(seats))), buttons, _prompt(question))
    return laid._replace(hand_note=notes.get(HAND), log=log_html(view, question.names) if last_turns else "")


def _controls(question: Question) -> Controls:
    """A taken card is part of the puzzle, and cannot be put back."""
    view = question.view_now._replace(legal=()) if question.answered else question.view_now
    buttons = controls(view, hinted=None)
    if view.source is not Source.DISCARD:
        return buttons
    disabled = controls(view._replace(legal=()), hinted=None)
    return disabled._replace(slots=buttons.slots)


def _why(question: Question) -> str:
    """A puzzle does not show the mistake, so it compares the best swap only with one that was tried."""
    if isinstance(question.fact, SavesMore) and not question.wrong_try:
        return tell_reason(why(question.view, question.best.move), question.names)
    return question.why


def _prompt(question: Question) -> Prompt:
    if question.tried and question.solved:
        return solved_prompt(
            question.judgement, question.advice, _why(question), found_best=question.found_best
        )
    if question.answered:
        return answer_prompt(question.advice, _why(question))
    if question.tried:
        return missed_prompt(question.judgement)
    if question.refused:
        return refusing_prompt()
    asked = instruction(question.view_now, question.names, in_puzzle=True)
    return asking_prompt(asked, begun=question.awaiting_flip)
