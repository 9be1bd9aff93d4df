"""The real server pushes by itself, with no setting but the service's address."""

from tests.hosting.servers import wait_until
from tests.hosting.visitors import Visitor
from tests.pushes import STALL, PushService, Subscription


def test_a_push_goes_although_the_service_stalls_on_another(launch, data):
    with PushService() as service:
        server = launch(data, GOLF_PUSH_SERVICES=service.origin, GOLF_WORKERS=1).ready()
        ann, bo = Visitor(server), Visitor(server)
        bo.join(ann.open_table("Ann", variant="nine"), "Bo")
        stalling, phone = Subscription(service), Subscription(service)
        stalling.answers = [STALL] * 10
        for subscription in (phone, stalling):
            assert bo.submit("/accounts/push/", **subscription.form).status == 302
        ann.deal()
        ann.look()
        while ann.felt.moves:
            ann.press()
        wait_until(lambda: phone.unread and stalling.tries)
        assert [each["title"] for each in phone.read()] == ["Your turn"]
