from contextlib import ExitStack
from pathlib import Path

import pytest
from django.db import connection

from golfsite.hosting.environment import SQLITE_FILE
from tests.other_browsers.browsers import firefox, webkit
from tests.other_browsers.pages import noted

WINDOW = (500, 800)  # Firefox goes no narrower


def add_watcher(scripts):
    """Has the collected site.js, the first script of every page, import watch.js."""
    (scripts / "watch.js").write_bytes(Path(__file__).with_name("watch.js").read_bytes())
    (site,) = scripts.glob("site.*.js")
    source = site.read_bytes()
    # Its compressed copies would be served instead, and all are hard links that other tests share.
    for path in list(scripts.glob(f"{site.name}*")):
        path.unlink()
    site.write_bytes(b'import "./watch.js";' + source)


@pytest.fixture
def server(transactional_db, new_folder, launch):
    """The real server, since Django's has no streams, on the database that the test reads."""
    data = new_folder("data")
    (data / SQLITE_FILE).symlink_to(connection.settings_dict["NAME"])
    add_watcher(data / "golf-static" / "js")
    return launch(data).ready()


@pytest.fixture(params=[firefox, webkit])
def arrive(request, server):
    """Opens a page in a browser of its own. Any script error there fails the test."""
    pages = []

    def arrive(path="/"):
        pages.append(page := browsers.enter_context(request.param()))
        page.set_script_timeout(60)
        page.set_window_size(*WINDOW)
        page.get(f"http://127.0.0.1:{server.port}{path}")
        return page

    with ExitStack() as browsers:
        yield arrive
        assert all(noted(page, "loads") for page in pages), "nothing was watching for errors"
        assert [fault for page in pages for fault in noted(page, "faults")] == []
