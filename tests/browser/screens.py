"""Every screen of the site, in each of its states. A group yields each one as it brings it about."""

import re
from typing import NamedTuple

from django.core import signing
from django.test import Client

from games.contests.events import organising
from games.contests.events.models import Event
from games.engine.hole import deal
from games.engine.house_rules import NAMED_SETS, write_house_rules
from games.groups.models import Game
from games.lobby.lesson import STEPS
from games.play.models import today
from golfsite.accounts.mail import LinkFor, reset_path
from golfsite.accounts.models import User
from golfsite.models import Club, Job
from tests import events
from tests.accounts import sign_up, signed_up
from tests.friends import Friend, dealt, link_on, play_out_hole, skip_to_hole_end, waiting_room
from tests.groups import Person, founded, game
from tests.pads import Keeper
from tests.playing import SIX, club_move, hasty_move, play_holes, seat_of, send, set_table, start
from tests.positions import after, stacked_deck
from tests.rounds import crowd, finish
from tests.scripted import one_move_from_the_end

FAMILY = ("Ann", "Bartholomew Jones", "Zoë", "Grandad", "مريم", "Li")


class Screen(NamedTuple):
    name: str
    client: Client
    path: str
    opening: str = ""  # the link or button that opens a sheet over it


def table(name, client, seat, opening=""):
    return Screen(name, client, seat.get_absolute_url(), opening)


def play_on(client, seat, presses):
    for _ in range(presses):
        seat.refresh_from_db()
        if not seat.match.table().hole.over:
            send(client, seat, club_move(seat.match.table()))


def arriving():
    guest = Client()
    crazy = write_house_rules(NAMED_SETS["crazy"])
    pages = {
        "home": "/",
        "start": "/six/",
        "start-house-rules": f"/nine/?rules={crazy}",
        "start-refused": "/six/?holes=99",
        "rules": "/eight/rules/",
        "no-stats": "/stats/",
        "no-matches": "/matches/",
        "no-handicap": "/handicap/",
        "empty-board": "/leaderboard/",
        "wrong-code": "/join/?code=nonsense",
        "not-found": "/nowhere/",
        "match-not-found": "/match/abcdefghijkmnp/",
        "no-signal": "/no-signal/",
        "notifications": "/accounts/push/",
        "puzzle": "/practice/",
    }
    yield from (Screen(name, guest, path) for name, path in pages.items())
    puzzle = re.search(r'id="felt" method="post" action="(.*?)"', guest.get("/practice/").text)[1]
    yield Screen("puzzle-answered", guest, f"{puzzle}?try=answer")
    yield Screen("puzzle-moves", guest, f"{puzzle}?try=answer", "All moves")
    yield from (Screen(f"lesson-{step}", guest, f"/learn/{step}/") for step in (0, 4, 7, len(STEPS)))


def playing_alone():
    guest = Client()
    seat = start(guest)
    yield table("six-dealt", guest, seat)
    deck = stacked_deck(seat.match.rules, "K 7 2 / A 7 K", "Q 4 8 / J 9 5", discard="Q", stock="J")
    opened = after(deal(seat.match.rules, 2, 1, deck), "flip 0", "flip 1", "flip 0", "flip 1")
    yield table("six-turn", guest, set_table(seat, opened))
    send(guest, seat, "draw")
    guest.post(f"{seat.get_absolute_url()}hint/", {"revision": seat.match.revision})
    yield table("six-hint", guest, seat)
    send(guest, seat, "discard")
    yield table("six-turning-up", guest, seat)
    for sheet in ("Discards", "Rules", "New Match", "Settings"):
        yield table(f"sheet-{sheet.lower().replace(' ', '-')}", guest, seat, sheet)
    ending = one_move_from_the_end(opened, last=0)
    yield table("six-last-round", guest, set_table(seat, ending))
    yield table("six-birdie", guest, set_table(seat, after(ending, "discard")))
    yield Screen("give-up", guest, f"{seat.get_absolute_url()}give-up/")
    guest.post(f"{seat.get_absolute_url()}give-up/")
    yield table("given-up", guest, seat)


