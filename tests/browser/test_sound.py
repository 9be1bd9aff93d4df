from playwright.sync_api import expect

from tests.browser.pages import press, sit_down

LISTEN = """window.heard = 0; window.buzzed = [];
    navigator.vibrate = (pattern) => buzzed.push(pattern);
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function (...times) { heard++; start.apply(this, times); };"""
# Each import of another address has a context of its own, which here writes to memory.
RECORD = """async (name) => {
    let context;
    window.AudioContext = function () {
        context = new OfflineAudioContext(1, 88200, 44100);
        return Object.assign(context, { resume() {} });
    };
    (await import(`${document.getElementById("sound").dataset.sounds}?${name}`)).play(name);
    const levels = (await context.startRendering()).getChannelData(0).map(Math.abs);
    return [levels.reduce((a, b) => Math.max(a, b)), levels.findLastIndex((level) => level > 0.001) / 44100];
}"""


def test_sound_is_one_press_away_and_loads_only_then(visit):
    page, fetched = visit(), []
    page.add_init_script(LISTEN)
    page.on("request", lambda request: "sounds" in request.url and fetched.append(request.url))
    sit_down(page, "nine")
    press(page, "draw")
    assert (fetched, page.evaluate("[heard, buzzed]")) == ([], [0, []])

    page.get_by_role("button", name="Sound").click()
    page.wait_for_function("() => heard")
    page.reload()
    expect(page.get_by_role("button", name="Sound")).to_have_attribute("aria-pressed", "true")
    press(page, "swap 0")
    page.wait_for_function("() => heard && buzzed.length")

    page.get_by_role("button", name="Sound").click()
    so_far = page.evaluate("[heard, buzzed]")
    press(page, "draw")
    assert page.evaluate("[heard, buzzed]") == so_far


def test_each_sound_is_short_and_audible_and_does_not_clip(visit):
    sit_down(page := visit())
    for name in ("deal", "slide", "flip", "place", "knock", "cancel", "out", "birdie", "won", "turn"):
        peak, seconds = page.evaluate(RECORD, name)
        assert 0.03 < peak < 1, name
        assert 0.02 < seconds < 1, name
