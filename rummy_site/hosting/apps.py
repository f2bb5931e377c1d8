from django.apps import AppConfig


class HostingConfig(AppConfig):
    name = "rummy_site.hosting"

    def ready(self) -> None:
        # These import models, which are loaded only now.
        from games.friends.clubs import enter_in_club  # noqa: PLC0415
        from games.progress import match_decided  # noqa: PLC0415

        match_decided.connect(enter_in_club)
