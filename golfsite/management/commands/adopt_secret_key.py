from typing import Any

from django.core.management import BaseCommand

from golfsite.models import SigningKey, key_fingerprint


class Command(BaseCommand):
    help = "Lets the database be served with a new secret key. Players sign in again; guests cannot return."

    def handle(self, **options: Any) -> None:
        SigningKey.objects.update(fingerprint=key_fingerprint())
        self.stdout.write("The database now takes this secret key. Restart every server with it.")
