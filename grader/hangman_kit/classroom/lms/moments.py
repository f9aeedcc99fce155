"""Dates and times as downloads and worksheets write them."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import datetime, timedelta, timezone, tzinfo
from zoneinfo import ZoneInfo

DATES = ("%Y %m %d", "%b %d %Y", "%B %d %Y", "%d %b %Y", "%d %B %Y")
MONTH_FIRST, DAY_FIRST = ("%m %d %Y", "%m %d %y"), ("%d %m %Y", "%d %m %y")
# The time is no job for strptime, which takes Brightspace's `105 PM` for five past ten.
MOMENT = re.compile(
    r"(?:[a-z]+day,? )?(?P<date>\w+[-/., ]+\w+[-/., ]+\d+)"
    r"(?:,? |T|-)(?P<hour>\d\d?)[-:._h]?(?P<minute>\d\d)(?:[-:_](?P<second>\d\d)(?:\.\d+)?)?"
    r" ?(?:(?P<half>[ap])\.? ?m\.?)? ?(?P<zone>[+-]\d\d(?::?\d\d)?|[a-z][\w/]*)?",
    re.IGNORECASE | re.ASCII,
)
YEARS = range(1970, 3000)
ZONE_NAMES = {
    -10: "HST",
    -9: "AKST",
    -8: "PST AKDT",
    -7: "MST PDT",
    -6: "CST MDT",
    -5: "EST CDT",
    -4: "AST EDT",
    -3: "ADT",
    0: "Z UTC GMT WET",
    1: "CET BST WEST WAT",
    3: "EEST MSK EAT",
    2: "CEST EET SAST CAT",
    5: "PKT",
    5.5: "IST",
    7: "WIB",
    8: "HKT SGT AWST",
    9: "JST KST",
    9.5: "ACST",
    10: "AEST",
    10.5: "ACDT",
    11: "AEDT",
    12: "NZST",
    13: "NZDT",
}
ZONES = {
    name: timezone(timedelta(hours=hours), name)
    for hours, names in ZONE_NAMES.items()
    for name in names.split()
}


def parse_moment(text: str, dates: Sequence[str] = DATES) -> datetime | None:
    """Return the moment to the second, with a time zone only if the text gives one."""
    if not (found := MOMENT.fullmatch(" ".join(text[:100].split()))):
        return None
    hour, minute, second = (int(found[part] or 0) for part in ("hour", "minute", "second"))
    if found["half"]:
        hour = hour % 12 + (12 if found["half"].lower() == "p" else 0)
    date = re.sub(r"\W+", " ", found["date"]).lower().replace("sept ", "sep ")
    for form in dates:
        with suppress(ValueError, KeyError, OSError):
            day = datetime.strptime(date, form)
            if day.year in YEARS:
                zone = _zone(found["zone"]) if found["zone"] else None
                return day.replace(hour=hour, minute=minute, second=second, tzinfo=zone)
    return None


def parse_column(cells: Iterable[str]) -> dict[str, datetime | None]:
    """Read the moments of one table, which a spreadsheet may have rewritten as 3/2/2027.

    Such a date is read only if it is the same day in both orders, or if another date in the
    table, such as 3/14/2027, rules one order out.
    """
    texts = set(cells)
    readings = [
        {text: parse_moment(text, (*DATES, *order)) for text in texts}
        for order in (MONTH_FIRST, DAY_FIRST)
    ]
    dated = [text for text in texts if any(reading[text] for reading in readings)]
    first, *others = [each for each in readings if all(map(each.get, dated))] or readings
    return {
        text: moment if all(other[text] == moment for other in others) else None
        for text, moment in first.items()
    }


def _zone(name: str) -> tzinfo:
    if name[0] in "+-":
        return datetime.strptime(name.ljust(5, "0"), "%z").tzinfo or timezone.utc
    return ZONES.get(name.upper()) or ZoneInfo(name)
