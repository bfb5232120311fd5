"""The preview of a league's link."""

from api.previews.links import SITE, Preview
from api.previews.picture import Picture
from play.context import Context
from play.leagues.access import behind_link


def of_league(context: Context, link: str) -> Preview:
    lines = ("One puzzle a day,", "one winner a week.")
    return Preview(
        f"Join the league “{behind_link(context, link).name}”",
        "Play the daily Summit and compare medals with friends each week, with no sign-up.",
        Picture("You are invited", "League", lines, SITE.picture.steps),
    )
