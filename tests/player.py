"""A player at the app under plain CPython: reads the HTML that `handle` returns and taps what is on it, by name."""

import json
from itertools import count

from selectolax.lexbor import LexborHTMLParser

from overexert.exchange.links import link_to
from overexert.exchange.saves import Saves, upgraded
from overexert.screens.parts.view import Picked
from overexert.table.character import Character
from overexert.table.parcel import Parcel
from overexert.table.state import State
from overexert.web import Request, handle


def someone(**fields):
    """A character, from the fields of its sheet and of its state together.

    `pool_losses` and `stone_losses` give the points gone from each, in order.
    """
    state = {name: fields.pop(name) for name in State.model_fields.keys() - Character.model_fields if name in fields}
    for name in ("pool", "stone"):
        lost = zip(fields.get(f"{name}s", ()), fields.pop(f"{name}_losses", ()), strict=False)
        state[f"{name}s"] = {each.id: (points,) for each, points in lost}
    return Character(**{"state": State(**state)} | fields)


def write_link(parcel: Parcel) -> str:
    return link_to(parcel).text


def records(stored):
    """The records as plain values, without the note of when each state was changed."""
    kinds = ("character", "state", "party", "build")
    found = {key: json.loads(text) for key, text in upgraded(stored)[0].items() if key.split(":")[1] in kinds}
    return {key: {name: each[name] for name in each if name != "changed"} for key, each in found.items()}


def paying(who, **request):
    """The action and arguments of a button that carries this request."""
    return "tracker.pay", {"who": who, "request": json.dumps(request)}


def changing(who, figure, way, key=""):
    """The same for one point of a figure."""
    return paying(who, kind="figure", figure=[figure, key], way=way)


class Node:
    """An element of the page, read as a player would: by its words and its name."""

    def __init__(self, element):
        self._element, self.tag, self.attrs = element, element.tag, element.attributes

    def css(self, selector):
        """What matches inside this element."""
        return [Node(each) for each in self._element.css(selector) if each.mem_id != self._element.mem_id]

    def walk(self):
        return self.css("*")

    def select(self, css_class):
        return self.css(f".{css_class}")

    @property
    def children(self):
        return [Node(each) for each in self._element.iter()]

    @property
    def parent(self):
        return self._element.parent and Node(self._element.parent)

    @property
    def text(self):
        return " ".join(self._element.text(separator=" ").split())

    @property
    def name(self):
        return self.attrs.get("aria-label") or self.text

    def closest(self, tag):
        return self if self.tag == tag else self.parent and self.parent.closest(tag)


def _only(nodes, name, named):
    """The one called exactly `name`, or else the one whose name starts with it."""
    found = [n for n in nodes if named(n) == name] or [n for n in nodes if named(n).startswith(name)]
    assert len(found) == 1, f"{len(found)} controls match {name!r} among {[named(n) for n in nodes]}"
    return found[0]


class Player:
    """`stored` is the browser's storage, which two players may share. An internal error fails the test at once."""

    def __init__(self, stored=None, seed="seed", *, expect_errors=False):
        self.stored = {} if stored is None else stored
        self.route, self.resumes, self.held = "", {}, None
        self.seeds = (f"{seed}-{n}" for n in count())
        self.expect_errors = expect_errors
        self.send()

    def send(self, action="", args=None, **more):
        request = Request(
            route=self.route,
            action=action,
            args=args or {},
            stored=dict(self.stored),
            seed=next(self.seeds),
            now=1_800_000_000_000,
            site="https://example.org/overexert/",
            resumes=self.resumes,
            held=self.held,
            **more,
        )
        self.reply = reply = handle(request)
        for key, text in reply.writes.items():
            self.stored.pop(key, None) if text is None else self.stored.update({key: text})
        self.route, self.resumes, self.held = reply.route, reply.resumes, reply.held
        self._page = None
        if not self.expect_errors:
            assert "Something went wrong" not in reply.notice + reply.title, self.text
        return self

    @property
    def page(self):
        self._page = self._page or Node(LexborHTMLParser(self.reply.html + self.reply.notice).body)
        return self._page

    @property
    def text(self):
        return self.page.text

    @property
    def controls(self):
        """A dialog hides those that are under it."""
        return next(iter(self.page.css("[role=dialog]")), self.page).css("button, a")

    @property
    def notice(self):
        return " ".join(node.text for node in self.page.select("notice"))

    @property
    def last_step(self):
        return self.page.css(".last-step")[0].text

    def open(self, route):
        self.route = route
        return self.send()

    def tap(self, name):
        """What is not on Party or a character's screen is looked for under its More."""
        if self.reply.path in ("/party", "/character") and not any(n.name.startswith(name) for n in self.controls):
            self.press(_only(self.page.css("header :is(a, button)"), "More", lambda n: n.name))
        return self.press(_only(self.controls, name, lambda n: n.name))

    def pad(self, figure, way, points, cause=""):
        """Changes one of the figures on screen, by its pad."""
        self.press(_only(self.page.css("[aria-haspopup=dialog]"), figure, lambda n: n.name)).tick(way)
        if cause:
            self.choose("Figure" if way == "Set" else "Cause", cause)
        return self.tap(str(points)) if 0 < points < 20 else self.fill("Other amount", points).tap("Apply")

    def press(self, node):
        if node.tag == "a":
            return self.send("go", {"to": node.attrs["href"]})
        if node.attrs.get("type") == "submit":
            node = node.closest("form")
        return self.send(node.attrs["data-do"], json.loads(node.attrs["data-args"]))

    def field(self, label):
        found = _only(self.page.css("label"), label, lambda n: n.text)
        if target := found.attrs.get("for"):
            return next(n for n in self.page.css("[id]") if n.attrs["id"] == target)
        return found.css("input")[0]

    def change(self, node, value, **more):
        name = node.attrs["name"]
        if action := node.attrs.get("data-change"):
            return self.send(action, {"name": name, "value": value})
        return self.send("set", {"!resets": node.attrs.get("data-resets", ""), name: value}, **more)

    def fill(self, label, text, *, still_typing=False):
        node = self.field(label)
        return self.change(node, str(text), typing=node.attrs["name"] if still_typing else "")

    def step(self, label, direction):
        return self.send("step", {"name": self.field(label).attrs["name"], "by": str(direction)})

    def choose(self, label, option):
        node = self.field(label)
        found = _only(node.css("option"), option, lambda n: n.text)
        return self.change(node, found.attrs["value"])

    def tick(self, label):
        """Picks a chip, or flips a switch."""
        return self.flip(self.field(label))

    def flip(self, node):
        return self.change(node, node.attrs.get("value") or str(int("checked" not in node.attrs)))

    def pick_files(self, files):
        """`files` maps each name to its bytes."""
        return self.send("files.files", files=[Picked(name, content) for name, content in files.items()])

    @property
    def characters(self):
        return sorted(Saves(upgraded(self.stored)[0]).all(Character), key=lambda each: (each.party, each.order))

    def character(self, name):
        return _only(self.characters, name, lambda each: each.name)

    def add(self, character):
        """Puts a ready-made character in storage, and opens its screen."""
        saves = Saves(self.stored)
        saves.put(character)
        self.stored.update(saves.writes)
        return self.open(f"#/character?who={character.id}")
