from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="game",
            name="touches",
            field=models.PositiveIntegerField(db_default=0, default=0),
        ),
    ]
