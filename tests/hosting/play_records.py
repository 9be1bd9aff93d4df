"""Plays matches of every shape through the real site, and saves the records that it serves.

python -m tests.hosting.play_records FOLDER
"""

import json
import sys
import tempfile
from pathlib import Path

from tests.hosting.servers import Server
from tests.hosting.visitors import Visitor

MATCHES = {
    "nine-club": {"variant": "nine"},
    "nine-pro": {"variant": "nine", "level": "pro"},
    "six-quick": {"variant": "six", "holes": 1},
    "six-three-seats": {"variant": "six", "opponents": 2, "holes": 18, "level": "casual"},
    "six-four-seats": {"variant": "six", "opponents": 3, "level": "pro"},
}


def main(folder):
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as data, Server(data) as server:
        for seed, (name, options) in enumerate(MATCHES.items()):
            record = Visitor(server, seed).start(**options).finish().record()
            (folder / f"{name}.json").write_text(json.dumps(record))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
