"""Links that carry characters, a party or a build in their fragment. docs/formats.md describes the format."""

import re
from typing import NamedTuple
from urllib.parse import unquote
from zlib import crc32

from overexert.exchange.columns import to_columns, to_rows
from overexert.exchange.deflated import (
    GARBLED,
    LARGEST_CONTENT,
    LIMITS,
    LONGEST_LINK,
    TOO_LARGE,
    CutShort,
    deflate,
    inflate,
)
from overexert.exchange.dictionary import BETWEEN, DICTIONARY, TAB
from overexert.exchange.migrations import migrated_link
from overexert.exchange.numerals import DIGITS, LETTERS
from overexert.exchange.parcels import packed, unpacked
from overexert.exchange.plain import Damaged, compact, parse
from overexert.exchange.restore import TooNew
from overexert.table.limits import MOST_CHARACTERS
from overexert.table.parcel import Parcel
from overexert.text.refusal import Refusal

VERSION = 2
MARK = "#/link/"
LONGEST_PASTE = 3 * LONGEST_LINK  # room for a message around the link, which may hold it twice
MOST_AT_ONCE = 20  # links in one paste
LONGEST_RUN = 200  # without a hyphen: iMessage and Signal are reported to cut a link at a run of 301
LONGEST_LABEL = 72  # as it is escaped: 72 plain letters, 12 Arabic ones or 6 emoji
MOST_ESCAPINGS = 3
CHECK_BYTES = 4
NUMERALS = {"-": LETTERS, "n": DIGITS}

_LABEL = re.compile(rf"(?<={MARK}{VERSION}-)[^#]{{0,{4 * LONGEST_LABEL}}}?/(?=\d{{1,9}}[-n])")
_HEAD = re.compile(r"/(\d{1,9})([-n])")
_START = re.compile(rf"[1-9]\d{{0,3}}-([^/]{{0,{LONGEST_LABEL}}}/)??\d{{1,9}}[-n]")


class Link(NamedTuple):
    """In two spellings, which open alike. Each is a fragment."""

    head: str
    body: bytes

    @property
    def text(self) -> str:
        letters = LETTERS.write(self.body)
        return self.head + "".join(f"-{letters[at : at + LONGEST_RUN]}" for at in range(0, len(letters), LONGEST_RUN))

    @property
    def code(self) -> tuple[str, str]:
        """For a QR code: its start, and the rest as digits."""
        return f"{self.head}n", DIGITS.write(self.body)


class Opened(NamedTuple):
    parcels: list[Parcel]
    faults: list[str]  # of the links that did not open, other than shortened copies of those that did


def _escaped(letter: str) -> str:
    return letter if letter.isascii() and letter.isalnum() else "".join(f"%{byte:02X}" for byte in letter.encode())


def _label(name: str) -> str:
    """With hyphens for spaces, and nothing else that an address or a chat app gives a meaning."""
    label = ""
    for letter in " ".join(name.split()):
        if len(label + (more := "-" if letter == " " else _escaped(letter))) > LONGEST_LABEL:
            return label + _escaped("…")
        label += more
    return label


def _check(deflated: bytes) -> bytes:
    return crc32(deflated).to_bytes(CHECK_BYTES)


def link_to(parcel: Parcel) -> Link:
    content = compact(to_columns(packed(parcel))).replace(BETWEEN, TAB).encode()
    if len(content) <= LARGEST_CONTENT:
        body = (deflated := deflate(content, DICTIONARY)) + _check(deflated)
        link = Link(f"{MARK}{VERSION}-{_label(parcel.name)}/{len(body)}", body)
        if len(link.head) + (places := LETTERS.width(len(body))) + places // LONGEST_RUN < LONGEST_LINK:
            return link
    raise Refusal(f"This is too large to share. {LIMITS} Send less at a time, or a backup file.")


def _letters(text: str) -> str:
    """Without what was added on the way. A label goes while it is still escaped, since it may spell anything."""
    text = text.replace("—", "--")
    for _ in range(MOST_ESCAPINGS):
        text = unquote(_LABEL.sub("/", re.sub(r"[^A-Za-z0-9_#/%-]", "", text)))
    return re.sub(r"[^A-Za-z0-9_#/-]", "", text)


def read_links(text: str) -> Opened:
    """From a link, or a message that has some in it, however it was wrapped, quoted or escaped on the way.

    It is refused only if none opens.
    """
    if len(text) > LONGEST_PASTE:
        raise Refusal(TOO_LARGE)
    found = _letters(text).split(MARK)[1:]
    if not found and not _START.match((found := _letters(MARK + text).split(MARK)[1:])[0]):
        raise Refusal(f"That is not a shared link. One has {MARK} in it, and a long run of letters after that.")
    if len(found) > MOST_AT_ONCE:
        raise Refusal(f"That is too many links. Paste at most {MOST_AT_ONCE} at a time.")
    opened: dict[str, Parcel] = {}
    faults: dict[str, Refusal] = {}
    for data in dict.fromkeys(found):
        try:
            opened[data] = _parcel(data)
        except Refusal as refusal:
            faults[data] = refusal
        if sum(len(each.characters) for each in _distinct(opened)) > MOST_CHARACTERS:
            raise Refusal(f"Those links hold too many characters: a device keeps at most {MOST_CHARACTERS}.")
    if not opened:
        raise next(reversed(faults.values()))
    starts = {"", *map(_start, opened)}
    return Opened(_distinct(opened), [fault.reason for data, fault in faults.items() if _start(data) not in starts])


def _distinct(opened: dict[str, Parcel]) -> list[Parcel]:
    parcels = list(opened.values())
    return [each for n, each in enumerate(parcels) if each not in parcels[:n]]


def _start(data: str) -> str:
    """Up to its length, which a shortened copy shares."""
    return found[0] if (found := _START.match(data)) else ""


def _parcel(data: str) -> Parcel:
    if not (version := re.match(r"([1-9]\d{0,3})-", data)):
        raise CutShort() if re.fullmatch(r"\d*", data[:20]) else Damaged(GARBLED)
    if int(version[1]) > VERSION:
        raise TooNew("This link is from a newer version of Overexert. Reload while online to update.")
    rest = data[version.end() :]
    content = _content(rest) if int(version[1]) == VERSION else migrated_link(int(version[1]), rest)
    try:
        return unpacked(to_rows(parse(content)))
    except Refusal as refusal:
        raise type(refusal)(f"This link cannot be opened. {refusal.reason}") from refusal


def _content(data: str) -> str:
    if not (head := _HEAD.match(data)):
        raise CutShort() if re.fullmatch(rf"[^/]{{0,{2 * LONGEST_LABEL}}}(/\d*)?", data) else Damaged(GARBLED)
    size, numerals = int(head[1]), NUMERALS[head[2]]
    if numerals.width(size) > LONGEST_LINK:
        raise Refusal(TOO_LARGE)
    if len(places := re.sub(r"[-_]", "", data[head.end() :])) < numerals.width(size):
        raise CutShort
    try:
        body = numerals.read(places, size)
    except (ValueError, OverflowError) as error:
        raise Damaged(GARBLED) from error
    if body[-CHECK_BYTES:] != _check(body[:-CHECK_BYTES]):
        raise Damaged(GARBLED)
    return inflate(body[:-CHECK_BYTES], DICTIONARY).replace(TAB, BETWEEN)
