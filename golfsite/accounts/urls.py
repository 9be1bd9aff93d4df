"""Only the pages of allauth that the site uses."""

from allauth.account import views as allauth
from django.urls import path, re_path

from golfsite.accounts.mail import LinkFor
from golfsite.accounts.views import account, email, key, push, signing_in
from golfsite.hosting.slow_views import hashes_password, packs_download

urlpatterns = [
    path("signup/", hashes_password(signing_in.SignupView.as_view()), name="account_signup"),
    path("login/", hashes_password(allauth.login), name="account_login"),
    path("logout/", allauth.logout, name="account_logout"),
    path("inactive/", allauth.account_inactive, name="account_inactive"),
    path("password/reset/", signing_in.PasswordResetView.as_view(), name="account_reset_password"),
    path("password/reset/done/", allauth.password_reset_done, name="account_reset_password_done"),
    re_path(
        r"^password/reset/key/(?P<uidb36>[0-9A-Za-z]+)-(?P<key>[\w-]+)/$",
        hashes_password(signing_in.NewPasswordView.as_view()),
        name="account_reset_password_from_key",
    ),
    path("", account.account, name="account"),
    path("name/", account.change_name, name="account_name"),
    path("email/", hashes_password(email.change), name="account_email"),
    path("email/confirm/", email.send_link, name="account_send_link"),
    path("email/confirm/<str:key>/", email.confirm, {"purpose": LinkFor.EMAIL}, "account_confirm_address"),
    path(
        "password/change/",
        hashes_password(signing_in.PasswordChangeView.as_view()),
        name="account_change_password",
    ),
    path("reminders/", email.choose_reminders, name="account_reminders"),
    path(
        "reminders/on/<str:key>/", email.confirm, {"purpose": LinkFor.REMINDERS}, "account_confirm_reminders"
    ),
    path("reminders/off/<str:key>/", email.stop_reminders, name="account_stop_reminders"),
    path("push/", push.notifications, name="notifications"),
    path("push/off/", push.turn_off, name="all_pushes_off"),
    path("push/off/<int:pk>/", push.turn_off, name="pushes_off"),
    path("key/", key.own_key, name="guest_key"),
    path("key/cancel/", key.cancel, name="cancel_key"),
    path("download/", packs_download(account.download), name="account_download"),
    path("delete/", hashes_password(account.delete), name="account_delete"),
]
