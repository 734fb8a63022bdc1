"""Phone numbers, found in text and replaced by North American ones that are set aside for fiction (555-01xx)."""

import re
from contextlib import suppress
from itertools import count
from unicodedata import normalize

import phonenumbers

from stead.sandbox.importing.ledger import Ledger

REGIONS = ("US", "CN", "GB")
"""Where a number with no country code is looked for."""
FIRST_AREA = 223

_DIGITS = re.compile(r"(?<![A-Za-z\d])(?:[(（](?=\+?\d{1,5}[)）]))?[+＋]?\d[\d ()（）.\u00a0\u2010-\u2015-]{5,200}\d")
_AMERICAN = re.compile(r"(1[ .-])?(\(\d{3}\) ?|\d{3}[ .-])\d{3}[ .-]\d{4}")
_DATE_OR_DECIMAL = re.compile(r"(19|20)\d\d([.-])\d\d?\2\d\d?( \d\d?)?|\d\d?([.-])\d\d?\4\d{4}( \d\d?)?|\d+\.\d+")
_FICTIONAL = re.compile(r"\+1 \d+ 555 01\d\d")


def phone_key(number: str) -> str:
    """The same for every spelling of a number, with or without its country code."""
    number = normalize("NFKC", number)
    with suppress(phonenumbers.NumberParseException):
        number = str(phonenumbers.parse(re.sub(r"^00", "+", number)).national_number)
    return re.sub(r"\D", "", number).lstrip("0")[-10:]


class Phones:
    def __init__(self, ledger: Ledger) -> None:
        self._ledger = ledger
        self._issued = set(ledger.table("phones").values())
        self._drawn = count(len(self._issued))

    def replacement(self, number: str) -> str:
        key = phone_key(number)
        return self._ledger.assign("phones", key, lambda place: self._invent(key)) if key else ""

    def replace(self, text: str, *, again: bool) -> str:
        """With `again`, only numbers that have become known since the text went through before."""
        return _DIGITS.sub(lambda found: self._in_digits(found[0], again), text)

    def _invent(self, real: str) -> str:
        while True:
            area, line = divmod(next(self._drawn), 100)
            number = f"+1 {FIRST_AREA + area} 555 01{line:02}"
            if number not in self._issued and phone_key(number) != real:
                return number

    def _in_digits(self, digits: str, again: bool) -> str:
        if _DATE_OR_DECIMAL.fullmatch(digits) or (again and _FICTIONAL.search(digits)):
            return digits
        if sum(map(str.isdigit, digits)) <= 15 and (known := self._ledger.get("phones", phone_key(digits))):
            return known
        if again or (span := _first_number(digits)) is None:
            return digits
        before, number, after = digits[: span[0]], digits[span[0] : span[1]], digits[span[1] :]
        return self.replace(before, again=False) + self.replacement(number) + self.replace(after, again=False)


def _first_number(digits: str) -> tuple[int, int] | None:
    leniency = phonenumbers.Leniency.POSSIBLE if digits[0] in "+＋" else phonenumbers.Leniency.VALID
    for region in REGIONS:
        for match in phonenumbers.PhoneNumberMatcher(digits, region, leniency):
            return match.start, match.end
    shaped = _AMERICAN.search(digits)
    return shaped.span() if shaped else None
