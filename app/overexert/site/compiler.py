"""Runs inside Pyodide, whose Python alone can make its bytecode: compiles /job/source.zip and lists its imports."""

import _imp
import ast
import dis
import json
import marshal
import sys
import zipfile
from collections.abc import Iterator
from importlib.util import MAGIC_NUMBER, resolve_name
from types import CodeType

UNCHECKED_PYC = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)  # PEP 552: there is no source to compare it with
UNANNOTATED = ("overexert/", "pydantic/", "pydantic_core/", "micropip/")
SCHEMAS = "pydantic_core/core_schema.py"


def imports_of(code: CodeType, package: str) -> Iterator[str]:
    """Inside functions too. `from a import b` gives a and a.b, since b may be a module."""
    if bytes([dis.opmap["IMPORT_NAME"]]) in code.co_code[::2]:
        steps = [step for step in dis.get_instructions(code) if step.opname != "EXTENDED_ARG"]
        for level, names, step in zip(steps, steps[1:], steps[2:], strict=False):
            if step.opname == "IMPORT_NAME":
                module = resolve_name("." * level.argval + step.argval, package)
                yield module
                yield from (f"{module}.{name}" for name in names.argval or ())
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from imports_of(constant, package)


def unannotated(tree: ast.Module) -> ast.Module:
    """A signature's annotations are a function of their own, to download and load. A decorator may need them."""
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef) and not node.decorator_list:
            node.returns = None
            for each in ast.walk(node.args):
                if isinstance(each, ast.arg):
                    each.annotation = None
    return tree


def unfielded(tree: ast.Module) -> ast.Module:
    """Its classes describe plain dicts to a type checker. Nothing reads their fields, yet each would be compiled."""
    for node in tree.body:
        if isinstance(node, ast.ClassDef):
            node.body = [each for each in node.body if not isinstance(each, ast.AnnAssign)] or ast.parse("pass").body
    return tree


def titled(tree: ast.Module) -> ast.Module:
    """A dataclass that has lost its docstring would make one from its signature, which is slow."""
    for node in ast.walk(tree):
        if isinstance(node, ast.ClassDef) and any("dataclass" in ast.unparse(each) for each in node.decorator_list):
            node.body += ast.parse(f"__doc__ = {node.name!r}").body
    return tree


def lightened(path: str, source: bytes) -> ast.Module:
    tree = ast.parse(source)
    if path.startswith(UNANNOTATED) and not path.startswith("overexert/table/"):  # pydantic reads those
        tree = unannotated(tree)
    if path == SCHEMAS:
        tree = unfielded(tree)
    return titled(tree) if b"dataclass" in source else tree


def main(at_boot: list[str]) -> None:
    imports = {}
    with zipfile.ZipFile("/job/source.zip") as sources, zipfile.ZipFile("/job/bytecode.zip", "w") as bytecode:
        for path in (path for path in sources.namelist() if path.endswith(".py")):
            code = compile(lightened(path, sources.read(path)), path, "exec", dont_inherit=True, optimize=2)
            bytecode.writestr(f"{path}c", UNCHECKED_PYC + marshal.dumps(code))
            imports[f"{path}c"] = sorted(set(imports_of(code, package=".".join(path.split("/")[:-1]))))
        built_in = [*sys.builtin_module_names, *_imp._frozen_module_names()]  # type: ignore[attr-defined]
        index = {"imports": imports, "built_in": built_in, "at_boot": at_boot}
        bytecode.writestr("index.json", json.dumps(index))


if __name__ == "__main__":
    main(globals()["at_boot"])  # compile.cjs noted them before this file imported any
