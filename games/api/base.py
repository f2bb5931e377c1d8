"""The views that every call on a game starts from."""

from typing import Any, ClassVar

from django.urls import reverse
from django.utils.cache import add_never_cache_headers
from django.utils.translation import gettext_lazy
from rest_framework.exceptions import APIException, PermissionDenied
from rest_framework.response import Response

from checker.hands import RulesError
from games import writes
from games.api.serializers import replies, requests
from games.friends.company import Denial, Denied
from games.models import WATCHER, Game, PhaseError
from games.sentences import objection_sentence
from games.table.legality import IllegalMove, Objection
from games.table.moves import Act
from rummy_site.common.api.errors import Conflict, field_error
from rummy_site.common.api.views import CreatingView, RecordView
from rummy_site.common.records import KeyReused
from scorer.api.errors import refusal
from scorer.ledger.entries import Format
from scorer.ledger.errors import LedgerError
from scorer.ledger.opening import make_terms

_FORBIDDEN = (Denial.WRONG_INVITE, Denial.HOST_ONLY, Denial.HINTS_OFF, Denial.NOT_SEATED)
_CONFLICTS = (Denial.TABLE_FULL, Denial.ALREADY_STARTED)


class SeatingView(CreatingView):
    """Its reply hands out a seat's key."""

    def seated(self, game: Game, seat: int) -> Response:
        reply = self.shown(replies.GameWithKeySerializer, game, seat=seat)
        return self.created(reply, reverse("api:game", args=[game.id]))

    def create_game(self, club: str = "") -> Response:
        body = requests.NewGameSerializer(data=self.request.data)
        body.is_valid(raise_exception=True)
        sent = body.validated_data
        hosting = writes.Hosting(sent["name"], sent["clock"], sent["hints"], club)
        try:
            terms = make_terms(Format(sent["format"]), sent["out_at"], sent["deals"])
            table = terms, sent["opponents"], sent["rules"].preset, sent["rules"].chosen
            game = writes.create_game(*table, self.idempotency_key, self.charge, hosting=hosting)
        except (LedgerError, RulesError) as error:
            raise refusal(error) from error
        except Denied as error:
            raise _denial(error) from error
        # A repeat must not be given a key that has since replaced the maker's.
        if (seat := game.company.seat_of(game.key)) is None:
            raise KeyReused
        return self.seated(game, seat)


class GameView(RecordView[Game]):
    model = Game
    missing = gettext_lazy("There is no such game. It may have been deleted.")
    open_methods: ClassVar[tuple[str, ...]] = ("OPTIONS",)
    seat = WATCHER  # until a key is accepted

    def find(self) -> Game:
        return writes.up_to_date(self.kwargs["id"])

    def accepts(self, key: str) -> bool:
        if (seat := self.record.company.seat_of(key)) is not None:
            self.seat = seat
        return seat is not None

    def reply(self, game: Game) -> Response:
        """For the caller's key, whose seat may have moved, or been given up."""
        seat = game.company.seat_of(self.record.company.seats[self.seat].key)
        seat = WATCHER if seat is None else seat
        return Response(self.shown(replies.GameSerializer, game, seat=seat))

    def finalize_response(self, *args: Any, **kwargs: Any) -> Response:
        response = super().finalize_response(*args, **kwargs)
        add_never_cache_headers(response)
        return response

    def handle_exception(self, exc: Exception) -> Response:
        if isinstance(exc, IllegalMove | PhaseError):
            exc = _objection(exc)
        elif isinstance(exc, Denied):
            exc = _denial(exc)
        return super().handle_exception(exc)


def _objection(error: IllegalMove | PhaseError) -> APIException:
    attr = "move"
    if error.objection is Objection.GROUPS_ARE_NOT_THE_HAND:
        attr = "groups"
    elif error.objection in (Objection.NOT_IN_HAND, Objection.JUST_PICKED_UP):
        declaring = isinstance(error, IllegalMove) and error.move.act is Act.DECLARE
        attr = "finish" if declaring else "card"
    return field_error(attr, error.objection.value, objection_sentence(error))


def _denial(error: Denied) -> APIException:
    code, sentence = error.objection.value, objection_sentence(error)
    if error.objection in _FORBIDDEN:
        return PermissionDenied(sentence, code)
    if error.objection in _CONFLICTS:
        return Conflict(sentence, code)
    return field_error("", code, sentence)
