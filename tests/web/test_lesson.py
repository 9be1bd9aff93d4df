import pytest

from games.lobby.lesson import STEPS, table_at
from games.play.models import Golfer, Match
from games.table.drawing.cards import sums
from games.words.lesson import step_prompt
from tests.friends import HTMX
from tests.playing import enabled, html, seat_of, text

pytestmark = [pytest.mark.django_db, pytest.mark.sqlite_only]


def test_the_lesson_is_played_through_with_one_move_marked_at_a_time_and_nothing_is_kept(client):
    page, pressed = client.get("/learn/"), []
    while enabled(page):
        (move,) = enabled(page)
        assert {button.attributes["value"] for button in html(page).css("[data-hinted]")} == {move}
        pressed.append(move.split()[0])
        page = client.post(html(page).css_first("#felt").attributes["action"], {"move": move}, follow=True)
    assert set(pressed) == {"flip", "draw", "take", "swap", "discard"}
    assert text(page, "#prompt").startswith("You win, 2 to 24!")
    assert "Four, Eight and Nine Card Golf" in text(page, "#prompt")
    assert [column.text() for column in html(page).css(".player .sum")] == ["1", "0", "1"]
    assert html(page).css(".player.out")
    assert (Golfer.objects.count(), Match.objects.count()) == (0, 0)

    again = html(page).css_first("#again")
    fields = {field.attributes["name"]: field.attributes["value"] for field in again.css("input")}
    match = seat_of(client.post(again.attributes["action"], fields).url).match
    assert (text(page, "#play-again"), match.level, match.length) == ("Play a quick round", "casual", 1)


@pytest.mark.parametrize(
    ("words", "where", "rank"),
    [
        ("A queen costs", 0, "Q"),
        ("An eight costs", 1, "8"),
        ("A king costs", "hand", "K"),
        ("This one matches", "pile", "8"),
        ("This six", "hand", "6"),
        ("An ace costs", 3, "A"),
        ("A two is", "hand", "2"),
    ],
)
def test_each_card_that_the_lesson_names_is_there(words, where, rank):
    (step,) = (number for number, step in enumerate(STEPS) if words in step_prompt(step.topic).text)
    view = table_at(step).view(0)
    cards = {"hand": view.held, "pile": view.discards[-1], **dict(enumerate(view.grid))}
    assert cards[where].rank == rank


def test_the_learner_is_well_ahead_when_told_so():
    (step,) = (number for number, step in enumerate(STEPS) if "well ahead" in step_prompt(step.topic).text)
    view = table_at(step).view(0)
    own, minas = (sums(view.variant, grid).total for grid in view.grids)
    assert (len(view.grid.face_down), own, minas) == (1, -1, 23)


def test_any_other_press_is_refused_and_the_step_is_said_again(client):
    for move in ("flip 3", "draw", "nonsense", ""):
        page = client.post("/learn/0/", {"move": move}, headers=HTMX)
        assert (page.status_code, enabled(page)) == (400, {"flip 0"})
        assert text(page, "#prompt").startswith("Not that one. Turn up")
    assert client.post(f"/learn/{len(STEPS)}/", {"move": "draw"}).status_code == 400
    assert client.get(f"/learn/{len(STEPS) + 1}/").status_code == 404
