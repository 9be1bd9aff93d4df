from django.db import migrations, models

from games.play.migrating import RECORD_IN_SAME_TRANSACTION


class Migration(migrations.Migration):
    dependencies = [
        ("play", "0007_house_rules"),
    ]

    operations = [
        migrations.CreateModel(
            name="StoredRing",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("message", models.CharField(max_length=40)),
            ],
        ),
        migrations.RemoveConstraint(
            model_name="storedmatch",
            name="only_ordinary_matches_lack_a_course",
        ),
        migrations.AddField(
            model_name="seat",
            name="announced_hole",
            field=models.PositiveSmallIntegerField(null=True),
        ),
        migrations.AddField(
            model_name="seat",
            name="announcement",
            field=models.CharField(
                blank=True,
                choices=[
                    ("left", "{name} has left. The computer plays those cards now."),
                    ("offered", "The host made a link to give {name}’s seat back."),
                    ("given back", "{name}’s seat was taken back with the host’s link."),
                    ("taken away", "Whoever used the host’s link to {name}’s seat has left the match."),
                    ("again", "{name} wants to play again."),
                ],
                db_default="",
                default="",
                max_length=12,
            ),
        ),
        migrations.AddField(
            model_name="seat",
            name="choices_revision",
            field=models.PositiveIntegerField(null=True),
        ),
        migrations.AddField(
            model_name="seat",
            name="earlier_wins",
            field=models.PositiveIntegerField(db_default=0, default=0),
        ),
        migrations.AddField(
            model_name="seat",
            name="handed_over",
            field=models.BooleanField(db_default=False, default=False),
        ),
        migrations.AddField(
            model_name="seat",
            name="invited",
            field=models.BooleanField(db_default=False, default=False),
        ),
        migrations.AddField(
            model_name="seat",
            name="present_until",
            field=models.DateTimeField(null=True),
        ),
        migrations.AddField(
            model_name="seat",
            name="reacted_at",
            field=models.DateTimeField(null=True),
        ),
        migrations.AddField(
            model_name="seat",
            name="reaction",
            field=models.CharField(
                blank=True,
                choices=[
                    ("nice", "Nice!"),
                    ("ouch", "Ouch!"),
                    ("lucky", "Lucky!"),
                    ("thanks", "Thanks"),
                    ("good game", "Good game"),
                ],
                db_default="",
                default="",
                max_length=12,
            ),
        ),
        migrations.AddField(
            model_name="seat",
            name="reminded_at",
            field=models.DateTimeField(null=True),
        ),
        migrations.AddField(
            model_name="seat",
            name="timeouts",
            field=models.PositiveSmallIntegerField(db_default=0, default=0),
        ),
        migrations.AddField(
            model_name="seat",
            name="waited_for_since",
            field=models.DateTimeField(null=True),
        ),
        migrations.AddField(
            model_name="storedmatch",
            name="clock",
            field=models.PositiveIntegerField(choices=[(30, "30 seconds"), (86400, "A day")], null=True),
        ),
        migrations.AddField(
            model_name="storedmatch",
            name="hints_allowed",
            field=models.BooleanField(db_default=True, default=True),
        ),
        migrations.AlterField(
            model_name="storedmatch",
            name="level",
            field=models.CharField(
                blank=True, choices=[("casual", "Casual"), ("club", "Club"), ("pro", "Pro")], max_length=8
            ),
        ),
        migrations.AddConstraint(
            model_name="storedmatch",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(("course", None), ("kind__in", ["ordinary", "friends"])),
                    models.Q(
                        models.Q(("kind__in", ["ordinary", "friends"]), _negated=True),
                        ("course__isnull", False),
                    ),
                    _connector="OR",
                ),
                name="only_contests_have_a_course",
            ),
        ),
        RECORD_IN_SAME_TRANSACTION,
    ]
