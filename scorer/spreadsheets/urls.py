from django.urls import path

from scorer.spreadsheets import views

urlpatterns = [path("", views.import_sheet, name="spreadsheet")]
