"""The settings for signing in."""

AUTH_USER_MODEL = "accounts.User"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "golfsite.accounts.short_passwords.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
    {
        "NAME": "django.contrib.auth.password_validation.UserAttributeSimilarityValidator",
        # It ignores the order of letters, so its default refuses good phrases beside a long name.
        "OPTIONS": {"max_similarity": 0.9},
    },
]
AUTHENTICATION_BACKENDS = [
    "django.contrib.auth.backends.ModelBackend",
    "golfsite.accounts.backends.ClosedAccountBackend",
]
LOGIN_URL = "account_login"
LOGIN_REDIRECT_URL = "home"

ACCOUNT_ADAPTER = "golfsite.accounts.adapter.AccountAdapter"
ACCOUNT_FORMS = {
    "login": "golfsite.accounts.forms.LoginForm",
    "signup": "golfsite.accounts.forms.SignupForm",
    "change_password": "golfsite.accounts.forms.ChangePasswordForm",
    "reset_password": "golfsite.accounts.forms.ResetPasswordForm",
    "reset_password_from_key": "golfsite.accounts.forms.ResetPasswordKeyForm",
}
ACCOUNT_LOGIN_METHODS = {"username", "email"}
ACCOUNT_SIGNUP_FIELDS = ["username*", "password1*", "password2*", "email"]
ACCOUNT_SESSION_REMEMBER = True
ACCOUNT_LOGIN_ON_PASSWORD_RESET = True

# allauth sends no mail: see golfsite.accounts.mail.
ACCOUNT_EMAIL_VERIFICATION = "none"

# Tight for one account (the key), and loose for one network address, which a whole school may share.
# The address comes first, so that one which is past its limit stores no counts for further keys.
ACCOUNT_RATE_LIMITS = {
    "login_failed": None,  # the next three take its place: see `wrong_passwords`
    "wrong_for_account_from_network": "5/5m/key",
    "wrong_for_account": "30/5m/key",
    "wrong_from_network": "120/m/ip",
    "login": "600/m/ip",
    "signup": "240/m/ip",
    "reset_password": "60/m/ip,3/10m/key",
    "reset_password_from_key": "60/m/ip",
    "ask_to_confirm": "5/h/user,500/h/ip,3/h/key",
    "download": "5/10m/user",
}
