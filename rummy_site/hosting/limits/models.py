from django.db import models


class Counter(models.Model):
    """How much of a shared rate one client has used. It is worthless once `full_at` has passed."""

    name = models.CharField(primary_key=True, max_length=64)  # a keyed hash of rate and client
    full_at = models.FloatField(db_index=True)  # in seconds since 1970

    def __str__(self) -> str:
        return self.name
