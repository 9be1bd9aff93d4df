"""Checks that the table fits the screen, with nothing cut off or covered."""

import json
from urllib.parse import quote

from tests.browser.conftest import PHONE

# A phone, a narrow one, one on its side, a desktop at 200%, and a desktop.
SIZES = [(375, 667), (320, 568), (667, 331), (640, 400), (1280, 800)]
# Small phones under their browser's own bars, where the largest tables may scroll.
CRAMPED = [(568, 320), (640, 280), (375, 553), (320, 568)]
LABELS = ".nameplate bdi, .tag, .figures > *, .pile > :last-child"
PARTS = ".grid, .nameplate, .caption, #stock, #pile, #hand, .scores-so-far, .prompt, .actions .button"
CARDS = ".grid, #stock, #pile, #hand"

BOXES = """(selector) => [...document.querySelectorAll(selector)]
    .filter((part) => part.checkVisibility() && part.offsetHeight)
    .map((part) => { const { left, top, right, bottom } = part.getBoundingClientRect();
                     return { name: part.id || part.classList[0], left, top, right, bottom }; })"""
COVERED = """() => [...document.querySelectorAll("#felt button, .actions a")]
    .filter((part) => part.checkVisibility())
    .filter((part) => { part.getAnimations().forEach((each) => each.cancel()); // one lets taps through
                        const { left, top, width, height } = part.getBoundingClientRect();
                        const hit = (at) => document.elementFromPoint(left + width * at, top + height / 2);
                        return width && ![0.1, 0.5, 0.9].every((at) => part.contains(hit(at))); })
    .map((part) => part.id || part.textContent)"""
SPILLING = """() => [...document.querySelectorAll(".opponents .seat")]
    .filter((part) => { const seat = part.getBoundingClientRect();
                        const grid = part.querySelector(".grid");
                        const { left, top, right, bottom } = grid.getBoundingClientRect();
                        return !(seat.left <= left && left < right && right <= seat.right
                                 && seat.top <= top && top < bottom && bottom <= seat.bottom + 1); })
    .map((part) => `the cards of seat ${part.dataset.seat}`)"""
CUT = """() => [...document.querySelectorAll(".prompt, .actions .button, .nameplate bdi")]
    .filter((part) => part.matches("bdi") ? part.clientWidth < Math.min(part.scrollWidth, 20)
                      : part.scrollWidth > part.clientWidth || part.scrollHeight > part.clientHeight)
    .map((part) => part.textContent)"""
EXTENT = """() => { const page = document.documentElement, prompt = document.querySelector(".prompt");
    return [page.scrollWidth, page.scrollHeight, felt.matches(".ended"),
            prompt.scrollHeight > prompt.clientHeight];
}"""
# All that `misfits` needs in one call, and as text, since each call and each value costs more than measuring.
SURVEY = f"""() => {{ const boxes = {BOXES}, extent = ({EXTENT})(), ended = extent[2];
    return JSON.stringify([extent, boxes(ended ? ".actions .button" : "{PARTS}"), boxes(".said"),
                           boxes("{CARDS}"), boxes(".player .place"), ended ? [] : ({COVERED})()]);
}}"""
CRAMPED_SURVEY = f"""() => {{ const boxes = {BOXES};
    return JSON.stringify([({EXTENT})()[0], boxes("{PARTS.replace(".nameplate", LABELS)}"), boxes(".said"),
                           boxes("{CARDS}"), ({SPILLING})(), ({CUT})()]);
}}"""


def widths(page, selector):
    return [box["right"] - box["left"] for box in page.evaluate(BOXES, selector)]


def overlap(one, other):
    across = min(one["right"], other["right"]) - max(one["left"], other["left"])
    down = min(one["bottom"], other["bottom"]) - max(one["top"], other["top"])
    return across > 1 and down > 1


