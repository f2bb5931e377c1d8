from .views import ending, going_online, hands, sharing, sheets, start, table

app_name = "scorer"
# These three come first, so that `import/` and the like are never taken for a sheet's id.
urlpatterns = [
    *ending.urlpatterns,
    *going_online.urlpatterns,
    *start.urlpatterns,
    *sheets.urlpatterns,
    *table.urlpatterns,
    *sharing.urlpatterns,
    *hands.urlpatterns,
]
