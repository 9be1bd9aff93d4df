"""Does in a test what the server's own threads would."""

import re
from urllib.parse import urlsplit

from django.core import mail

from golfsite.hosting import jobs
from golfsite.models import Job


def do_due_work():
    while jobs.run_next(Job.objects.all(), "the test"):
        pass


def set_up_mail(settings, address="http://testserver"):
    settings.CAN_SEND_EMAIL, settings.PUBLIC_URL = True, urlsplit(address)


def deliver():
    """The mail that is due, and has not been read yet."""
    mail.outbox.clear()
    do_due_work()
    return list(mail.outbox)


def links(message):
    return re.findall(r"http://[^/]+(\S+)", message.body)
