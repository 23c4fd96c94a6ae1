"""A link gives back what went into it, or says what is wrong with it."""

import json
import re
import zlib
from base64 import urlsafe_b64encode
from pathlib import Path
from random import Random
from string import ascii_letters, digits
from urllib.parse import quote, unquote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from overexert.exchange.columns import to_columns, to_rows
from overexert.exchange.deflated import CutShort
from overexert.exchange.dictionary import DICTIONARY
from overexert.exchange.links import VERSION, link_to, read_links
from overexert.play.party.samples import sample_party
from overexert.rules.abilities import KINDS, ROLLED, UNITS, Nature
from overexert.rules.damage import Damage
from overexert.rules.effort.scales import Quantity, Share
from overexert.rules.fatigue.body import Fitness, Wear
from overexert.rules.fatigue.reserves import RATES
from overexert.table.build import Build, StoredModifier
from overexert.table.character import Character
from overexert.table.entries import Ability, Pool, Power, Skill
from overexert.table.parcel import Parcel
from overexert.table.requests import FeatRequest, PowerRequest, TaskRequest
from overexert.table.running import Favourite, Running
from overexert.table.state import Due
from overexert.text.refusal import Refusal
from player import someone, write_link

FROZEN = Path(__file__).parents[1] / "frozen"
PARCEL = Parcel((sample_party()[0],))
LINK = "https://example.org/overexert/" + write_link(PARCEL)
OLD_LINK = (FROZEN / "links-1.txt").read_text(encoding="ascii").split()[0]
SPELLINGS = {"letters": LINK, "digits": "".join(link_to(PARCEL).code), "format 1": OLD_LINK}

names = st.text(min_size=1, max_size=30)
counts = st.integers(0, 1_000_000)


def read_link(text):
    [parcel], faults = read_links(text)
    assert faults == []
    return parcel


def entries(kind, **fields):
    listed = st.lists(st.builds(kind, id=st.just("1"), name=names, **fields), max_size=2)
    return listed.map(lambda drawn: tuple(each.model_copy(update={"id": str(n)}) for n, each in enumerate(drawn)))


def among(choices):
    return st.sampled_from(list(choices))


natures = st.builds(Nature, among(KINDS), among(UNITS), among(ROLLED), st.booleans(), st.booleans())
ratios = st.fractions(-100, 100, max_denominator=1000)
goals = (
    st.none()
    | st.builds(Share, ratios)
    | st.builds(Quantity, ratios)
    | st.builds(Damage, st.integers(1, 10**9), counts, st.integers(1, 9))
)
requests = (
    st.builds(TaskRequest, task=names, want=goals, skill=st.none() | counts)
    | st.builds(FeatRequest, feat=names, want=goals)
    | st.builds(PowerRequest, want=goals, nature=st.none() | natures)
)
characters = st.builds(
    someone,
    id=st.just("someone"),
    name=names,
    edition=among([3, 4]),
    **dict.fromkeys(("st", "dx", "iq", "ht", "will", "max_hp", "basic_move", "dodge", "recover_energy"), counts),
    max_fp=st.none() | st.integers(1, 1_000_000),
    basic_speed=st.decimals(0, 1_000_000, places=4),
    encumbrance=st.integers(0, 4),
    fitness=among(Fitness),
    machine=st.booleans(),
    wear=st.builds(Wear, exertion=counts, sleep=counts, injury=counts, ht_spent=counts, half_point=st.booleans()),
    skills=entries(Skill, level=counts),
    pools=entries(Pool, size=st.integers(5, 99), source=names, rate=among(RATES)),
    pool_losses=st.lists(st.integers(0, 5)),
    powers=entries(Power, talent=counts, source=names),
    abilities=entries(Ability, nature=natures, amount=names, cost=counts),
    running=entries(Running, request=requests, left=st.none() | counts),
    favourites=entries(Favourite, request=requests),
    builds=entries(
        Build,
        levels=st.integers(1, 100),
        modifiers=st.tuples(st.builds(StoredModifier, text=names, percent=st.decimals(-80, 300, places=2))),
    ),
    due=among([(), (Due(check="death"),)]),
)