def overlapping(boxes):
    return [(a["name"], b["name"]) for i, a in enumerate(boxes) for b in boxes[:i] if overlap(a, b)]


def under_a_line(page):
    """The cards that a computer player's line lies over."""
    return lying_over(page.evaluate(BOXES, ".said"), page.evaluate(BOXES, CARDS))


def lying_over(lines, cards):
    return [f"{card['name']} under a line" for card in cards for line in lines if overlap(line, card)]


def each_cramped_screen(page):
    """In ordinary print and then in large."""
    for large in (False, True):
        if large:
            page.goto(f"/print/large/?next={quote(page.evaluate('location.pathname + location.search'))}")
            page.locator("html.large-print").wait_for()
        for width, height in CRAMPED:
            page.set_viewport_size({"width": width, "height": height})
            yield f"{width} by {height}{', in large print' * large}"
    page.context.clear_cookies(name="large_print")


def collisions(page):
    """What is wrong even at a table that may scroll."""
    across, boxes, lines, cards, spilt, cut = json.loads(page.evaluate(CRAMPED_SURVEY))
    sideways = across > page.viewport_size["width"]
    return overlapping(boxes) + lying_over(lines, cards) + spilt + cut + ["sideways"] * sideways


def assert_fits(page, sizes=SIZES):
    """Also in large print, and with the browser's own text at 150%."""
    for width, height in sizes:
        page.set_viewport_size({"width": width, "height": height})
        for text in ("125%", "150%", ""):
            page.evaluate("(size) => (document.documentElement.style.fontSize = size)", text)
            found = misfits(page)
            assert not found, f"{found} at {width} by {height}, with text at {text or '100%'}"
    page.set_viewport_size(PHONE)


def misfits(page):
    """The end of a match may run on below the screen, but its actions may not."""
    width, height = page.viewport_size["width"], page.viewport_size["height"]
    extent, boxes, lines, cards, places, covered = json.loads(page.evaluate(SURVEY))
    across, down, ended, prompt_overflows = extent
    found = overlapping(boxes) + lying_over(lines, cards)
    found += [box["name"] for box in boxes if box["bottom"] > height or box["right"] > width]
    found += ["sideways"] * (across > width) + ["the prompt"] * prompt_overflows
    if not ended:
        found += covered + [f"{down} high"] * (down > height)
        found += ["small cards"] * any(place["right"] - place["left"] < 44 for place in places)
    return found


def spilling(page):
    """The opponents whose cards run outside their own part of the table."""
    return page.evaluate(SPILLING)


CUT_WORDS = """() => {
    const found = document.documentElement.scrollWidth > innerWidth ? ["sideways"] : [];
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), range = new Range();
    for (let text; (text = texts.nextNode()); ) {
        const part = text.parentElement;
        if (!part.checkVisibility({ visibilityProperty: true, opacityProperty: true })
            || part.closest(".spoken, .skip, svg, textarea, option, code, [translate=no]")
            || part.closest("bdi, .scorecard tbody th, .differing")) continue; // these may end in "…"
        let box = part;
        while (getComputedStyle(box).display.match(/^(inline|contents)$/)) box = box.parentElement;
        const { left, right, width } = box.getBoundingClientRect();
        for (const word of text.data.matchAll(/\\p{Script=Latin}{2,}|\\p{Script=Han}/gu)) {
            range.setStart(text, word.index);
            range.setEnd(text, word.index + word[0].length);
            const lines = [...range.getClientRects()].filter((line) => line.width);
            const isBroken = lines.length > 1 && getComputedStyle(part).hyphens !== "auto";
            const spills = lines.some((line) => line.left < left - 2 || line.right > right + 2);
            if (width > 1 && (isBroken || spills)) found.push(`${word} in ${box.tagName}.${box.className}`);
        }
    }
    return found;
}"""


def cut_words(page):
    """Those that break in the middle or run out of their box, leaving aside people's names."""
    return page.evaluate(CUT_WORDS)
