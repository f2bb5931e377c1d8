from django.urls import path

from .views import ending, going_online, hands, sharing, sheets, start, table

app_name = "scorer"
urlpatterns = [
    # First, because most requests are polls.
    path("<str:sheet_id>/poll/", sheets.poll, name="poll"),
    # These three come next, so that `import/` and the like are never taken for a sheet's id.
    *ending.urlpatterns,
    *going_online.urlpatterns,
    *start.urlpatterns,
    *sheets.urlpatterns,
    *table.urlpatterns,
    *sharing.urlpatterns,
    *hands.urlpatterns,
]
