"""Turns an op call (generators/calls/value.h) into the statements of a plain ttnn script. The executor runs these very
statements, so the script in a finding is what ran.

A call may have come from anyone. It may name only ttnn's ops, and the classes and constants of its extension module.
"""

from __future__ import annotations

import ast
import math
from typing import Any

import ttnn

ELEMENTS_MAX = 1 << 24
# Convolution and pooling keep their tables in L1_SMALL.
OPEN_DEVICE = "ttnn.open_device(device_id=0, l1_small_size=32768)"
# The first runs kernels from files, and the rest read or write files.
FORBIDDEN = ("generic_op", "dump_tensor", "load_tensor", "as_tensor")
INTEGER_RANGES = {
    "int32": (-(2**31), 2**31 - 1),
    "uint32": (0, 2**32 - 1),
    "uint16": (0, 2**16 - 1),
    "uint8": (0, 255),
    "int8": (-127, 127),
}
MOREH = getattr(ttnn.operations, "moreh", None)  # ttnn loads it under a name of its own
OPS = {op.python_fully_qualified_name: op for op in ttnn.query_registered_operations(include_experimental=True)}


class BadCall(Exception):
    """The call itself is at fault, and not ttnn."""


def check_name(name: str) -> None:
    if name == "device" or (name in OPS and not name.endswith(FORBIDDEN)):
        return
    found: Any = ttnn
    for part in name.split(".")[1:]:
        found = getattr(found, part, None)
        kind = found if isinstance(found, type) else type(found)
        is_module = isinstance(found, type(ttnn)) and (found.__name__.startswith("ttnn") or found is MOREH)
        if not (is_module or kind.__module__.startswith(("ttnn._ttnn", "ttnn.types"))):
            raise BadCall(f"{name} is no op, class or constant of this ttnn")
    if isinstance(found, type(ttnn)) or not name.startswith("ttnn."):
        raise BadCall(f"{name} is no op, class or constant of this ttnn")


def numbers(value: Any) -> list[Any]:
    if not isinstance(value, list) or not all(isinstance(each, (int, float)) for each in value):
        raise BadCall(f"{value} is no list of numbers")
    return value


