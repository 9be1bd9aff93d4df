"""Keeps score through the site."""

import csv
import io

from django.test import Client

from tests.playing import text


class Keeper:
    def __init__(self, *names, client=None, **terms):
        self.client = client or Client()
        made = self.client.post("/score/", {"player": names or ["Ann", "Bo"]} | terms)
        assert made.status_code == 302, text(made, "#faults")
        self.url = made.url

    def open(self, page=""):
        return self.client.get(self.url + page)

    def send(self, page, **form):
        return self.client.post(self.url + page, form)

    def enter(self, hole, *scores, **more):
        return self.send(f"hole/{hole}/", **{f"score{n}": score for n, score in enumerate(scores)}, **more)

    def play(self, *holes):
        """From hole 1."""
        for number, scores in enumerate(holes, 1):
            assert self.enter(number, *scores).url == self.url
        return self

    @property
    def rows(self):
        """Of the CSV, without its headings."""
        return [",".join(row) for row in csv.reader(io.StringIO(self.open("scores.csv").text))][1:]

    @property
    def lead(self):
        return text(self.open(), "#result")
