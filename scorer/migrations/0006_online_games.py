from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("scorer", "0005_entry_mark"),
    ]

    operations = [
        migrations.AddField(
            model_name="club",
            name="merges_json",
            field=models.TextField(db_default="{}", default="{}"),
        ),
        migrations.AddField(
            model_name="clubgame",
            name="began",
            field=models.DateTimeField(null=True),
        ),
        migrations.AddField(
            model_name="clubgame",
            name="online",
            field=models.BooleanField(db_default=False, default=False),
        ),
    ]
