"""Plays matches of every shape through the real site, and saves the records that it serves.

python -m tests.hosting.play_records FOLDER
"""

import json
import sys
import tempfile
from pathlib import Path

from games.engine.house_rules import write_house_rules
from tests.hosting.servers import Server
from tests.hosting.tables import sit_together
from tests.hosting.visitors import Visitor, play_together
from tests.positions import HOUSE_TABLES, random_tables

MATCHES = {
    "nine-club": {"variant": "nine"},
    "nine-pro": {"variant": "nine", "level": "pro"},
    "six-quick": {"variant": "six", "holes": 1},
    "six-three-seats": {"variant": "six", "opponents": 2, "holes": 18, "level": "casual"},
    "six-four-seats": {"variant": "six", "opponents": 3, "level": "pro"},
}
for number, (variant, seats) in enumerate([*HOUSE_TABLES, *random_tables(16, seed=2)]):
    MATCHES[f"rules-{number}"] = {
        "variant": variant.key,
        "rules": write_house_rules(variant),
        "opponents": seats - 1,
        "holes": 4 if variant.target else 2,
        "level": ("pro", "club", "casual", "pro")[number % 4],
    }


def main(folder):
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as data, Server(data) as server:
        for seed, (name, options) in enumerate(MATCHES.items()):
            record = Visitor(server, seed).start(**options).finish().record()
            (folder / f"{name}.json").write_text(json.dumps(record))
        record = play_together(sit_together([server], 3, holes=2)[::-1])  # the last seat flips first
        (folder / "friends.json").write_text(json.dumps(record))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
