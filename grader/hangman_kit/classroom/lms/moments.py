"""Times as downloads write them. Forms such as 3/2/2027 are left unread, not guessed."""

import re
from datetime import datetime, timedelta, timezone, tzinfo
from zoneinfo import ZoneInfo

MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
MONTH = rf"(?P<month>{'|'.join(MONTHS)})[a-z]*\.?"
DATES = (
    r"(?P<year>\d{4})-(?P<month>\d\d)-(?P<day>\d\d)",
    rf"{MONTH} (?P<day>\d\d?),? (?P<year>\d{{4}})",
    rf"(?P<day>\d\d?)\.? {MONTH},? (?P<year>\d{{4}})",
)
TIME = (
    r"(?:,? |T|-)(?P<hour>\d\d?)[-:._h]?(?P<minute>\d\d)(?:[-:_](?P<second>\d\d)(?:\.\d+)?)?"
    r" ?(?:(?P<half>[ap])\.? ?m\.?)? ?(?P<zone>[+-]\d\d:?\d\d|[a-z][\w/]*)?"
)
FORMS = [re.compile(rf"(?:[a-z]+day,? )?{date}{TIME}", re.I | re.ASCII) for date in DATES]


def parse_moment(text: str) -> datetime | None:
    """Return the moment to the second, with a time zone only if the text gives one."""
    text = " ".join(text[:100].split())
    found = next(filter(None, (form.fullmatch(text) for form in FORMS)), None)
    if not found:
        return None
    month, hour = found["month"].lower(), int(found["hour"])
    if found["half"]:
        hour = hour % 12 + (12 if found["half"].lower() == "p" else 0)
    try:
        return datetime(
            int(found["year"]),
            int(month) if month.isdecimal() else MONTHS.index(month) + 1,
            int(found["day"]),
            hour,
            int(found["minute"]),
            int(found["second"] or 0),
            tzinfo=_zone(found["zone"]),
        )
    except (ValueError, KeyError, OSError):
        return None


def _zone(name: str | None) -> tzinfo | None:
    if name is None:
        return None
    if name.upper() in ("Z", "UTC", "GMT"):
        return timezone.utc
    if name[0] in "+-":
        offset = timedelta(hours=int(name[1:3]), minutes=int(name[-2:]))
        return timezone(-offset if name[0] == "-" else offset)
    return ZoneInfo(name)
