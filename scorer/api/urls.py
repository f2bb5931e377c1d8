from django.urls import include, path

from scorer.api.views import ending, hands, proposals, sheets, table

_one_sheet = [
    path("", sheets.OneSheetView.as_view(), name="sheet"),
    path("hands/", hands.HandsView.as_view()),
    path("hands/preview/", hands.HandPreviewView.as_view()),
    path("hands/<int:number>/", hands.HandView.as_view()),
    path("hands/<int:number>/preview/", hands.CorrectionPreviewView.as_view()),
    path("players/", table.PlayersView.as_view()),
    path("players/<str:player>/", table.PlayerView.as_view()),
    path("rejoins/", table.RejoinsView.as_view()),
    path("departures/", table.DeparturesView.as_view()),
    path("seats/", table.SeatsView.as_view()),
    path("rules/", table.HouseRulesView.as_view()),
    path("splits/", ending.SplitsView.as_view()),
    path("finish/", ending.FinishView.as_view()),
    path("payments/", ending.PaymentsView.as_view()),
    path("proposals/<str:player>/", proposals.ProposalView.as_view()),
    path("next/", sheets.NextSheetView.as_view()),
    path("summary/", sheets.SummaryView.as_view()),
    path("undo/", sheets.UndoView.as_view()),
    path("redo/", sheets.RedoView.as_view()),
    path("history/", sheets.HistoryView.as_view()),
    path("key/", sheets.KeyView.as_view()),
    path("export.json", sheets.JsonExportView.as_view()),
    path("export.csv", sheets.CsvExportView.as_view()),
]

urlpatterns = [
    path("sheets/", sheets.SheetsView.as_view()),
    path("sheets/import/", sheets.ImportView.as_view()),
    path("sheets/<str:id>/", include(_one_sheet)),
]
