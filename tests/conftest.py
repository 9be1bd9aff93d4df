import fcntl
import gc
import os
import shutil
from contextlib import ExitStack

import pytest

from tests.hosting.servers import POSTGRES, Server, postgres_database
from tests.pseudo_language import in_pseudo, pseudo_catalogue  # noqa: F401
from tests.pushes import PushService
from tests.scripted import seed_deals

# Tests that roll back stay before those that flush, as pytest-django has them. Then the longest come first,
# so that the workers finish together.
FOLDER_ORDER = ["web", "tests", "stored", "hosting", "browser", "bots", "engine"]


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    places = {folder: place for place, folder in enumerate(FOLDER_ORDER)}
    items.sort(key=lambda item: places.get(item.path.parent.name, len(places)))


def pytest_collection_finish():
    """Everything loaded so far lives to the end, so the collector need not keep looking through it."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(autouse=True)
def seeded_deals(monkeypatch):
    """So that no test passes or fails by the luck of a deal."""
    seed_deals(monkeypatch)


@pytest.fixture(scope="session")
def first_start(tmp_path_factory, worker_id):
    """A data folder that has been served once, so that copies of it need not migrate and compress."""
    run = tmp_path_factory.getbasetemp()
    shared = run if worker_id == "master" else run.parent
    with (shared / "first-start.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)  # whichever worker comes first makes it for all
        if not (folder := shared / "first-start").exists():
            with Server(tmp_path_factory.mktemp("first") / "data") as server:
                pass
            server.data.rename(folder)
    return folder


@pytest.fixture
def new_folder(first_start, tmp_path):
    """Makes a data folder that holds the collected static files and nothing else."""

    def new_folder(name):
        shutil.copytree(first_start / "golf-static", tmp_path / name / "golf-static", copy_function=os.link)
        return tmp_path / name

    return new_folder


@pytest.fixture
def data(first_start, new_folder):
    folder = new_folder("data")
    for path in (*first_start.glob("golf.sqlite3*"), first_start / "secret_key"):
        shutil.copy(path, folder)
    return folder


@pytest.fixture
def launch():
    """Starts a server without waiting for it. It is killed when the test ends."""
    with ExitStack() as servers:
        yield lambda *arguments, **settings: servers.push(Server(*arguments, **settings)).launch()


@pytest.fixture
def server(launch, data):
    return launch(data).ready()


@pytest.fixture
def postgres():
    if not POSTGRES:
        pytest.skip("needs a PostgreSQL server in DATABASE_URL")
    with postgres_database() as url:
        yield url


@pytest.fixture
def push_service(settings):
    """The site sends to it, and to no other."""
    with PushService() as service:
        settings.PUSH_SERVICES, settings.CAN_PUSH = (service.origin,), True
        yield service
