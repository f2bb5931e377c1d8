from django.urls import path

from checker.api.views import CheckView, ReadView, RulesView, ScoreView

urlpatterns = [
    path("hands/score/", ScoreView.as_view(), name="score"),
    path("hands/check/", CheckView.as_view(), name="check"),
    path("hands/read/", ReadView.as_view(), name="read"),
    path("rules/", RulesView.as_view(), name="rules"),
]