def larger_tables():
    guest = Client()
    book = write_house_rules(NAMED_SETS["book"])
    tables = {
        "nine": ("nine", {}),
        "eight": ("eight", {}),
        "six-four-seats": ("six", {"opponents": 3, "rules": book}),
        "six-six-seats": ("six", {"opponents": 5, "rules": "{}"}),
        "nine-six-seats": ("nine", {"opponents": 5}),
    }
    for name, (variant, options) in tables.items():
        seat = start(guest, variant, **options)
        play_on(guest, seat, 7)
        yield table(name, guest, seat)
        yield table(f"{name}-hole-over", guest, play_holes(seat, 2, hasty_move))
    yield table("sheet-opponent", guest, seat, "Enlarge Otis’s cards")
    seat = play_holes(start(guest, "eight", opponents=5, holes=18, level="casual"), 14, hasty_move)
    yield table("eighteen-holes", guest, seat)
    yield Screen("scores-and-moves", guest, f"{seat.get_absolute_url()}log/")
    yield table("ending-six-seats", guest, play_holes(seat, pick=hasty_move))
    yield Screen("scorecard-six-seats", guest, f"{seat.get_absolute_url()}scorecard/")


def four_card():
    guest = Client()
    yield Screen("four-rules", guest, "/four/rules/")
    seat = start(guest, "four", holes=2)
    yield table("four-dealt", guest, seat)
    deck = stacked_deck(seat.match.rules, "Q 6 / 7 3", "J 2 / 4 K", discard="A", stock="2")
    turn = after(deal(seat.match.rules, 2, 1, deck), "take", "swap 0", "draw", "swap 0")
    yield table("four-turn", guest, set_table(seat, turn))
    yield table("four-last-turn", guest, set_table(seat, after(turn, "draw", "discard", "knock")))
    yield table("four-hole-over", guest, play_holes(seat, 1))
    yield Screen("four-review", guest, f"{play_holes(seat, pick=hasty_move).get_absolute_url()}review/")
    yield table("four-from-memory", guest, start(guest, "four", opponents=5, rules='{"from_memory": true}'))
    (ann,) = waiting_room("Ann", here=FAMILY[1:3], variant="four")
    ann.play("start", "ready", "knock")
    yield Screen("four-hand-over", ann.client, ann.url)
    yield Screen("four-watching", Client(), ann.link)


def looking_back():
    crowd([38, 52, 52, 71], SIX)
    ada = signed_up()
    for total in (310, 300):
        seat = finish(start(ada, "nine"), total + 300)
    yield table("ending-lost", ada, seat)
    lost = play_holes(start(ada), pick=hasty_move)
    for total in (40, 20):
        seat = finish(start(ada), total)
    yield table("ending-won", ada, seat)
    yield Screen("result-to-share", ada, f"{seat.get_absolute_url()}tell/")
    start(ada, "eight")
    pages = {
        "home-returning": "/",
        "scorecard": f"{lost.get_absolute_url()}scorecard/",
        "review": f"{lost.get_absolute_url()}review/",
        "review-chances": f"{lost.get_absolute_url()}review/?chart=chance",
        "review-hole-end": f"{lost.get_absolute_url()}hole/2/",
        "matches": "/matches/",
        "stats": "/stats/?variant=six",
        "handicap": "/handicap/?variant=six",
        "board": "/leaderboard/?variant=six",
        "board-nine": "/leaderboard/?variant=nine",
        "board-form": "/leaderboard/?variant=six&measure=form",
        "board-handicap": "/leaderboard/?variant=six&measure=handicap",
    }
    yield from (Screen(name, ada, path) for name, path in pages.items())


def accounts():
    guest, ada = Client(), signed_up(email="ada@example.org")
    yield Screen("home-unconfirmed", ada, "/")
    yield Screen("account-unconfirmed", ada, "/accounts/")
    user = User.objects.get(username="Ada")
    key = signing.dumps([user.pk, user.email], salt=LinkFor.EMAIL)
    yield Screen("account-confirm-elsewhere", guest, f"/accounts/email/confirm/{key}/")
    ada.post(f"/accounts/email/confirm/{key}/", follow=True)
    for page in ("signup", "login", "password/reset", "password/reset/done", "inactive"):
        yield Screen(f"account-{page.replace('/', '-')}", guest, f"/accounts/{page}/")
    yield Screen("account-new-password", guest, reset_path(user))
    yield Screen("account", ada, "/accounts/")
    for page in ("name", "email", "password/change", "reminders", "logout", "delete"):
        yield Screen(f"account-{page.replace('/', '-')}", ada, f"/accounts/{page}/")


