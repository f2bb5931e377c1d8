from .views import advice, lobby, result, review, table

app_name = "games"
urlpatterns = [
    *advice.urlpatterns,
    *lobby.urlpatterns,
    *result.urlpatterns,
    *review.urlpatterns,
    *table.urlpatterns,
]
