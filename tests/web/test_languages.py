"""Who reads which language, and what stays the same in all of them."""

import re
from zipfile import ZipFile

import pytest
from django.conf import settings
from django.test import Client
from django.utils import translation

from games.engine.cards import Card
from games.engine.grids import Grid
from games.words.cards import card_name, the_card, your_card_at
from games.words.phrases import in_points, listed, tenths, together
from games.words.places import nth
from golfsite.accounts.export import archive
from golfsite.accounts.models import User
from tests import events
from tests.accounts import sign_in, sign_up, signed_up, signed_up_and_confirmed
from tests.friends import Friend, StoppedClock, dealt, waiting_room
from tests.groups import Person, founded, game
from tests.pads import Keeper
from tests.playing import hasty_move, html, play_holes, start, text
from tests.timed_work import deliver, do_due_work, set_up_mail

NAMES = {"en": "English", "es": "Español", "fr": "Français", "de": "Deutsch", "zh-hans": "简体中文"}
OTHERS = list(NAMES)[1:]


def reader(accepts):
    return Client(headers={"Accept-Language": accepts})


def choose(client, language, back="/"):
    return client.post("/i18n/setlang/", {"language": language, "next": back})


def language_of(response):
    assert html(response).root.attributes["lang"] == response["Content-Language"]
    return response["Content-Language"]


def said(language, message):
    with translation.override(language):
        translated = translation.gettext(message)
    assert (translated == message) == (language == "en")
    return translated


@pytest.mark.parametrize(
    ("accepts", "language"),
    [("es-MX,en;q=0.5", "es"), ("fr-CA", "fr"), ("nl,de;q=0.8", "de"), ("zh-CN", "zh-hans"), ("nl", "en")],
)
def test_a_page_follows_the_browser(accepts, language):
    home = reader(accepts).get("/")
    assert language_of(home) == language
    assert said(language, "With friends") in text(home, "main")
    assert "Accept-Language" in home["Vary"]


def test_a_choice_goes_before_the_browsers_and_keeps_the_page():
    visitor, page = reader("de"), "/six/?holes=3&level=pro"
    back = html(visitor.get(page)).css_first(".languages [name=next]").attributes["value"]
    chosen = choose(visitor, "es", back)
    assert chosen.url == page
    assert chosen.cookies[settings.LANGUAGE_COOKIE_NAME]["max-age"] > 365 * 24 * 60 * 60
    assert language_of(visitor.get(page)) == "es"
    assert settings.SESSION_COOKIE_NAME not in visitor.cookies


def test_a_bad_choice_changes_nothing_and_never_leads_elsewhere():
    ada = signed_up()
    assert choose(ada, "fr", "https://elsewhere.example/").url == "/"
    assert [choose(ada, each).status_code for each in ("", "it", "zh", "../fr", "f" * 5000)] == [400] * 5
    assert language_of(ada.get("/")) == "fr"


def test_the_reply_to_a_form_leads_back_to_the_form(client):
    refused = client.post("/six/", {"holes": 99}, headers={"Referer": "http://testserver/six/"})
    assert html(refused).css_first(".languages [name=next]").attributes["value"] == "http://testserver/six/"


def test_each_invitation_and_the_table_name_every_language_in_itself():
    (ann,), (host, _) = waiting_room("Ann"), dealt("Cy", "Di")
    pages = [reader("de").get(path) for path in (ann.link, founded("Bo")[0].group, events.hold(Client()))]
    for switch in (
        *(html(page).css_first("body > .languages") for page in pages),
        html(host.open()).css_first("#settings .languages"),
    ):
        assert {each.attributes["value"]: each.text() for each in switch.css("button")} == NAMES


def test_each_person_at_one_table_reads_their_own_language_and_card_letters():
    friends = dealt(*(Friend(f"P{seat}", reader(each)) for seat, each in enumerate(NAMES)), variant="nine")
    play_holes(friends[0].seat, 1, hasty_move)
    letters = {"fr": "VDR", "de": "BDK"}
    for language, friend in [*zip(NAMES, friends, strict=True)] * 2:  # the second time, from the caches
        table = html(friend.look())
        courts = [each for each in table.css("[data-card]") if each.attributes["data-card"][0] in "JQK"]
        printed = {each.attributes["data-card"][0]: each.text() for each in courts}
        assert printed == dict(zip("JQK", letters.get(language, "JQK"), strict=True))
        assert said(language, "You") in table.css_first(".player .nameplate").text()