def edges(shape: list[int], dtype: str) -> str:
    if dtype not in INTEGER_RANGES:
        return f"torch.randn({shape}) * 10.0 ** torch.randint(-2, 4, {shape})"
    low, high = INTEGER_RANGES[dtype]
    low += low < 0 and low % 2 == 0  # the hardware's sign and magnitude cannot hold the lowest
    ends = sorted({low, low + 1, low // 2, min(0, max(low, -1)), 0, 1, 2, high // 2, high // 2 + 1, high - 1, high})
    return f"torch.tensor({ends})[torch.randint({len(ends)}, {shape})]"


def contents(shape: list[int], dtype: str, options: dict[str, Any]) -> str:
    """An expression for the tensor's data."""
    values = options.get("values", [-8, 8])
    if "data" in options:
        return f"torch.tensor({numbers(options['data'])}).reshape({shape})"
    if values == "edges":
        return edges(shape, dtype)
    if values == "reciprocals":
        return f"1 / torch.arange(1, {shape[-1] + 1}).expand({shape})"
    low, high, step = [*numbers(values), 1][:3]
    if dtype in INTEGER_RANGES:
        low, high, step = max(low, INTEGER_RANGES[dtype][0]), min(high, INTEGER_RANGES[dtype][1]), max(int(step), 1)
    first = math.ceil(low / step)
    end = max(math.floor(high / step), first) + 1
    if options.get("distinct"):
        row = math.prod(shape) if options["distinct"] == "all" else shape[-1]
        rows = math.prod(shape) // row
        if row > end - first or rows * (end - first) > ELEMENTS_MAX:
            raise BadCall(f"{values} has too few values, or too many, for a row of {row}")
        drawn = f"(torch.rand({rows}, {end - first}).argsort()[:, :{row}] + {first}).reshape({shape})"
    else:
        drawn = f"torch.randint({first}, {end}, {shape})"
    return drawn if step == 1 else f"{drawn} * {step}"


class Script(ast.NodeTransformer):
    """`inputs` has a name for each `tensor` of the call, and `statements` make them."""

    def __init__(self, text: str, memory_config: str | None = None) -> None:
        """With `memory_config`, every tensor lies there instead, and so does the result."""
        self.inputs: list[str] = []
        self.statements: list[str] = []
        self.memory_config = memory_config
        self.call: Any = self.visit(ast.parse(text, mode="eval").body)

    def visit_Name(self, node: ast.expr) -> ast.expr:
        check_name(ast.unparse(node))
        return node

    visit_Attribute = visit_Name

    def visit_keyword(self, node: ast.keyword) -> Any:
        if self.memory_config and node.arg == "memory_config":
            node.value = ast.parse(self.memory_config, mode="eval").body
        return self.generic_visit(node)

    def visit_Call(self, node: ast.Call) -> Any:
        if ast.unparse(node.func) != "tensor":
            return self.generic_visit(node)
        try:
            source = self.source_of(node)
        except (ValueError, TypeError, IndexError, ZeroDivisionError) as trouble:
            raise BadCall(f"{ast.unparse(node)} is no tensor that docs/ops.md describes: {trouble}") from None
        self.inputs.append(f"t{len(self.inputs)}")
        self.statements.append(f"{self.inputs[-1]} = {source}")
        return ast.Name(self.inputs[-1], ast.Load())

    def source_of(self, node: ast.Call) -> str:
        shape_node, dtype_node, layout_node = node.args
        shape = numbers(ast.literal_eval(shape_node))
        if math.prod(max(size, 32) for size in shape[-2:]) * math.prod(shape[:-2]) > ELEMENTS_MAX:
            raise BadCall(f"a tensor of {shape} has more than {ELEMENTS_MAX} elements")
        named = {"memory_config": "ttnn.DRAM_MEMORY_CONFIG"}
        options: dict[str, Any] = {}
        for keyword in node.keywords:
            if keyword.arg in ("memory_config", "tile"):
                named[keyword.arg] = ast.unparse(self.visit(keyword.value))
            elif keyword.arg in ("values", "data", "distinct", "padding", "on_host"):
                options[keyword.arg] = ast.literal_eval(keyword.value)
            else:
                raise ValueError(f"it has no `{keyword.arg}`")
        dtype, layout = ast.unparse(self.visit(dtype_node)), ast.unparse(self.visit(layout_node))
        data = contents(shape, dtype.split(".")[-1], options)
        data = f"({data}).int()" if dtype.split(".")[-1] in INTEGER_RANGES else f"({data}).float()"
        more = f", tile={named['tile']}" if "tile" in named else ""
        more += f", pad_value={float(options['padding'])}" if "padding" in options else ""
        host, memory = (
            f"ttnn.from_torch({data}, {dtype}, layout={layout}{more}",
            self.memory_config or named["memory_config"],
        )
        if options.get("on_host"):
            return f"{host})"
        # `to` garbles rows that end within a shard. Given a device, from_torch may make tiles with kernels of its own.
        is_in_rows = layout == "ttnn.ROW_MAJOR_LAYOUT" and "ShardSpec" in memory
        return f"{host}, device=device, memory_config={memory})" if is_in_rows else f"{host}).to(device, {memory})"

    def lines(self, runs: int, check: str) -> list[str]:
        """The whole script. With two runs, the second has other data, at other addresses."""
        body = [*self.statements, f"result = {ast.unparse(self.call)}"]
        if runs > 1:
            kept = ", ".join([*self.inputs, "result"])
            body = ["kept = []", "for run in range(2):", *(f"    {line}" for line in [*body, f"kept += [{kept}]"])]
        start = ["import torch, ttnn", "torch.manual_seed(0)", f"device = {OPEN_DEVICE}"]
        return [*start, *body, check, "ttnn.close_device(device)"]
