"""The records in localStorage, one to a key, and the writes that a request has made so far."""

import re
from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple

from overexert.exchange.restore import Damaged, compact, parse, plain, restore
from overexert.rules.refusal import Refusal
from overexert.table.build import Build
from overexert.table.character import Character
from overexert.table.limits import read_name
from overexert.table.party import Device, Party
from overexert.table.table import K, Kept

PREFIX = "overexert:"

# The last text read under each key, and what came of it, so that a tap validates only what changed.
_read: dict[str, tuple[str, Kept | Refusal]] = {}


class Unreadable(NamedTuple):
    key: str
    name: str
    reason: str


def key_of(kind: type[Kept], record_id: str) -> str:
    return f"{PREFIX}{kind.__name__.lower()}:{record_id}"


def _restored(kind: type[K], key: str, text: str) -> K | Refusal:
    if (known := _read.get(key)) and known[0] == text and isinstance(known[1], (kind, Refusal)):
        return known[1]
    result: K | Refusal
    try:
        result = restore(kind, parse(text))
        if key != key_of(kind, result.id):
            result = Damaged("It is damaged: it is stored under another record's id.")
    except Refusal as refusal:
        result = refusal.with_traceback(None)
    _read[key] = (text, result)
    return result


def _name_in(text: str) -> str:
    """Whatever can still be made out of a damaged record's name."""
    if found := re.search(r'"name"\s*:\s*"((?:[^"\\]|\\.){1,200})', text):
        with suppress(Refusal):
            return read_name(parse(f'{{"name":"{found[1]}"}}')["name"])
    return ""


class Saves:
    """Reads see earlier writes. Nothing here touches the browser: the shell stores `writes` whole or not at all."""

    def __init__(self, stored: Mapping[str, str]) -> None:
        self.texts = dict(stored)
        self.writes: dict[str, str | None] = {}

    def write(self, key: str, text: str | None) -> None:
        if self.texts.get(key) == text:
            return
        self.writes[key] = text
        if text is None:
            del self.texts[key]
            _read.pop(key, None)
        else:
            self.texts[key] = text

    def put(self, record: Kept) -> None:
        key = key_of(type(record), record.id)
        if not isinstance(record, Device) and key in self.texts and self.get(type(record), record.id) is None:  # type: ignore[type-var]
            raise Refusal("That would overwrite a save that cannot be read, so nothing was changed.")
        text = compact(plain(record))
        self.write(key, text)

    def get(self, kind: type[K], record_id: str) -> K | None:
        key = key_of(kind, record_id)
        record = _restored(kind, key, self.texts[key]) if key in self.texts else None
        return None if isinstance(record, Refusal) else record

    def taken(self, kind: type[K], record_id: str) -> bool:
        return key_of(kind, record_id) in self.texts

    def _each(self, kind: type[K]) -> list[tuple[str, K | Refusal]]:
        prefix = key_of(kind, "")
        return [(key, _restored(kind, key, text)) for key, text in self.texts.items() if key.startswith(prefix)]

    def all(self, kind: type[K]) -> list[K]:
        return [record for _, record in self._each(kind) if not isinstance(record, Refusal)]

    def unreadable(self) -> list[Unreadable]:
        return [
            Unreadable(key, _name_in(self.texts[key]) or key.removeprefix(PREFIX), result.reason)
            for key, result in (*self._each(Party), *self._each(Character), *self._each(Build))
            if isinstance(result, Refusal)
        ]
