"""What the build leaves out of a module changes nothing that the module does."""

import dataclasses
import inspect
from pathlib import Path

from pydantic_core import SchemaValidator, core_schema

from overexert.site.compiler import SCHEMAS, lightened


def run(path, source):
    names = {"__name__": "builtins"}
    exec(compile(lightened(path, source), path, "exec", optimize=2), names)
    return names


def test_schemas_without_their_fields_are_the_same_schemas():
    light = run(SCHEMAS, Path(core_schema.__file__).read_bytes())
    assert light["IntSchema"].__annotations__ == {}
    assert light["CoreConfig"](strict=True) == {"strict": True}
    schema = light["list_schema"](light["int_schema"](ge=1), max_length=2)
    assert schema == core_schema.list_schema(core_schema.int_schema(ge=1), max_length=2)
    assert SchemaValidator(schema).validate_python(["3"]) == [3]


def test_a_dataclass_keeps_its_fields_and_never_works_out_its_signature(monkeypatch):
    source = b'''
from dataclasses import dataclass

@dataclass(frozen=True, slots=True)
class Dice:
    """Some dice."""

    count: int
    adds: int = 0
'''
    with monkeypatch.context() as patch:
        patch.delattr(inspect, "signature")
        dice = run("overexert/rules/dice.py", source)["Dice"]
    assert dataclasses.asdict(dice(2)) == {"count": 2, "adds": 0}
