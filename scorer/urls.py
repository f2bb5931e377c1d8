from .views import ending, hands, sharing, sheets, start, table

app_name = "scorer"
# These two come first, so that `import/` and `defaults/` are never taken for a sheet's id.
urlpatterns = [
    *ending.urlpatterns,
    *start.urlpatterns,
    *sheets.urlpatterns,
    *table.urlpatterns,
    *sharing.urlpatterns,
    *hands.urlpatterns,
]
