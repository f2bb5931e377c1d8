"""Released names that the site no longer uses. Only the table in `common/moves.py` leads here."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, NoReturn, TypeVar

from django.http import HttpRequest, HttpResponseBase
from django.urls import URLPattern, URLResolver, path, resolve
from rest_framework.request import Request
from rest_framework.response import Response

from checker.api.serializers import ScoreReplySerializer, VerdictReplySerializer
from checker.api.views import RulesView
from checker.hands import Grouping, Rules, Verdict
from games import urls as game_urls
from games.api.serializers.coach import ReviewSerializer
from games.reads import Review
from rummy_site import urls
from rummy_site.common.api import views
from rummy_site.common.api.origins import CrossOriginView
from rummy_site.common.api.views import ApiView
from rummy_site.common.forms import create_once_from_form
from rummy_site.common.rates import TooFast, View
from rummy_site.common.records import Attempt, Record
from rummy_site.hosting.limits.middleware import too_fast_page
from rummy_site.offline import copies
from scorer import urls as sheet_urls

R = TypeVar("R", bound=Record)


def body_of(request: Request) -> Any:
    return request.data


def rules_reply() -> Any:
    return RulesView().get(Request(HttpRequest())).data


def score_reply(grouping: Grouping) -> Any:
    return ScoreReplySerializer(grouping).data


def verdict_reply(verdict: Verdict, rules: Rules) -> Any:
    return VerdictReplySerializer(verdict, context={"rules": rules}).data


def review_reply(review: Review) -> Any:
    return ReviewSerializer(review).data


def create_once(request: HttpRequest, create: Callable[..., Any], source: object) -> Any:
    return create_once_from_form(request, lambda key: create(source, key), source)


def other_origins_middleware(get_response: View) -> View:
    """For a view under /api/v1/ that doesn't apply the policy itself, as an `ApiView` does."""

    class Guard(CrossOriginView):
        def get(self, request: Request, *args: Any, **kwargs: Any) -> Any:
            return get_response(request._request)

        post = put = patch = delete = options = get  # type: ignore[assignment]

    def middleware(request: HttpRequest) -> Any:
        address = request.path_info
        if not address.startswith("/api/v1/") or _declared(
            resolve(address).func, "cross_origin_methods"
        ):
            return get_response(request)
        response = Guard.as_view()(request)
        return response.render() if isinstance(response, Response) else response

    return middleware


class RecordView(views.RecordView[R]):
    def read_write(self, serializer: Any) -> tuple[dict[str, Any], Attempt]:
        """It took an instance."""
        return super().read_write(lambda data: _bound(serializer, data))  # type: ignore[arg-type]


def _bound(serializer: Any, data: object) -> Any:
    return type(serializer)(data=data, context=serializer.context, partial=serializer.partial)


def _declared(view: View, policy: str) -> Any:
    return getattr(getattr(view, "view_class", view), policy, None)


def refuse(request: HttpRequest, make_error: Callable[[], Exception]) -> HttpResponseBase:
    class RefusingView(ApiView):
        def check_permissions(self, request: Request) -> NoReturn:
            raise make_error()

    response: HttpResponseBase = RefusingView.as_view()(request).render()
    return response


def too_fast(request: HttpRequest, wait: int) -> HttpResponseBase:
    if request.path_info.startswith("/api/"):
        return refuse(request, lambda: TooFast(wait))
    return too_fast_page(request, TooFast(wait))


def _flat(patterns: Iterable[Any], prefix: str = "") -> Iterator[URLPattern]:
    for each in patterns:
        route = f"{prefix}{each.pattern}"
        if isinstance(each, URLResolver):
            yield from _flat(each.url_patterns, route)
        else:
            yield path(route, each.callback, each.default_args, each.name)


def _named(app_urls: Any, names: str) -> list[URLPattern]:
    return [each for each in _flat(app_urls.urlpatterns) if each.name in names.split()]


RATES_BY_ROUTE = {
    str(each.pattern): rate
    for each in _flat(urls.urlpatterns)
    if (rate := _declared(each.callback, "rate"))
}
ADVICE_URLS = _named(game_urls, "advice advice_fragment")
ARRANGING_URLS = _named(game_urls, "arrange")
HINT_URLS = _named(game_urls, "hint")
LOBBY_URLS = _named(game_urls, "index again delete")
RESULT_URLS = _named(game_urls, "game deal end result")
REVIEW_URLS = _named(game_urls, "review review_position")
GAME_TABLE_URLS = _named(game_urls, "table move arrange hint")
HANDOVER_URLS = _named(sheet_urls, "arrivals handover")
HAND_URLS = _named(
    sheet_urls,
    "new_hand preview_hand save_hand hand correct_hand review_correction delete_hand "
    "history undo_in_history redo_in_history",
)
SHARING_URLS = _named(sheet_urls, "share replace_link become_scorer")
SHEET_URLS = _named(sheet_urls, "sheet undo redo rejoin")
START_URLS = _named(sheet_urls, "index defaults again")
SHEET_TABLE_URLS = _named(sheet_urls, "table")
COPY_URLS = [
    path("", copies.index, name="sheet_copies"),
    path("<str:sheet_id>/", copies.sheet_copy, name="sheet_copy"),
]
