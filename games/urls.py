from .views import lobby, result, table

app_name = "games"
urlpatterns = [*lobby.urlpatterns, *result.urlpatterns, *table.urlpatterns]
