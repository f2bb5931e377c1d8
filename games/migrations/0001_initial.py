import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

import games.models
import scorer.records.tokens


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="Game",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=scorer.records.tokens.new_id,
                        editable=False,
                        max_length=64,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                (
                    "key",
                    models.CharField(
                        default=scorer.records.tokens.new_secret, editable=False, max_length=64
                    ),
                ),
                ("version", models.PositiveIntegerField(default=1)),
                ("created", models.DateTimeField(default=django.utils.timezone.now)),
                ("updated", models.DateTimeField(default=django.utils.timezone.now)),
                ("standing_json", models.TextField()),
                ("opponents", models.CharField(max_length=100)),
                ("status", models.CharField(default="waiting", max_length=16)),
                (
                    "server_seed",
                    models.CharField(
                        default=games.models.new_server_seed, editable=False, max_length=64
                    ),
                ),
                ("hand_number", models.PositiveIntegerField(default=0)),
                ("hands_over", models.PositiveIntegerField(default=0)),
                ("move_count", models.PositiveIntegerField(default=0)),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="HandRow",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveIntegerField()),
                ("standing_json", models.TextField()),
                ("server_seed", models.CharField(max_length=64)),
                ("player_seed_json", models.TextField()),
                ("starter", models.PositiveSmallIntegerField()),
                ("moves_json", models.TextField(default="[]")),
                ("entry_json", models.TextField(default="")),
                ("arrangement_json", models.TextField(default="")),
                (
                    "game",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="games.game",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("game", "number"), name="one_hand")
                ],
            },
        ),
    ]
