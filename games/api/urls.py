from django.urls import include, path

from games.api import views
from games.friends.api import views as friends

_one_game = [
    path("", views.OneGameView.as_view(), name="game"),
    path("moves/", views.MovesView.as_view()),
    path("hint/", views.HintView.as_view()),
    path("arrangement/", views.ArrangementView.as_view()),
    path("hands/<int:number>/", views.PastHandView.as_view()),
    path("hands/<int:number>/review/", views.ReviewView.as_view()),
    path("record/", views.GameRecordView.as_view()),
    path("finish/", views.EndMatchView.as_view()),
    path("seats/", friends.SeatsView.as_view()),
    path("seats/<int:number>/", friends.OneSeatView.as_view()),
    path("watch/", friends.WatchView.as_view()),
    path("invite/", friends.InviteView.as_view()),
    path("start/", friends.StartView.as_view()),
    path("host/", friends.HostView.as_view()),
    path("leave/", friends.LeaveView.as_view()),
    path("back/", friends.BackView.as_view()),
    path("key/", friends.SeatKeyView.as_view()),
    path("gestures/", friends.GesturesView.as_view()),
    path("rematch/", friends.RematchView.as_view()),
]

urlpatterns = [
    path("advice/", views.AdviceView.as_view()),
    path("games/", views.GamesView.as_view()),
    path("set-deals/", views.SetDealsView.as_view()),
    path("games/<str:id>/", include(_one_game)),
    path("clubs/<str:id>/tables/", friends.ClubTablesView.as_view()),
]
