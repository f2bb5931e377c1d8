"""What only a table of people has. It is played at its game's own address."""

from django.urls import include, path
from django.views.generic import RedirectView

from games.friends.views import hosting, room, sitting

_one_table = [
    path("", RedirectView.as_view(pattern_name="games:game")),
    path("refresh/", room.refresh, name="refresh"),
    path("join/<str:invite>/", sitting.join, name="join"),
    path("seat/", sitting.take_seat, name="take_seat"),
    path("seat-link/", sitting.offer_seat, name="offer_seat"),
    path("leave/", sitting.leave, name="leave"),
    path("back/", sitting.come_back, name="back"),
    path("gesture/", sitting.gesture, name="gesture"),
    path("rematch/", sitting.rematch, name="rematch"),
    path("computer/", hosting.add_computer, name="add_computer"),
    path("seats/<int:target>/free/", hosting.free_seat, name="free_seat"),
    path("invite/", hosting.replace_invite, name="replace_invite"),
    path("host/", hosting.take_over, name="take_over"),
    path("start/", hosting.start, name="start"),
]

app_name = "friends"
urlpatterns = [
    path("", hosting.new_table, name="new"),
    path("club/<str:club_id>/", hosting.new_table, name="new_in_club"),
    path("<slug:game_id>/", include(_one_table)),
]
