import os
import re
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

import django
from django.core.handlers.wsgi import WSGIHandler
from django.core.signals import request_started
from django.db import DatabaseError, connection
from django.utils.module_loading import import_string

from golfsite.hosting import timeouts

# Every parameter of a Content-Type but a multipart form's boundary.
NEEDLESS_PARAMETER = re.compile(r";(?!\s*boundary=)[^;]*", re.IGNORECASE)


class Site(WSGIHandler):
    def __call__(self, environ: dict[str, Any], start_response: Any) -> Iterable[bytes]:  # type: ignore[override]
        """All text is UTF-8. Django would decode with any codec that a visitor names, even rot13."""
        environ["CONTENT_TYPE"] = NEEDLESS_PARAMETER.sub("", environ.get("CONTENT_TYPE", ""))
        return super().__call__(environ, start_response)


os.environ.setdefault("DJANGO_SETTINGS_MODULE", "golfsite.settings")
django.setup(set_prefix=False)
timeouts.REQUEST.apply_to_new_connections()
request_started.connect(import_string("golfsite.hosting.timekeeper.start"))  # it needs the models
with suppress(DatabaseError):  # it may be back by the first request
    import_string("golfsite.hosting.upgrades.refuse_newer_database")()
connection.close()  # a server may fork its workers next
application = Site()
