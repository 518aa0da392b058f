"""Prints what ttnn says of each of its ops, as one line of JSON for catalog.c: the overloads, the dtypes and layouts that
the documentation lists, and whether there is a golden function. No device is opened."""

from __future__ import annotations

import ast
import importlib.util
import json
import re
import sys
from typing import Any

# The bytecode goes to llkfuzz's cache, where the executors find it. Without it each takes three times as long to start.
sys.dont_write_bytecode = False
ttnn = importlib.import_module("ttnn")

DTYPES = ("bfloat16", "float32", "bfloat8_b", "int32", "uint32", "uint16", "uint8", "bfloat4_b")
TYPES = {("Tensor",): "tensor", ("float",): "float", ("int",): "int", ("float", "int"): "scalar", ("bool",): "bool"}


def type_of(annotation: ast.expr | None) -> str:
    words = {word.strip().split(".")[-1] for word in ast.unparse(annotation or ast.Constant(None)).split("|")}
    words -= {"None"}
    return "tensor" if "Tensor" in words else TYPES.get(tuple(sorted(words)), "other")


def parameters_of(signature: str) -> list[list[object]]:
    """Each is its name, its type, whether it is required, and whether it needs its keyword."""
    function: Any = ast.parse(re.sub(r"= \\=?\d+", "= None", signature) + ": ...").body[0]
    arguments = function.args
    plain = [argument for argument in arguments.posonlyargs + arguments.args if argument.arg != "self"]
    required = len(plain) - len(arguments.defaults)
    return [[each.arg, type_of(each.annotation), i < required, False] for i, each in enumerate(plain)] + [
        [each.arg, type_of(each.annotation), default is None, True]
        for each, default in zip(arguments.kwonlyargs, arguments.kw_defaults)
    ]


def overloads_of(op: Any) -> list[list[list[object]]]:
    holder = op.function if hasattr(op.function, "__nb_signature__") else type(op.function).__call__
    overloads = []
    for signature, *_ in getattr(holder, "__nb_signature__", ()):
        try:
            overloads.append(parameters_of(signature))
        except SyntaxError:  # nanobind writes a type that Python lacks as C++ does
            continue
    return overloads


def describe(op: Any) -> dict[str, object]:
    tables = re.findall(r"list-table::.*?(?=\n\s*\n\s*[^\s*:]|\Z)", op.__doc__ or "", re.DOTALL)
    words = set(re.findall(r"\w+", tables[0].lower())) if tables else set()
    return {
        "op": op.python_fully_qualified_name,
        "overloads": overloads_of(op),
        "dtypes": [f"ttnn.{dtype}" for dtype in DTYPES if dtype in words and hasattr(ttnn, dtype)],
        "layouts": [f"ttnn.{layout.upper()}_LAYOUT" for layout in ("tile", "row_major") if layout in words],
        "has_golden": op.golden_function is not None,
    }


HAS_TORCH = bool(importlib.util.find_spec("torch") and importlib.import_module("torch"))
OPS = [describe(op) for op in ttnn.query_registered_operations(include_experimental=True)]
print("\nllkfuzz:", json.dumps({"ops": OPS, "has_torch": HAS_TORCH}))
