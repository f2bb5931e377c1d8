from django.urls import include, path

from scorer.clubs.views import (
    clubs,
    joining,
    members,
    online,
    past,
    settings,
    settle,
    sharing,
    standings,
    starting,
    tonight,
)

_one_club = [
    path("", tonight.tonight, name="club"),
    path("start/", starting.start, name="start"),
    path("history/", tonight.history, name="history"),
    path("history/<int:number>/", online.online_game, name="online_game"),
    path("standings/", standings.standings_page, name="standings"),
    path("members/<str:member_id>/", members.member_page, name="member"),
    path("members/<str:member_id>/edit/", members.edit_member, name="edit_member"),
    path("balances/<str:party>/", settle.statement, name="statement"),
    path("settle/", settle.settle, name="settle"),
    path("settings/", settings.settings_page, name="settings"),
    path("past/", past.past_results, name="past"),
    path("share/", sharing.share, name="share"),
    path("scorer/", sharing.become_scorer, name="become_scorer"),
    path("export.json", clubs.export_json, name="export_json"),
    path("export.csv", clubs.export_csv, name="export_csv"),
]

app_name = "clubs"
urlpatterns = [
    path("", clubs.index, name="index"),
    path("import/", clubs.import_file, name="import"),
    path("join/<str:sheet_id>/", joining.join, name="join"),
    path("<str:club_id>/", include(_one_club)),  # last, so that `import` is taken for no id
]
