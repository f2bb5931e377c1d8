from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0002_touches"),
    ]

    operations = [
        migrations.AddField(
            model_name="game",
            name="computer_json",
            field=models.TextField(db_default="", default=""),
        ),
        migrations.AddField(
            model_name="game",
            name="is_first_try",
            field=models.BooleanField(db_default=False, default=False),
        ),
        migrations.AddField(
            model_name="game",
            name="set_deal",
            field=models.CharField(db_default="", default="", max_length=16),
        ),
        migrations.AddField(
            model_name="handrow",
            name="ended",
            field=models.DateTimeField(null=True),
        ),
        migrations.AddField(
            model_name="handrow",
            name="findings_json",
            field=models.TextField(db_default="", default=""),
        ),
        migrations.AddField(
            model_name="handrow",
            name="hinted",
            field=models.BooleanField(null=True),
        ),
        migrations.CreateModel(
            name="FirstTry",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("browser", models.CharField(max_length=64)),
                ("day", models.DateField()),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("day", "browser"), name="one_first_try")
                ],
            },
        ),
    ]