def with_friends():
    stranger = Client()
    yield Screen("friends-open", stranger, "/friends/")
    ann, bart, _ = three = waiting_room(*FAMILY[:3], holes=2)
    ann.play("add pro")
    yield Screen("friends-invitation", stranger, ann.link)
    yield Screen("friends-host", ann.client, ann.url)
    yield Screen("friends-guest", bart.client, bart.url)
    yield Screen("friends-options", ann.client, f"{ann.url}options/")
    ann.play("start")
    skip_to_hole_end(three)
    yield Screen("friends-hole-over", bart.client, bart.url)
    yield Screen("friends-players", ann.client, ann.url, "Players")
    play_holes(ann.seat, pick=hasty_move)
    yield Screen("friends-ending", ann.client, ann.url)
    yield Screen("friends-watching-the-end", stranger, ann.link)
    yield Screen("friends-scorecard", ann.client, f"{ann.url}scorecard/")
    for name, people in {"two": FAMILY[:2], "six": FAMILY}.items():
        for variant in ("six", "nine"):
            first, second, *_ = dealt(*map(Friend, people), variant=variant, clock=86400)
            yield Screen(f"friends-{name}-at-{variant}-card", first.client, first.url)
    yield Screen("friends-waiting", second.client, second.url)
    yield Screen("friends-watching", stranger, first.link)
    yield Screen("home-your-turn", first.client, "/")
    yield Screen("home-their-turn", second.client, "/")
    leaver, *stayers = dealt(*FAMILY[:3], variant="nine", holes=1)
    leaver.leave()
    play_out_hole(stayers)
    yield Screen("friends-ending-without-one", stayers[0].client, stayers[0].url)


def in_a_group():
    stranger = Client()
    yield Screen("group-start", stranger, "/groups/")
    (ann,) = founded("Ann", title="The Sunday table", every="day", time_zone="Europe/Madrid")
    yield Screen("group-new", ann.client, ann.group)
    bart, zoe = (Person(name).enter(ann.group) for name in FAMILY[1:3])
    yield Screen("group-invitation", stranger, ann.group)
    for each, total in ((ann, 12), (bart, 9)):
        each.score(total)
    organising.close(Event.objects.get())
    game(ann, bart, zoe)
    ann.send("settings/", rules='{"out_penalty": "ten"}')
    game(zoe, ann)
    yield table("group-round-ending", bart.client, bart.score(4))
    yield Screen("group-round", bart.client, Event.objects.latest("pk").get_absolute_url())
    yield Screen("group-room", zoe.client, zoe.sit().url)
    yield Screen("group", ann.client, ann.group)
    yield Screen("home-in-a-group", ann.client, "/")
    yield Screen("group-game", ann.client, f"{ann.group}games/{Game.objects.latest('pk').pk}/")
    yield Screen("group-members", ann.client, f"{ann.group}members/")
    yield Screen("group-member", ann.client, f"{ann.group}members/{bart.member.pk}/")
    safari = zoe.ask()
    yield Screen("claim-waiting", safari.client, f"{ann.group}claim/")
    bart.sit()
    zoe.play("start")
    yield Screen("claim-at-a-table", zoe.client, zoe.url)
    yield Screen("claim-in-a-group", ann.client, ann.group)
    yield Screen("tell", zoe.client, f"{zoe.url}tell/")
    yield Screen("key", ann.client, "/accounts/key/")
    yield Screen("key-opening", bart.client, link_on(ann.client.post("/accounts/key/")))


def round_one_table():
    reader = Client()
    yield Screen("pad-start", reader, "/score/")
    pad = Keeper(*FAMILY[:4], rules='{"out_penalty": "ten"}').play((12, 4, -2, 31), (7, 20, 15, 3))
    pad.enter(2, "K 7 7 / 2 7 A", 20, 1, 3, out=0)
    yield Screen("pad", pad.client, pad.url)
    yield Screen("pad-reading", reader, pad.url)
    yield Screen("pad-players", pad.client, f"{pad.url}players/")
    many = Keeper(*FAMILY, *"ABCDEF", client=pad.client).play(range(12), range(20, 32))
    yield Screen("pad-twelve", pad.client, many.url)
    pad.send("holes/", holes=2)
    yield Screen("pad-ended", pad.client, pad.url)
    yield Screen("home-with-a-pad", pad.client, "/")
    yield Screen("pad-blank", reader, "/score/blank/")
    yield Screen("score-a-hand", reader, "/score/cards/?variant=eight&cards=X44Q/X445")
    yield Screen("one-device", reader, "/friends/here/")
    (ann,) = waiting_room("Ann", here=FAMILY[1:3], holes=1)
    yield Screen("one-device-room", ann.client, ann.url)
    ann.play("start", "flip 0", "flip 1")
    yield Screen("one-device-turn", ann.client, ann.url)
    play_holes(ann.seat, pick=hasty_move)
    yield Screen("one-device-ending", ann.client, ann.url)
    yield Screen("one-device-review", ann.client, f"{ann.url}review/?seat=1")


