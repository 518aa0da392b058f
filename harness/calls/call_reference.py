"""The reference for one run of an op call, and how far each element may be from it (docs/ops.md)."""

from __future__ import annotations

import ast
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

import torch
import ttnn
from call_script import OPS

DEFAULT_TOLERANCE = 2**-4
NUDGE = 2**-7  # bfloat16's last place
# What rounding may lose of the largest in a block, twice over, and of each datum itself.
BLOCK_LOSS = {"bfloat8_b": 2**-5, "bfloat4_b": 2**-1}
BLOCK_DATUMS = 16
LAST_PLACE = {"bfloat16": 2**-7, "float32": 2**-23}
INTEGER_BITS = {"int32": 32, "uint32": 32, "uint16": 16, "uint8": 8, "int8": 8}


@dataclass
class Difference:
    index: list[int]
    got: object
    wanted: object
    tolerance: float
    count: int


def dtype_name(tensor: Any) -> str:
    return str(tensor.dtype).split(".")[-1].lower()


def leaves(value: Any) -> Iterator[Any]:
    """The tensors of a result, in order. One that is absent keeps its place."""
    if isinstance(value, (list, tuple)):
        for each in value:
            yield from leaves(each)
    elif isinstance(value, dict):
        yield from leaves(list(value.values()))
    elif type(value).__name__ == "ComplexTensor" or (isinstance(value, torch.Tensor) and value.is_complex()):
        yield from (value.real, value.imag)
    else:
        yield value if isinstance(value, (ttnn.Tensor, torch.Tensor)) else None


def mapped(value: Any, change: Callable[[Any], Any]) -> Any:
    if type(value) in (list, tuple):
        return type(value)(mapped(each, change) for each in value)
    return {key: mapped(each, change) for key, each in value.items()} if type(value) is dict else change(value)


def numbers_of(tensor: Any) -> Any:
    """Exactly, in a type that torch computes in."""
    data = ttnn.to_torch(tensor)
    bits = INTEGER_BITS.get(dtype_name(tensor))
    return data.float() if bits is None else data.long() % 2**bits if dtype_name(tensor)[0] == "u" else data.long()


def nudged(way: int) -> Callable[[Any], Any]:
    """Way 0 changes nothing, 1 and 2 move every float up and down by a last place, and the rest at random."""
    generator = torch.Generator().manual_seed(way)

    def change(value: Any) -> Any:
        if not isinstance(value, torch.Tensor) or not value.is_floating_point():
            return value.clone() if isinstance(value, torch.Tensor) else value
        sign = (0, 1, -1)[way] if way < 3 else torch.randint(2, value.shape, generator=generator) * 2 - 1
        return value.detach().float() * (1 + NUDGE * sign)

    return change


def activate(values: Any, chain: list[Any]) -> Any:
    """Each of the chain is a ttnn.UnaryWithParam that has no parameter, and that torch has under the same name."""
    for each in chain:
        values = getattr(torch, each.op_type.name.lower())(values)
    return values


class Reference:
    """Of the call, whose inputs are in `hosts` as tensors on the host. `source` is a description's Python, or None."""

    def __init__(self, call: Any, hosts: dict[str, Any], device: Any, source: str | None) -> None:
        self.call, self.hosts, self.device = call, hosts, device
        names: dict[str, Any] = {"torch": torch, "ttnn": ttnn, "F": torch.nn.functional, "op": ast.unparse(call.func)}
        names["activate"] = activate
        self.own = eval(source, names) if source else None

    def argument(self, node: Any, way: int) -> Any:
        if isinstance(node, ast.List):
            return [self.argument(each, way) for each in node.elts]
        if isinstance(node, ast.Call) and ast.unparse(node.func) in OPS:
            return self.result(node, way, None)
        return eval(ast.unparse(node), {"ttnn": ttnn, "device": self.device, **self.hosts})

    def result(self, node: Any, way: int, own: Any) -> Any:
        name = ast.unparse(node.func)
        arguments = tuple(self.argument(each, way) for each in node.args)
        keywords = {keyword.arg: self.argument(keyword.value, way) for keyword in node.keywords}
        if own:
            given = mapped((arguments, keywords), lambda v: numbers_of(v) if isinstance(v, ttnn.Tensor) else v)
        else:
            given = OPS[name].preprocess_golden_function_inputs(arguments, keywords)
        arguments, keywords = mapped(tuple(given), nudged(way))
        for leaf in leaves(arguments) if name.endswith(("_bw", "_backward")) else ():
            if isinstance(leaf, torch.Tensor) and leaf.is_floating_point():
                leaf.requires_grad_()
        return (own or OPS[name].golden_function)(*arguments, **keywords)

    def results(self, way: int) -> list[Any]:
        return [each if each is None else each.detach() for each in leaves(self.result(self.call, way, self.own))]

    def spreads(self, wanted: list[Any]) -> list[Any]:
        """How far each result moves when the inputs move by a last place: what any rounding on the way may do."""
        spreads = [each if each is None else torch.zeros(each.shape, dtype=torch.float64) for each in wanted]
        for way in range(1, 6):
            for spread, base, moved in zip(spreads, wanted, self.results(way)):
                if spread is not None and moved.shape == base.shape:
                    distance = (moved.double() - base.double()).abs().nan_to_num(torch.inf)
                    torch.maximum(spread, distance, out=spread)
        return spreads


def tolerances(wanted: Any, dtype: str, block_loss: float, relative: float | None, spread: Any) -> Any:
    """`relative` is None for an exact op, which may only round its result to the dtype."""
    size = wanted.abs().nan_to_num(0, 0, 0)
    allowed = torch.zeros_like(size)
    if dtype in LAST_PLACE:
        fits = wanted.to(torch.bfloat16 if dtype == "bfloat16" else torch.float32).double() == wanted
        allowed += torch.where(fits, 0, size * LAST_PLACE[dtype])
    if block_loss and size.numel():
        allowed += size.max() * block_loss
        # An infinity takes the exponent of its whole block.
        allowed += torch.where((wanted.abs() < 2.0**126).all(-1, keepdim=True), 0, torch.inf)
    if relative is not None and dtype not in INTEGER_BITS and size.numel():
        allowed += relative * (size + size.median().clamp(min=2**-2) / 2)
    return allowed if spread is None else allowed + 2 * spread.reshape(size.shape)


def compare(got: Any, wanted: Any, allowed: Any, dtype: str) -> tuple[int, Difference | None]:
    """Returns how many elements were judged, and the first that is wrong. None is where the reference is not finite,
    is too large for the hardware's floats, or is a float that may have lost an integer's last places."""
    largest = 2.0**24 if dtype in INTEGER_BITS and wanted.dtype == torch.float32 else 2.0**126
    if dtype in INTEGER_BITS and not wanted.is_floating_point():
        distance = ((got.long() - wanted.long()) % 2 ** INTEGER_BITS[dtype]).double()
    else:
        wanted = wanted.double().trunc() if dtype in INTEGER_BITS else wanted
        distance = (got.double() - wanted.double()).abs()
    judged = (wanted.double().abs() < largest) & allowed.isfinite()
    wrong = judged & ~(distance <= allowed)
    if not wrong.any():
        return int(judged.sum()), None
    index = wrong.nonzero()[0].tolist()
    at = tuple(index)
    return int(judged.sum()), Difference(index, got[at].item(), wanted[at].item(), float(allowed[at]), int(wrong.sum()))
