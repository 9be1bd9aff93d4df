from django.contrib import admin
from django.urls import include, path

from games.friends.views import at_table
from games.table.showing import QUIET
from golfsite.accounts import languages
from golfsite.accounts.views import key
from golfsite.hosting import faults
from golfsite.pages import (
    codes,
    history,
    home,
    installed,
    leaving,
    match,
    not_found,
    privacy,
    scorecard,
    site,
    stats,
    switches,
)
from golfsite.pages.commentary import comment_on

urlpatterns = [
    path("", home.home, name="home"),
    path("stats/", stats.stats, name="stats"),
    path("privacy/", privacy.privacy, name="privacy"),
    path("print/large/", switches.switch, {"cookie": switches.LARGE_PRINT, "on": True}, "large_print"),
    path("print/normal/", switches.switch, {"cookie": switches.LARGE_PRINT, "on": False}, "normal_print"),
    path("talk/off/", switches.switch, {"cookie": QUIET, "on": True}, "talk_off"),
    path("talk/on/", switches.switch, {"cookie": QUIET, "on": False}, "talk_on"),
    path("i18n/setlang/", languages.choose, name="set_language"),
    path("join/", codes.enter_code, name="enter_code"),
    path("match/<slug:code>/", match.table_or_waiting_room, name="table"),
    path("match/<slug:code>/new/", match.new_match, name="new_match"),
    path("match/<slug:code>/hint/", match.hint, name="hint"),
    path("match/<slug:code>/tell/", match.tell, name="tell"),
    path("match/<slug:code>/react/", at_table.react, {"commentator": comment_on}, "react"),
    path("match/<slug:code>/stand-in/", at_table.stand_in, {"commentator": comment_on}, "stand_in"),
    path("match/<slug:code>/give-up/", leaving.give_up, name="give_up"),
    path("match/<slug:code>/scorecard/", scorecard.scorecard, name="scorecard"),
    path("match/<slug:code>/share/", scorecard.share, name="share"),
    path("match/<slug:code>/record.json", scorecard.record, name="record"),
    path("matches/", history.matches, name="matches"),
    path("", include("games.table.urls")),
    path("", include("games.lobby.urls")),
    path("", include("games.groups.urls")),
    path("", include("games.friends.urls")),
    path("", include("games.coach.urls")),
    path("", include("games.contests.challenges.urls")),
    path("", include("games.contests.events.urls")),
    path("score/", include("games.scorepad.urls")),
    path("daily/", include("games.contests.daily.urls")),
    path("leaderboard/", include("leaderboard.urls")),
    path("accounts/", include("golfsite.accounts.urls")),
    path("key/<slug:code>/", key.open_key, name="open_key"),
    path("healthz", site.healthz),
    path("manifest.webmanifest", installed.manifest, name="manifest"),
    path("sw.js", installed.worker),
    path("no-signal/", installed.no_signal, name="no_signal"),
    path("admin/", admin.site.urls),
]

handler400 = faults.bad_request
handler404 = not_found.not_found
handler500 = faults.server_error
