"""From the offer to the notification. Only the browser's own link to its push service is stood in for."""

import json
import shutil

import pytest
from playwright.sync_api import expect

from golfsite.accounts.models import Device, Reminder
from golfsite.models import Job
from tests.browser.pages import assert_accessible, press, visit_as
from tests.friends import dealt
from tests.pushes import Subscription
from tests.timed_work import do_due_work

DAY = 24 * 60 * 60
IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) Version/18.0 Mobile/15E148 Safari/604.1"
SUBSCRIBING = """({ endpoint, ...keys }) => {
    window.asked = [];
    const request = Notification.requestPermission;
    Notification.requestPermission = () => asked.push("permission") && request.call(Notification);
    PushManager.prototype.getSubscription = async () => null;
    PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
        asked.push(applicationServerKey);
        return { toJSON: () => ({ endpoint, keys }) };
    };
}"""
SHOWN = """async () => (await (await navigator.serviceWorker.ready).getNotifications())
    .map(({ title, body, data }) => [title, body, data.url])"""
WATCH_FOR_SHOWING = """() => {
    const show = ServiceWorkerRegistration.prototype.showNotification.bind(registration);
    self.showing = new Promise((resolve, reject) => {
        registration.showNotification = (...what) => show(...what).then(resolve, reject);
        setTimeout(reject, 30000, new Error("The push showed nothing."));
    });
    showing.catch(() => {});
}"""
TAP = """async () => {
    const opened = new Promise((resolve) => (clients.openWindow = resolve));
    const [notification] = await registration.getNotifications();
    ExtendableEvent.prototype.waitUntil = () => {}; // which only the browser's own events may call
    dispatchEvent(new NotificationEvent("notificationclick", { notification }));
    return opened;
}"""


@pytest.fixture(scope="module")
def browser(launch_browser):
    """The whole of Chromium, since its headless shell refuses notifications."""
    whole = shutil.which("chromium") or shutil.which("chromium-browser")
    with launch_browser(executable_path=whole, channel=None if whole else "chromium") as browser:
        yield browser


def anns_table(visit, service, **options):
    """She is to move. Her browser's subscription would be at the stand-in service."""
    ann, bo = dealt("Ann", "Bo", variant="nine", clock=DAY)
    page, phone = visit_as(visit, ann.seat.golfer, service_workers="allow", **options), Subscription(service)
    page.add_init_script(f"({SUBSCRIBING})({json.dumps(phone.form)})")
    page.goto(ann.url)
    return ann, bo, page, phone


def take_turn(page):
    press(page, "draw")
    press(page, "swap 0")


def deliver(page, origin, data):
    """To a worker that is ready for it. Returns once it is shown, so that no listing comes half way."""
    page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    (worker,) = page.context.service_workers
    worker.evaluate(WATCH_FOR_SHOWING)
    devtools = page.context.new_cdp_session(page)
    found = []
    devtools.on("ServiceWorker.workerRegistrationUpdated", lambda event: found.extend(event["registrations"]))
    devtools.send("ServiceWorker.enable")
    while not found:
        page.wait_for_timeout(10)
    to = {"origin": origin, "registrationId": found[0]["registrationId"]}
    devtools.send("ServiceWorker.deliverPushMessage", to | {"data": data})
    worker.evaluate("self.showing")


def wait_to_show(page, notifications):
    for _ in range(600):
        if sorted(page.evaluate(SHOWN)) == notifications:
            return
        page.wait_for_timeout(50)
    assert page.evaluate(SHOWN) == notifications


def test_the_offer_comes_after_a_move_and_a_push_reaches_the_worker(visit, push_service, live_server):
    ann, bo, page, phone = anns_table(
        visit, push_service, permissions=["notifications"], timezone_id="Asia/Tokyo"
    )
    yes = page.get_by_role("button", name="Yes, notify me")
    press(page, "draw")
    expect(yes).to_be_hidden()
    press(page, "swap 0")
    expect(yes).to_be_visible()
    assert page.evaluate("asked") == []
    assert_accessible(page)
    yes.click()
    expect(page.get_by_text("Notifications are on")).to_be_visible()
    key = page.evaluate("asked")[1]
    assert Device.objects.filter(time_zone="Asia/Tokyo").update(time_zone="") == 1  # it may be night there

    page.goto("/privacy/")
    bo.play("draw", "swap 0")
    for waiting in (Job.objects.all(), Reminder.objects.filter(occasion="turn")):
        waiting.update(due_at=ann.seat.waited_for_since)
    do_due_work()
    (message,) = phone.read()
    assert message["key"] == key
    sent = {name: message[name] for name in ("title", "body", "url", "tag", "turns")}
    deliver(page, live_server.url, json.dumps(sent | {"body": "An older one."}))
    wait_to_show(page, [["Your turn", "An older one.", ann.url]])
    deliver(page, live_server.url, json.dumps(sent))
    wait_to_show(page, [turn := ["Your turn", "Nine Card Golf with Bo, on hole 1 of 9.", ann.url]])
    (worker,) = page.context.service_workers
    assert worker.evaluate(TAP) == ann.url
    wait_to_show(page, [])

    deliver(page, live_server.url, json.dumps(sent))
    deliver(page, live_server.url, "not JSON")
    wait_to_show(page, [["Golf", "", "/"], turn])
    page.goto(ann.url)
    wait_to_show(page, [["Golf", "", "/"]])

    page.goto("/accounts/push/")
    page.get_by_role("button", name="Turn off").click()
    expect(page.get_by_role("button", name="Turn on for this device")).to_be_visible()
    assert not Device.objects.exists()


def test_not_now_holds_and_the_next_player_can_be_sent_a_line(visit, push_service, live_server):
    ann, bo, page, _ = anns_table(visit, push_service)
    take_turn(page)
    page.get_by_role("button", name="Not now").click()
    bo.play("draw", "swap 0")
    page.reload()
    take_turn(page)
    assert page.locator(".push-offer").get_attribute("hidden") is not None

    line, link, tell = "Bo, it is your turn at Golf.", live_server.url + ann.link, page.locator("#tell")
    expect(tell).to_have_css("pointer-events", "auto")
    page.evaluate("() => { navigator.share = async (shared) => (window.shared = shared); }")
    tell.click()
    assert page.evaluate("shared") == {"text": line, "url": link}
    page.evaluate("navigator.share = undefined")
    tell.click()
    expect(page.get_by_role("dialog").get_by_role("textbox")).to_have_value(f"{line}\n{link}")


def test_an_iphone_is_first_shown_how_to_install_the_site(visit, push_service):
    _, _, page, _ = anns_table(visit, push_service, user_agent=IPHONE)
    take_turn(page)
    page.get_by_role("button", name="Yes, notify me").click()
    expect(page.get_by_text("Add to Home Screen")).to_be_visible()
    assert_accessible(page)
    expect(page.get_by_role("link", name="Back to where you were")).to_be_visible()
    page.add_init_script("navigator.standalone = true")
    page.reload()
    expect(page.get_by_role("button", name="Turn on for this device")).to_be_visible()
    expect(page.get_by_text("Add to Home Screen")).to_be_hidden()