def by_the_docs(content):
    """A link put together as docs/formats.md says, without the writer."""
    packer = zlib.compressobj(wbits=-15, zdict=DICTIONARY)
    body = packer.compress(content.replace(b'","', b"\t")) + packer.flush()
    body += zlib.crc32(body).to_bytes(4, "big")
    blocks = [body[at : at + 17] for at in range(0, len(body), 17)]
    written = (str(int.from_bytes(each, "big")).zfill(len(str(256 ** len(each) - 1))) for each in blocks)
    return f"#/link/2-Ash/{len(body)}n{''.join(written)}"


def in_format_1(content):
    packer = zlib.compressobj(wbits=-15)
    body = urlsafe_b64encode(packer.compress(content) + packer.flush()).rstrip(b"=")
    return f"#/link/1-{len(body)}-{body.decode()}{zlib.crc32(body):08x}"


@given(characters)
def test_any_character_survives_a_link(who):
    link = write_link(Parcel((who,)))
    assert read_link(link).characters == (who,)
    assert read_link("".join(link_to(Parcel((who,))).code)).characters == (who,)
    assert re.fullmatch(r"#/link/2-([A-Za-z0-9]|%[0-9A-F]{2}|(?<!-)-)+/\d+(-[A-Za-z0-9]{1,250})+", link)


@pytest.mark.parametrize("link", SPELLINGS.values(), ids=SPELLINGS)
def test_every_cut_is_called_cut_short(link):
    for end in range(link.index("link/") + len("link/"), len(link)):
        with pytest.raises(CutShort):
            read_link(link[:end])


@given(st.integers(0, len(LINK)), st.integers(0, 4), st.text(ascii_letters + digits + "-_/#%. é", max_size=4))
def test_any_changed_link_is_refused_or_reads_the_same(at, removed, added):
    try:
        read = read_link(LINK[:at] + added + LINK[at + removed :])
    except Refusal:
        return
    assert read == PARCEL


@pytest.mark.parametrize("link", SPELLINGS.values(), ids=SPELLINGS)
def test_every_wrong_letter_is_called_damage(link):
    for at in range(re.search(r"(link/1-|Cinder/)\d+[-n]", link).end(), len(link)):
        with pytest.raises(Refusal, match="damaged"):
            read_link(link[:at] + ("2" if link[at] == "1" else "1") + link[at + 1 :])


@pytest.mark.parametrize(
    "message",
    [
        f"  {LINK}\n",
        f"Here she is ({LINK}). See you at 7",
        f"<{LINK}>",
        f"“{LINK}”…",
        f"[{LINK[:60]}…]({LINK})",
        "\r\n> ".join(LINK[at : at + 37] for at in range(0, len(LINK), 37)),
        "\u200b".join(LINK),
        LINK.replace("_", r"\_").replace("-", r"\-"),
        f"https://example.net/out?url={quote(LINK, safe='')}&from=chat",
        quote(quote(LINK, safe=""), safe=""),
        f"_{LINK}_ -- *see* ~you~".replace("--", "—"),
        f"{LINK}%20thanks",
        LINK.partition("#/link/")[2],
    ],
    ids=range(13),
)
def test_what_chat_apps_add_is_ignored(message):
    assert read_link(message) == PARCEL


@pytest.mark.parametrize("name", ["Odile Marsh", "مريم", "🔥 Zoë", "a/12-b #/link/2-c %41?", "x__y--z *w*", "-"])
def test_the_name_can_be_read_and_cannot_break_its_link(name):
    parcel = Parcel((Character(id="a", name=name),))
    link = write_link(parcel)
    assert unquote(re.match(r"#/link/2-([^/]*)/", link)[1].replace("-", " ")) == name
    for _ in range(3):
        assert read_link(link.replace("_", "").replace("--", "–")) == parcel
        link = quote(link, safe="")


