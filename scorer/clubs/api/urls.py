from django.urls import URLPattern, URLResolver, include, path

from scorer.clubs.api.views import clubs, games, members, payments

_one_member = [
    path("", members.MemberView.as_view()),
    path("merge/", members.MergeView.as_view()),
    path("head-to-head/", members.HeadToHeadView.as_view()),
    path("statement/", payments.StatementView.as_view()),
]
_one_club: list[URLPattern | URLResolver] = [
    path("", clubs.OneClubView.as_view(), name="club"),
    path("members/", members.MembersView.as_view()),
    path("members/<str:member>/", include(_one_member)),
    path("standings/", members.StandingsView.as_view()),
    path("sheets/", games.SheetsView.as_view()),
    path("sheets/<str:sheet>/", games.JoinView.as_view()),
    path("draws/", games.DrawsView.as_view()),
    path("board/", games.BoardView.as_view(), name="club_board"),
    path("games/", games.GamesView.as_view()),
    path("games/<int:number>/", games.OnlineGameView.as_view()),
    path("summary/", games.SummaryView.as_view()),
    path("import/", games.PastResultsView.as_view()),
    path("import/<int:number>/", games.PastImportView.as_view()),
    path("payments/", payments.PaymentsView.as_view()),
    path("payments/<int:number>/", payments.PaymentView.as_view()),
    path("key/", clubs.KeyView.as_view()),
    path("export.json", clubs.JsonExportView.as_view()),
    path("export.csv", clubs.CsvExportView.as_view()),
]

urlpatterns = [
    path("clubs/", clubs.ClubsView.as_view()),
    path("clubs/import/", clubs.ImportView.as_view()),
    path("clubs/<str:id>/", include(_one_club)),
]
