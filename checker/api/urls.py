from django.urls import path

from checker.api.views import CheckView, RulesView, ScoreView

urlpatterns = [
    path("rules/", RulesView.as_view(), name="rules"),
    path("hands/score/", ScoreView.as_view(), name="score"),
    path("hands/check/", CheckView.as_view(), name="check"),
]
