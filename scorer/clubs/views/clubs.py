"""Starting a club, this browser's clubs, and a club's files."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_safe

from rummy_site.common.forms import create_for_browser, takes_file
from rummy_site.common.rates import IMPORTING, UPLOADS, rate_limited
from rummy_site.common.records import tolerates_outage
from scorer.clubs import writes
from scorer.clubs.exports.reading import import_club
from scorer.clubs.exports.writing import csv_download, json_download
from scorer.clubs.forms import NewClubForm
from scorer.clubs.models import Club
from scorer.exports import MAX_FILE_BYTES, BadFile
from scorer.forms.ending import ImportForm
from scorer.ledger.errors import LedgerError
from scorer.sentences import refusal_sentence

from .access import viewer


@require_http_methods(["GET", "HEAD", "POST"])
@tolerates_outage
def index(request: HttpRequest) -> HttpResponse:
    form = NewClubForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        asked = form.cleaned_data["members"], form.settings
        try:
            club = create_for_browser(
                request, lambda new, *rest: writes.create_club(*new, *rest), asked
            )
        except LedgerError as error:
            form.add_error("members", refusal_sentence(error))
        else:
            return redirect("clubs:club", club.id)
    return render(request, "clubs/index.html", {"form": form})


@require_http_methods(["GET", "HEAD", "POST"])
@rate_limited(UPLOADS, "POST")
@takes_file(MAX_FILE_BYTES)
def import_file(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return redirect("clubs:index")
    form = ImportForm(request.POST, request.FILES)
    if form.is_valid():
        data = form.cleaned_data["file"].read(MAX_FILE_BYTES + 1)
        try:
            return redirect(
                "clubs:club", create_for_browser(request, import_club, data, IMPORTING).id
            )
        except BadFile as error:
            form.add_error("file", error.sentence)
    context = {"form": NewClubForm(), "import_form": form}
    return render(request, "clubs/index.html", context, status=400)


@require_safe
@viewer
def export_json(request: HttpRequest, club: Club) -> HttpResponse:
    return json_download(request, club)


@require_safe
@viewer
def export_csv(request: HttpRequest, club: Club) -> HttpResponse:
    return csv_download(request, club)
