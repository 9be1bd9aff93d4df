import json

import pytest

from games.bots.habits import habit
from games.bots.pro.values import best_move, move_values
from games.bots.puzzles import makes_a_puzzle, shipped_puzzles, write_puzzles


@pytest.mark.slow
def test_todays_pro_finds_every_shipped_puzzle_clear_and_of_its_habit():
    assert len(shipped_puzzles()) == 4 * 122
    for puzzle in shipped_puzzles().values():
        seen, played = puzzle.position()
        assert makes_a_puzzle(seen, played)
        assert habit(seen, played, best_move(move_values(seen))) is puzzle.habit


@pytest.mark.slow
def test_a_seed_always_gives_the_same_puzzles():
    written = write_puzzles(1, seed=5)
    assert [json.loads(line)["variant"] for line in written.splitlines()] == ["four", "six", "eight", "nine"]
    assert written == write_puzzles(1, seed=5) != write_puzzles(1, seed=6)
