from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("scorer", "0002_departure")]

    # Only the model's name changes. Its table stays as it is.
    operations = [
        migrations.SeparateDatabaseAndState(
            state_operations=[
                migrations.RenameModel("Departure", "Handover"),
                migrations.AlterModelTable("Handover", "scorer_departure"),
            ]
        )
    ]