def test_a_choice_follows_the_account_to_its_other_browsers():
    phone, laptop, new = signed_up(), reader("de"), reader("de")
    sign_in(laptop)
    assert language_of(laptop.get("/")) == "de"
    choose(phone, "es")
    assert language_of(laptop.get("/")) == "es"
    welcome = new.get(sign_in(new).url)
    assert said("es", "You are signed in as %(name)s.") % {"name": "Ada"} in text(welcome, "main")
    assert language_of(new.post("/accounts/logout/", follow=True)) == "es"


def test_a_guests_choice_comes_with_them_and_yields_to_an_accounts_own():
    guest, other = Client(), Client()
    choose(guest, "fr")
    sign_up(guest)
    choose(other, "de")
    sign_in(other)
    assert language_of(other.get("/")) == "fr"


def test_one_accounts_language_does_not_become_the_choice_of_the_next_in_that_browser():
    bos_phone, tablet = signed_up("Bo"), Client()
    choose(tablet, "fr")
    sign_up(tablet, "Ann")
    tablet.post("/accounts/logout/")
    sign_in(tablet, "Bo")
    assert language_of(bos_phone.get("/")) == "en"
    assert not User.objects.get(username="Bo").chose_language


def test_a_private_link_cannot_be_lost_to_the_switch(client):
    start(client)
    page = html(client.post("/accounts/key/", follow=True))
    assert (len(page.css("#link")), page.css(".languages")) == (1, [])


def test_a_reminder_is_in_the_language_of_whoever_gets_it(settings, monkeypatch):
    set_up_mail(settings)
    clock, browser = StoppedClock(monkeypatch), signed_up_and_confirmed("Bo", "bo@example.org")
    browser.post("/accounts/reminders/")
    for language in ("en", "de"):
        choose(browser, language)
        ana, _ = dealt(Friend("Ana", reader("es")), Friend("Bo", browser), variant="nine")
        clock.skip(minutes=1)
        ana.play("draw", "swap 0")
        with translation.override("es"):
            (message,) = deliver()
        assert message.subject == said(language, "Your turn at Golf")
        assert message.body.startswith(said(language, "It is your turn."))
        assert said(language, "Nine Card Golf") in message.body


def test_mail_follows_an_accounts_own_browser_and_not_whoever_asks_for_it(settings):
    set_up_mail(settings)
    sign_up(reader("fr"), email="ada@example.org")
    assert [message.subject for message in deliver()] == [said("fr", "Confirm your email for Golf")]
    User.objects.update(confirmed_email="ada@example.org")
    reader("de").post("/accounts/password/reset/", {"email": "ada@example.org"})
    assert [message.subject for message in deliver()] == [said("fr", "Reset your Golf password")]


@pytest.mark.parametrize("has_account", [False, True])
def test_a_choice_reaches_pushes(push_service, monkeypatch, has_account):
    clock, browser = StoppedClock(monkeypatch), signed_up("Bo") if has_account else Client()
    ana, bo = dealt(Friend("Ana", reader("es")), Friend("Bo", browser), variant="nine")
    phone = push_service.subscribe(bo.client)
    if has_account:
        sign_in(browser := Client(), "Bo")  # on another device
    choose(browser, "zh-hans")
    clock.skip(minutes=1)
    ana.play("draw", "swap 0")
    do_due_work()
    assert [each["title"] for each in phone.read()] == [said("zh-hans", "Your turn")]


def test_the_hosts_page_stays_in_english():
    host = signed_up("Pat")
    User.objects.update(is_staff=True, is_superuser=True)
    choose(host, "de")
    page = host.get(f"/admin/accounts/user/{User.objects.get().pk}/change/")
    assert language_of(page) == "en"
    assert "Last login" in text(page)
    assert language_of(host.get("/")) == "de"


@pytest.mark.parametrize("language", OTHERS)
def test_the_errors_of_django_and_allauth_are_translated_too(language):
    def errors(client):
        replies = [sign_up(client, "", "1234"), sign_up(client, "a" * 99, "aaaaaaaa", password2="b")]
        replies += [sign_up(client, "Adelaide", "Adelaide1", email="nonsense")]
        return {each.text().strip() for reply in replies for each in html(reply).css(".fault")}

    english = errors(Client())
    assert len(english) >= 6
    assert english & errors(reader(language)) == set()