@pytest.mark.parametrize(("letter", "kept"), [("n", 72), ("م", 12), ("🔥", 6)])
def test_a_long_name_is_shortened_between_letters(letter, kept):
    link = write_link(Parcel((Character(id="a", name=letter * 200),)))
    assert unquote(link.split("/")[2]) == f"2-{letter * kept}…"
    assert read_link(link).name == letter * 200


fields = st.sampled_from(["name", "sheet", "mode"])
plain_json = st.recursive(
    st.none() | st.booleans() | among(["a", "a: a", "", 0]), lambda each: st.lists(each) | st.dictionaries(fields, each)
)


@given(st.lists(st.dictionaries(fields, plain_json)))
def test_columns_carry_any_field(rows):
    assert json.dumps(to_rows(to_columns(rows)), sort_keys=True) == json.dumps(rows, sort_keys=True)


def test_the_dictionary_is_as_it_was_released():
    assert zlib.crc32(DICTIONARY) == 0xCC5D58D3


@pytest.mark.parametrize("written", [by_the_docs, in_format_1])
def test_a_link_made_by_the_docs_opens(written):
    link = written(b'{"characters":[{"v":1,"id":"a","name":"Ash","st":12}]}')
    [ash] = read_link(link).characters
    assert ash.changed(assumed=()) == Character(id="a", name="Ash", st=12)


REFUSED = {
    "newer link": (f"#/link/{VERSION + 1}-Ash/1-a", "newer version"),
    "old bomb": (in_format_1(b" " * 5_000_000), "too large"),
    "old and long": (in_format_1(Random(1).randbytes(50_000)), "too large"),
    "ragged": (by_the_docs(b'{"characters":{"*":{"id":["a","b"],"name":["A"]}}}'), "lists is garbled"),
    "no columns": (by_the_docs(b'{"characters":{"*":7}}'), "lists is garbled"),
    "newer record": (by_the_docs(b'{"characters":[{"v":99,"id":"a","name":"A"}]}'), "newer version"),
    "bomb": (by_the_docs(b" " * 5_000_000), "too large"),
    "long": (by_the_docs(Random(1).randbytes(50_000)), "too large"),
    "long paste": ("a" * 1_000_000, "too large"),
    "crowd": (by_the_docs(json.dumps({"characters": [{}] * 201}).encode()), "is 200"),
    "nested": (by_the_docs(b"[" * 100_000), "damaged"),
    "not text": (by_the_docs(b"\xff\xfe"), "damaged"),
    "empty": (by_the_docs(b"{}"), "damaged"),
    "bad score": (by_the_docs(b'{"characters":[{"v":1,"id":"a","name":"A","st":-1}]}'), "st is not valid"),
    "another address": ("https://example.org/overexert/#/party", "not a shared link"),
}


@pytest.mark.parametrize("case", REFUSED)
def test_a_bad_link_says_what_is_wrong(case):
    link, cause = REFUSED[case]
    with pytest.raises(Refusal, match=cause):
        read_link(link)


def test_no_link_is_written_that_could_not_be_opened():
    random = Random(1)
    skills = tuple(Skill(id=str(n), name="".join(random.choices(ascii_letters, k=200))) for n in range(100))
    wordy = Character(id="a", name="A", skills=skills)
    assert read_link(write_link(Parcel((wordy,)))).characters == (wordy,)
    with pytest.raises(Refusal, match="too large to share"):
        write_link(Parcel((wordy,) * 50))


def test_frozen_links_open():
    for version in (1, 3):
        alone, party, build = map(read_link, (FROZEN / f"links-{version}.txt").read_text("ascii").split()[:3])
        cinder = alone.characters[0]
        assert (cinder.name, cinder.body.fp, cinder.max_fp, cinder.abilities[0].amount) == ("Cinder", 9, 12, "8d")
        assert (cinder.builds[0].name, cinder.skills[0].sheet) == ("Quick hands", "Running")
        assert [each.name for each in party.characters] == ["Cinder", "Odile Marsh", "Brannoch", "Storm Petrel"]
        assert party.parties[0].options.machines
        assert (build.builds[0].levels, build.builds[0].modifiers[1].percent) == (2, -20)
