import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

import rummy_site.common.records.tokens


class Migration(migrations.Migration):
    dependencies = [
        ("scorer", "0003_handover"),
    ]

    operations = [
        migrations.CreateModel(
            name="Club",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=rummy_site.common.records.tokens.new_id,
                        editable=False,
                        max_length=64,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                (
                    "key",
                    models.CharField(
                        default=rummy_site.common.records.tokens.new_secret,
                        editable=False,
                        max_length=64,
                    ),
                ),
                ("version", models.PositiveIntegerField(default=1)),
                ("touches", models.PositiveIntegerField(db_default=0, default=0)),
                ("created", models.DateTimeField(default=django.utils.timezone.now)),
                ("updated", models.DateTimeField(default=django.utils.timezone.now)),
                ("name", models.CharField(max_length=64)),
                ("currency", models.CharField(default="", max_length=16)),
                ("round_to", models.PositiveSmallIntegerField(default=0)),
                ("time_zone", models.CharField(default="Asia/Kolkata", max_length=64)),
                ("roster_json", models.TextField()),
                ("usual_json", models.TextField()),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.AddField(
            model_name="sheet",
            name="name",
            field=models.CharField(db_default="", default="", max_length=64),
        ),
        migrations.AddField(
            model_name="sheet",
            name="next",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to="scorer.sheet",
            ),
        ),
        migrations.AddField(
            model_name="sheet",
            name="proposals_json",
            field=models.TextField(db_default="", default=""),
        ),
        migrations.AddField(
            model_name="sheet",
            name="takes_proposals",
            field=models.BooleanField(db_default=True, default=True),
        ),
        migrations.AddField(
            model_name="sheet",
            name="touches",
            field=models.PositiveIntegerField(db_default=0, default=0),
        ),
        migrations.AddField(
            model_name="sheet",
            name="club",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="sheets",
                to="scorer.club",
            ),
        ),
        migrations.CreateModel(
            name="ClubGame",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("evening", models.DateField()),
                ("batch", models.PositiveIntegerField()),
                ("finished", models.BooleanField(default=False)),
                ("settled", models.BooleanField(default=False)),
                (
                    "club",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="games",
                        to="scorer.club",
                    ),
                ),
                (
                    "sheet",
                    models.OneToOneField(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="game",
                        to="scorer.sheet",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="ClubPayment",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("payer", models.CharField(max_length=16, null=True)),
                ("payee", models.CharField(max_length=16, null=True)),
                ("amount", models.BigIntegerField()),
                ("time", models.DateTimeField(default=django.utils.timezone.now)),
                ("taken_back", models.BooleanField(default=False)),
                ("mark_json", models.TextField(default="")),
                (
                    "club",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="payments",
                        to="scorer.club",
                    ),
                ),
                (
                    "sheet",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="scorer.sheet",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Seat",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("player", models.CharField(max_length=16)),
                ("member", models.CharField(max_length=16)),
                ("rank", models.PositiveSmallIntegerField(default=0)),
                ("wins", models.PositiveSmallIntegerField(default=0)),
                ("net", models.BigIntegerField(default=0)),
                ("hands", models.PositiveIntegerField(default=0)),
                ("drops", models.PositiveIntegerField(default=0)),
                ("points", models.PositiveIntegerField(default=0)),
                (
                    "game",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="seats",
                        to="scorer.clubgame",
                    ),
                ),
            ],
        ),
        migrations.AddIndex(
            model_name="clubgame",
            index=models.Index(fields=["club", "evening"], name="game_by_evening"),
        ),
        migrations.AddConstraint(
            model_name="seat",
            constraint=models.UniqueConstraint(fields=("game", "member"), name="one_seat"),
        ),
    ]