def contests():
    ada, guest = signed_up(), Client()
    yield Screen("daily", guest, "/daily/")
    seat = play_holes(seat_of(ada.post("/daily/", {"variant": "six"}).url), pick=hasty_move)
    yield table("daily-ending", ada, seat)
    yield Screen("daily-played", ada, "/daily/")
    yield Screen("daily-result", ada, f"/daily/six/{today()}/")

    challenge = f"{play_holes(start(ada, holes=2)).get_absolute_url()}challenge/"
    ada.post(challenge)
    link = link_on(ada.get(challenge))
    yield Screen("challenge-invitation", guest, link)
    seat = play_holes(seat_of(guest.post(link, {"name": "Zoë"}).url), pick=hasty_move)
    yield table("challenge-ending", guest, seat)
    yield Screen("challenge-compared", guest, f"{seat.get_absolute_url()}challenge/")
    yield Screen("challenge-sent", ada, challenge)


def club_night():
    organiser, guest = Client(), Client()
    yield Screen("event-plan", organiser, "/events/")
    event = events.hold(organiser)
    for name, total in zip(FAMILY, (12, 9, 12, 30, 22), strict=False):
        events.score(event, name, total)
    yield Screen("event", guest, event)
    yield Screen("event-hidden-cards", guest, f"{event}hole/1/")
    seat = events.enter(event, "Pat", guest)
    yield table("event-table", guest, seat)
    yield table("event-ending", guest, finish(seat, 25))
    yield Screen("event-finished", guest, event)
    yield Screen("event-hole", guest, f"{event}hole/1/")
    yield Screen("event-organiser", organiser, event)
    for page in ("screen", "players", "amend", "close", "season"):
        yield Screen(f"event-{page}", organiser, f"{event}{page}/")
    for page in ("rename", "remove"):
        yield Screen(f"event-{page}", organiser, f"{event}players/{seat.pk}/{page}/")
    yield Screen("home-organiser", organiser, "/")
    events.remove(organiser, event, seat)
    yield Screen("event-removed-player", organiser, f"{event}players/")
    yield Screen("account-login-beside-a-guest", organiser, "/accounts/login/")
    sign_up(organiser)
    yield Screen("account-delete-as-organiser", organiser, "/accounts/delete/")


def hosting():
    host, rude = signed_up("Pat"), signed_up("Bartholomew Jones", email="bartholomew.jones@example.org")
    User.objects.filter(username="Pat").update(is_staff=True, is_superuser=True)
    events.hold(rude)
    event, person = Event.objects.latest("pk"), User.objects.latest("pk")
    notice = "No club night on Friday: the hall is being painted."
    Club(1, "Leeds Tuesday Club", "Pat, on pat@example.org", notice, event.group_id).save()
    Job.objects.update(failures=1, fault="The mail server refused the player’s address.")
    pages = {
        "host": "",
        "host-club": "golfsite/club/1/change/",
        "host-people": "accounts/user/",
        "host-person": f"accounts/user/{person.pk}/change/",
        "host-events": "events/event/",
        "host-event": f"events/event/{event.pk}/change/",
        "host-remove-event": f"events/event/{event.pk}/delete/",
        "host-work": "golfsite/job/",
    }
    yield from (Screen(name, host, f"/admin/{path}") for name, path in pages.items())
    yield Screen("home-of-a-club", Client(), "/")
    yield Screen("privacy", Client(), "/privacy/")
    host.post(f"/admin/{pages['host-person']}", {"username": "Player 7", "is_active": "on"})
    yield Screen("account-name-held", rude, "/accounts/name/")


GROUPS = [
    arriving,
    playing_alone,
    larger_tables,
    four_card,
    looking_back,
    accounts,
    with_friends,
    in_a_group,
    round_one_table,
    contests,
    club_night,
    hosting,
]
