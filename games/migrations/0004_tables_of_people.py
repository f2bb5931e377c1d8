from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0003_set_deals"),
    ]

    operations = [
        migrations.AddField(
            model_name="game",
            name="company_json",
            field=models.TextField(db_default="", default=""),
        ),
        migrations.AddField(
            model_name="game",
            name="deadline",
            field=models.DateTimeField(null=True),
        ),
        migrations.AddField(
            model_name="game",
            name="gestures_json",
            field=models.TextField(db_default="", default=""),
        ),
        migrations.AddField(
            model_name="handrow",
            name="attendance_json",
            field=models.TextField(db_default="{}", default="{}"),
        ),
        migrations.AddField(
            model_name="handrow",
            name="hinted_seats",
            field=models.CharField(db_default="", default="", max_length=8),
        ),
    ]
