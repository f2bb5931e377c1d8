"""Settling up across sheets, and where each balance comes from."""

from datetime import date
from itertools import accumulate
from typing import NamedTuple

from django.core.paginator import Paginator
from django.db.models import Max
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_safe

from rummy_site.common.forms import attempt_from
from rummy_site.common.typed import read_number, write_amount
from rummy_site.common.words import money
from scorer.clubs import reads, sentences, settling, writes
from scorer.clubs.evenings import evening_of
from scorer.clubs.forms import PaymentForm, parties
from scorer.clubs.models import Club, ClubGame, ClubPayment
from scorer.clubs.reads import KITTY
from scorer.sentences.standings import report_on

from .access import page, problem_with, viewer

_ROWS_ON_A_PAGE = 30


class StatementRow(NamedTuple):
    day: date
    title: str
    address: str
    amount: str
    balance: str


@require_http_methods(["GET", "HEAD", "POST"])
@viewer
def settle(request: HttpRequest, club: Club) -> HttpResponse:
    if request.method != "POST":
        return _settle_page(request, club, PaymentForm(initial=request.GET.dict()))
    # A transfer's button holds all three fields.
    said = dict(
        zip(PaymentForm.base_fields, request.POST.get("transfer", "").split(), strict=False)
    )
    form, number = PaymentForm(said or request.POST), request.POST.get("take_back")
    if number:
        back = read_number(number) or 0
        problem = problem_with(lambda: writes.take_back(club, attempt_from(request), back))
    elif form.is_valid():
        problem = problem_with(lambda: _pay(request, club, form))
    else:
        return _settle_page(request, club, form)
    if problem:
        typed = PaymentForm() if said or number else form
        return _settle_page(request, Club.find(club.id), typed, problem)
    changed = number or club.payments.filter(sheet=None).aggregate(last=Max("pk"))["last"]
    return redirect(reverse("clubs:settle", args=[club.id], query={"done": changed}))


def _pay(request: HttpRequest, club: Club, form: PaymentForm) -> None:
    sent = form.cleaned_data
    payer, payee = (reads.party_called(club, sent[name]) for name in ("payer", "payee"))
    writes.pay(club, attempt_from(request), payer, payee, sent["amount"] or 0)


def _settle_page(
    request: HttpRequest, club: Club, form: PaymentForm, problem: str = ""
) -> HttpResponse:
    balances, names = reads.balances(club), dict(parties(club))
    listed = Paginator(reads.payments(club), _ROWS_ON_A_PAGE).get_page(request.GET.get("page"))
    transfers = [
        (
            sentences.due_sentence(club, each),
            each.payer or KITTY,
            each.payee or KITTY,
            write_amount(each.amount),
        )
        for each in settling.transfers(balances, club.round_to)
    ]
    owing = [
        (
            names.get(party or KITTY),
            reverse("clubs:statement", args=[club.id, party or KITTY]),
            money(owed, club.currency, signed=True),
        )
        for party, owed in sorted(balances.items(), key=lambda item: -item[1])
        if owed
    ]
    payments = [
        (each, sentences.payment_sentence(club, each), evening_of(each.time, club.time_zone))
        for each in listed
    ]
    return page(
        request,
        club,
        "settle",
        form=form,
        problem=problem,
        parties=names.items(),
        transfers=transfers,
        balances=owing,
        payments=payments,
        done=next((each for each in payments if str(each[0].pk) == request.GET.get("done")), None),
        listed=listed,
    )


@require_safe
@viewer
def statement(request: HttpRequest, club: Club, party: str) -> HttpResponse:
    if party not in (names := dict(parties(club))):
        return page(request, club, "no_member", status=404)
    items = reads.statement(club, reads.party_called(club, party))
    lines = list(zip(items, accumulate(item.amount for item in items), strict=True))[::-1]
    listed = Paginator(lines, _ROWS_ON_A_PAGE).get_page(request.GET.get("page"))
    games = club.games.select_related("sheet").in_bulk([item.game for item, _ in listed])
    payments = club.payments.in_bulk([item.payment for item, _ in listed])
    rows = []
    for item, balance in listed:
        if source := games.get(item.game) or payments.get(item.payment):
            address = reverse("scorer:settle", args=[source.sheet_id]) if source.sheet_id else ""
            amounts = (money(each, club.currency, signed=True) for each in (item.amount, balance))
            rows.append(StatementRow(item.day, _title(club, source), address, *amounts))
    owed = sum(item.amount for item in items)
    return page(
        request, club, "statement", rows=rows, listed=listed, name=names[party], balance=owed
    )


def _title(club: Club, source: ClubGame | ClubPayment) -> str:
    if isinstance(source, ClubPayment):
        return sentences.payment_sentence(club, source)
    title = sentences.title_of(source)
    return f"{title} · {report_on(source.sheet.standing).headline}" if source.sheet else title
