"""Groups of three that play at their table and keep score on a pad by turns, checking what was answered."""

import csv
import io
import time

from tests.hosting.crowd import Crowd
from tests.hosting.visitors import Visitor

NAMES = ("Ann", "Bo", "Cy")
HOLES = 3  # on a pad


class Families(Crowd):
    def __init__(self, server, count, pause):
        super().__init__(server, count, pause, formats=[{"title": "Sundays", "variant": "four", "holes": 1}])
        self.pads = self.entries = 0
        self._families = {founder: self._found(founder) for founder in self.visitors}

    def _found(self, founder):
        group = founder.submit("/groups/", name=NAMES[0], **self.formats[0]).headers["Location"]
        others = [Visitor(self.server) for _ in NAMES[1:]]
        for other, name in zip(others, NAMES[1:], strict=True):
            other.join(group, name)
        return group, [founder, *others]

    def _play(self, founder, _format):
        group, members = self._families[founder]
        try:
            games = 0
            while not self._stop.is_set():
                (self._play_at_table, self._keep_score)[games % 2](group, members)
                games += 1
                assert len(self._rows(founder, f"{group}results.csv")) == games * len(NAMES), (
                    "a result was lost or doubled"
                )
            founder.felt = None
        except Exception as fault:
            self.faults.append(repr(fault)[:300])

    def _play_at_table(self, group, members):
        for member in members:
            member.table = self._send(member, group, f"{group}table/")
        host = members[0]
        self._until_answered(lambda: 'id="felt"' in host.request(host.table).text or host.deal())
        while mover := next((each for each in members if self._until_answered(each.look)[0].moves), None):
            self._rest(mover)
            self._press(mover)
        self.finished += 1

    def _keep_score(self, group, members):
        keeper, *followers = members
        pad = self._send(keeper, "/score/", "/score/", player=NAMES, holes=HOLES, group=group.split("/")[2])
        entered = []
        for hole in range(1, HOLES + 1):
            self._rest(keeper)
            entered.append([str(keeper.random.randrange(40)) for _ in NAMES])
            scores = {f"score{number}": score for number, score in enumerate(entered[-1])}
            self._send(keeper, group, f"{pad}hole/{hole}/", **scores)
            self.entries += 1
            rows = self._rows(keeper.random.choice(followers), f"{pad}scores.csv")
            assert [[row[str(each)] for row in rows] for each in range(1, hole + 1)] == entered, (
                "a score was lost"
            )
        self.pads += 1

    def _send(self, visitor, page, action, **form):
        """Returns where it leads. If a kill has left its outcome unknown, it is sent afresh."""
        tokens, _ = self._until_answered(lambda: visitor.tokens(page))
        reply, tries = self._until_answered(lambda: visitor.request(action, form | tokens))
        if reply.status == 409 and tries > 1:
            return self._send(visitor, page, action, **form)
        assert reply.status == 302, (action, reply.status)
        return reply.headers["Location"]

    def _rows(self, visitor, path):
        reply, _ = self._until_answered(lambda: visitor.request(path))
        return list(csv.DictReader(io.StringIO(reply.text)))

    def _rest(self, visitor):
        time.sleep(self.pause * visitor.random.uniform(0.5, 1.5))
