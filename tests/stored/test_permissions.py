"""What staff were allowed under an earlier release, they still are."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.hosting.servers import golf
from tests.stored.sites import NAME, install

GRANT = """
INSERT INTO accounts_user_user_permissions (user_id, permission_id)
SELECT accounts_user.id, auth_permission.id FROM accounts_user, auth_permission
WHERE codename = 'view_storedmatch'
"""
ASK = f"print(User.objects.get(username={NAME!r}).get_all_permissions())"


@pytest.mark.sqlite_only
def test_staff_who_could_look_matches_up_still_can(tmp_path):
    install(Path(__file__).with_name("1.1"), tmp_path)
    with closing(sqlite3.connect(tmp_path / "golf.sqlite3")) as database:
        database.executescript(GRANT)
    golf(tmp_path, "manage", "migrate").check_returncode()
    assert golf(tmp_path, "manage", "shell", "-v", "0", "-c", ASK).stdout == "{'play.view_match'}\n"
