from django.urls import URLPattern, URLResolver, include, path

from games.views import advice, files, lobby, record, result, review, set_deals, table

_one_hand = [
    path("", result.result, name="result"),
    path("table/", table.catch_up, name="table"),
    path("move/", table.make_move, name="move"),
    path("review/", review.page, name="review"),
    path("review/position/", review.position, name="review_position"),
]
_one_game: list[URLPattern | URLResolver] = [
    path("", result.show, name="game"),
    path("deal/", result.deal, name="deal"),
    path("end/", result.end, name="end"),
    path("arrange/", table.arrange, name="arrange"),
    path("hint/", table.give_hint, name="hint"),
    path("again/", lobby.again, name="again"),
    path("delete/", lobby.delete, name="delete"),
    path("hands/<int:number>/", include(_one_hand)),
]

app_name = "games"
urlpatterns = [
    path("", lobby.index, name="index"),
    path("advice/", advice.page, name="advice"),
    path("advice/fragment/", advice.fragment, name="advice_fragment"),
    path("today/", set_deals.todays_deal, name="today"),
    path("first/", set_deals.first_game, name="first"),
    path("record/", record.page, name="record"),
    path("record/update/", record.update, name="record_update"),
    path("export.json", files.export_games, name="export"),
    path("import/", files.import_games, name="import"),
    path("<str:game_id>/", include(_one_game)),  # last, so that `advice` is taken for no id
]