def test_a_french_review_has_commas_in_prose_and_points_for_the_browser():
    seat = play_holes(start(guest := reader("fr"), holes=2), pick=hasty_move)
    page = html(guest.get(f"{seat.get_absolute_url()}review/"))
    assert re.search(r"\d,\d", page.css_first("main").text())
    assert not re.search(r"\d\.\d", page.css_first("main").text())
    drawn = [value for part in page.css("svg *") for name, value in part.attributes.items() if name in "xy"]
    assert any("." in each for each in drawn)
    assert not any("," in each for each in drawn)


def test_records_and_spreadsheets_are_the_same_in_every_language():
    seat = play_holes(start(guest := Client(), holes=1), pick=hasty_move)
    ann, bo = founded("Ann", "Bo")
    game(ann, bo)
    pad = Keeper().play([3, "K Q J A 2 3"])
    files = [(guest, f"{seat.get_absolute_url()}record.json"), (ann.client, f"{ann.group}results.csv")]
    for client, path in [*files, (pad.client, f"{pad.url}scores.csv")]:
        assert len({client.get(path, headers={"Accept-Language": each}).content for each in NAMES}) == 1


def test_an_accounts_download_is_the_same_in_every_language():
    def files(language):
        with translation.override(language), ZipFile(archive(User.objects.get())) as zipped:
            return {name: zipped.read(name) for name in zipped.namelist()}

    play_holes(start(ada := signed_up(), holes=1), pick=hasty_move)
    Keeper(client=ada).play([3, "K Q J A 2 3"])
    game(*founded(Person("Ada", ada), "Bo"))
    assert files("en") == files("fr") == files("zh-hans")


@pytest.mark.parametrize("language", NAMES)
@pytest.mark.parametrize("cards", ["K Q J / A 2 10", "r d v / a 2 10", "K D B / A 2 10"])
def test_a_hand_is_read_in_any_packs_letters_and_shared_at_one_address(language, cards):
    page = html(reader(language).get("/score/cards/", {"cards": cards}))
    assert page.css_first(".verdict").text().count("29") == 1
    assert page.css_first("#link").attributes["value"].endswith("cards=K+Q+J+%2F+A+2+10")


def test_a_name_is_marked_only_for_readers_to_whom_it_means_you():
    ann, bo, _ = dealt("Ann", Friend("Bo", reader("de")), "Du")
    names = [{each.text() for each in html(friend.look()).css(".nameplate bdi")} for friend in (ann, bo)]
    assert names == [{"You", "Bo", "Du"}, {"Du", "Ann", said("de", "%(name)s (player)") % {"name": "Du"}}]


@pytest.mark.parametrize(
    ("language", "named", "the", "yours"),
    [
        ("en", "queen of hearts", "the king of spades", "your top left queen"),
        ("es", "reina de corazones", "el rey de picas", "tu reina de arriba a la izquierda"),
        ("fr", "dame de cœur", "le roi de pique", "votre dame en haut à gauche"),
        ("de", "Herz-Dame", "den Pik-König", "deine Dame oben links"),
        ("zh-hans", "红桃Q", "黑桃K", "你左上角的Q"),
    ],
)
def test_a_card_has_its_gender_and_case(language, named, the, yours):
    queen = Card("Q", "H")
    with translation.override(language):
        told = card_name(queen), the_card(Card("K", "S")), your_card_at(Grid.showing([queen] * 6, 3), 0)
    assert told == (named, the, yours)


@pytest.mark.parametrize(
    ("language", "told"),
    [
        ("en", "1st 12th 21st 1,002nd | −1 point −4 points 33.6 | Bo, Ana and Inés | A. B."),
        ("es", "1.º 12.º 21.º 1 002.º | −1 punto −4 puntos 33,6 | Bo, Ana e Inés | A. B."),
        ("fr", "1er 12e 21e 1 002e | −1 point −4 points 33,6 | Bo, Ana et Inés | A. B."),
        ("de", "Platz 1 Platz 12 Platz 21 Platz 1.002 | −1 Punkt −4 Punkte 33,6 | Bo, Ana und Inés | A. B."),
        ("zh-hans", "第1名 第12名 第21名 第1002名 | −1分 −4分 33.6 | Bo、Ana和Inés | A.B."),
    ],
)
def test_places_numbers_and_lists_follow_the_language(language, told):
    with translation.override(language):
        parts = [*map(nth, (1, 12, 21, 1002)), "|", in_points(-1), in_points(-4), tenths(33.6), "|"]
        parts += [listed(["Bo", "Ana", "Inés"]), "|", together("A.", "B.")]
    assert " ".join(parts).replace("\N{NO-BREAK SPACE}", " ") == told
