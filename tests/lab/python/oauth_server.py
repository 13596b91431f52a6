"""Django OAuth Toolkit at NetIQ OSP's addresses, beside a small API that takes its tokens.

Arguments: a port, a database file, a token's life in seconds, the client's secret and the user's password.
"""

import sys
from wsgiref.simple_server import make_server

import django
from django.conf import settings

port, database, lifetime, secret, password = sys.argv[1:]
settings.configure(
    SECRET_KEY=secret,
    ALLOWED_HOSTS=["127.0.0.1"],
    ROOT_URLCONF=__name__,
    INSTALLED_APPS=["django.contrib.auth", "django.contrib.contenttypes", "oauth2_provider"],
    DATABASES={"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": database}},
    # The usual one takes a third of a second for each login.
    PASSWORD_HASHERS=["django.contrib.auth.hashers.MD5PasswordHasher"],
    OAUTH2_PROVIDER={"ACCESS_TOKEN_EXPIRE_SECONDS": int(lifetime)},
)
django.setup()

# These need the settings.
from django.contrib.auth.models import User
from django.core.management import call_command
from django.core.wsgi import get_wsgi_application
from django.http import HttpRequest, JsonResponse
from django.urls import path
from oauth2_provider.models import AccessToken, Application, RefreshToken
from oauth2_provider.oauth2_backends import get_oauthlib_core
from oauth2_provider.views import RevokeTokenView, TokenView

tokens_seen: set[str] = set()


def me(request: HttpRequest) -> JsonResponse:
    is_valid, checked = get_oauthlib_core().verify_request(request, scopes=[])
    if not is_valid:
        return JsonResponse({}, status=401)
    tokens_seen.add(checked.access_token.token)
    return JsonResponse({"user": checked.user and checked.user.username, "tokens": len(tokens_seen)})


def forget(request: HttpRequest) -> JsonResponse:
    AccessToken.objects.update(expires="2001-01-01T00:00:00Z")
    return JsonResponse({})


def state(request: HttpRequest) -> JsonResponse:
    refresh = RefreshToken.objects
    return JsonResponse(
        {
            "logins": refresh.values("token_family").distinct().count(),
            "unrevoked": refresh.filter(revoked=None).count(),
            "issued": [*tokens_seen, *filter(None, refresh.values_list("token", flat=True))],
        }
    )


urlpatterns = [
    path("osp/a/idm/auth/oauth2/token", TokenView.as_view()),
    path("osp/a/idm/auth/oauth2/revoke", RevokeTokenView.as_view()),
    path("api/me", me),
    path("api/forget", forget),
    path("state", state),
]

call_command("migrate", verbosity=0)
User.objects.create_user("ana", password=password)
for client, grant in [("portal", "password"), ("my robot", "client-credentials")]:
    Application.objects.create(
        client_id=client, client_secret=secret, client_type="confidential", authorization_grant_type=grant
    )
with make_server("127.0.0.1", int(port), get_wsgi_application()) as server:
    print("Serving OAuth", flush=True)
    server.serve_forever()
