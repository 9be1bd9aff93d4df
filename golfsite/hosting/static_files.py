"""Collects the static files into the data folder, hashed and compressed."""

import hashlib
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from django.conf import settings
from django.contrib.staticfiles.finders import get_finders
from django.core.exceptions import ImproperlyConfigured
from django.core.management import call_command
from whitenoise.storage import CompressedManifestStaticFilesStorage

STAMP = "made-by-golf"  # it holds a fingerprint of the sources, once they are all collected
# django-htmx ships every build of htmx. Compressing the unused ones would slow the first start.
UNUSED = ["htmax-*", "htmx-4*", "htmx-2.js", "ext", "select2"]


class HashedStorage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    def compress_files(self, paths: Iterable[str]) -> Any:
        """Only staff load the admin's files, and they would take most of the first start."""
        return super().compress_files([path for path in paths if not path.startswith("admin/")])


def collect() -> None:
    """Compressing takes seconds, so it is skipped while the sources are unchanged."""
    root, sources = Path(settings.STATIC_ROOT), _fingerprint()
    stamp = root / STAMP
    if stamp.exists():
        if stamp.read_text() == sources:
            return
    elif root.exists() and any(root.iterdir()):  # collecting would overwrite and delete files there
        raise ImproperlyConfigured(
            f"GOLF_DATA_DIR: the site did not make {root}: move it, or use another folder"
        )
    root.mkdir(exist_ok=True)
    stamp.write_text("")
    call_command("collectstatic", interactive=False, verbosity=0, ignore_patterns=UNUSED)
    stamp.write_text(sources)


def _fingerprint() -> str:
    found = (storage.path(name) for finder in get_finders() for name, storage in finder.list(UNUSED))
    digest = hashlib.sha256()
    for path in sorted(found):
        digest.update(path.encode() + Path(path).read_bytes())
    return digest.hexdigest()
