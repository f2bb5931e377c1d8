from django.urls import URLPattern, URLResolver, include, path

from scorer.views import (
    corrections,
    ending,
    hand_preview,
    handover,
    hands,
    history,
    one_hand,
    proposals,
    sharing,
    sheets,
    start,
    table,
)

_one_hand = [
    path("", one_hand.show_hand, name="hand"),
    path("correct/", corrections.correct_hand, name="correct_hand"),
    path("correct/review/", corrections.review, {"deleting": False}, name="review_correction"),
    path("delete/", corrections.review, {"deleting": True}, name="delete_hand"),
]
_one_sheet: list[URLPattern | URLResolver] = [
    path("poll/", sheets.poll, name="poll"),
    path("", sheets.sheet_page, name="sheet"),
    path("undo/", sheets.undo, name="undo"),
    path("redo/", sheets.redo, name="redo"),
    path("rejoin/", sheets.rejoin, name="rejoin"),
    path("hands/new/", hands.new_hand, name="new_hand"),
    path("hands/preview/", hand_preview.preview_hand, name="preview_hand"),
    path("hands/save/", hands.save_hand, name="save_hand"),
    path("hands/<int:number>/", include(_one_hand)),
    path("proposals/", proposals.sent_counts, name="sent_counts"),
    path("my-count/", proposals.my_count, name="my_count"),
    path("my-count/preview/", proposals.preview_count, name="preview_count"),
    path("my-count/send/", proposals.send_count, name="send_count"),
    path("history/", history.show_history, name="history"),
    path("history/undo/", history.undo_or_redo, {"redo": False}, name="undo_in_history"),
    path("history/redo/", history.undo_or_redo, {"redo": True}, name="redo_in_history"),
    path("table/", table.table, name="table"),
    path("share/", sharing.share, name="share"),
    path("share/replace/", sharing.replace_link, name="replace_link"),
    path("pen/", sharing.become_scorer, name="become_scorer"),
    path("settle/", ending.settle, name="settle"),
    path("stats/", ending.stats, name="stats"),
    path("export.json", ending.export_json, name="export_json"),
    path("export.csv", ending.export_csv, name="export_csv"),
    path("again/", start.again, name="again"),
    path("next/", start.follow_on, name="next"),
    path("depart/", handover.take_step, name="handover"),
]

app_name = "scorer"
urlpatterns = [
    path("", start.index, name="index"),
    path("defaults/", start.defaults, name="defaults"),
    path("import/", ending.import_sheet, name="import"),
    path("arrivals/", handover.arrivals, name="arrivals"),
    path("<str:sheet_id>/", include(_one_sheet)),  # last, so that `import` is taken for no id
]
