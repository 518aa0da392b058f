"""Makes op calls for executor.c, with llkfuzz as the card. Each order and each answer is a line of JSON.

    {"do": "plan", "call": TEXT}    what the call would launch: {"programs": [{"factory", "buffers"}]}
    {"do": "script", "call": TEXT}  {"script"}
    {"do": "run", "call": TEXT, "reference", "tolerance", "writes", "runs"}
                                    {"script", "programs", "judge" or "unjudged"}, and perhaps "wrong"

An answer has "refused" instead if ttnn raised an exception, "crash" if it ran out of memory, and "bad" if the call or
its reference is at fault.
"""

from __future__ import annotations

import ast
import contextlib
import functools
import gc
import json
import resource
import socket
import sys
from pathlib import Path
from typing import Any

import torch
import ttnn
from call_reference import (
    BLOCK_DATUMS,
    BLOCK_LOSS,
    DEFAULT_TOLERANCE,
    Reference,
    compare,
    dtype_name,
    leaves,
    numbers_of,
    tolerances,
)
from call_script import OPEN_DEVICE, OPS, BadCall, Script

MEMORY_GIB_MAX = 2  # beyond what the host has once the device is open
Answer = dict[str, Any]
graph: Any = sys.modules["ttnn._ttnn"].graph


class Refused(Exception):
    """With ttnn's reason."""


def reason_of(trouble: Exception) -> str:
    text = str(trouble).split("backtrace:")[0]
    return " ".join(text.split("info:")[-1].split())[:300] or type(trouble).__name__


def is_on_device(tensor: Any) -> bool:
    return tensor is not None and tensor.storage_type() == ttnn.StorageType.DEVICE and tensor.is_allocated()


def key_of(tensor: Any) -> list[Any]:
    return [tensor.memory_config().buffer_type == ttnn.BufferType.DRAM, tensor.buffer_address()]


class Run:
    """One run of a script's statements. Its tensors last as long as it does."""

    def __init__(self, script: Script, device: Any, is_dry: bool = False) -> None:
        self.script, self.names = script, {"torch": torch, "ttnn": ttnn, "device": device}
        self.rng_state = torch.get_rng_state()
        try:
            exec("\n".join(script.statements), self.names)  # noqa: S102
            self.inputs = {name: self.names[name] for name in script.inputs}
            self.hosts = {} if is_dry else {name: tensor.cpu() for name, tensor in self.inputs.items()}
            self.result = eval(ast.unparse(script.call), self.names)
        except (RuntimeError, TypeError, ValueError, IndexError, AssertionError, AttributeError) as trouble:
            raise Refused(reason_of(trouble)) from None

    def outputs(self, order: Answer) -> list[tuple[str, Any]]:
        """Each with how a script would name it."""
        if order.get("writes"):
            name = self.script.inputs[int(order["writes"])]
            return [(name, self.inputs[name])]
        if not isinstance(self.result, (list, tuple)):
            return [("result", each) for each in leaves(self.result)]
        return [(f"result[{i}]", each) for i, part in enumerate(self.result) for each in leaves(part)]


def plan(script: Script, device: Any) -> list[Answer]:
    graph.begin_graph_capture(graph.RunMode.NO_DISPATCH)
    try:
        Run(script, device, is_dry=True)
    finally:
        nodes = graph.end_graph_capture()
    programs: list[Answer] = []
    for node in nodes:
        kind, params = node["node_type"], node["params"]
        if kind == "function_start" and ("program_factory_type" in params or params["name"].endswith("Operation")):
            factory = params.get("program_factory_type", params["name"]).split("::")[-1]
            programs.append({"factory": f"{params['name']}::{factory}", "buffers": 0})
        elif kind in ("circular_buffer_allocate", "dataflow_buffer_allocate") and programs:
            programs[-1]["buffers"] += 1
    return programs


def wrong(kind: str, name: str, tensor: Any, words: str, index: list[int], wanted: object) -> Answer:
    shown = f"ttnn.to_torch({name}){index}.item()" if index else f"{name}.shape"
    check = f'print({shown}, "should be", {wanted!r})'
    element = functools.reduce(lambda at, pair: at * pair[1] + pair[0], zip(index, tensor.shape), 0) if index else None
    return {"kind": kind, "words": words, "check": check, "element": element, "buffer": key_of(tensor)}


def find_changed_input(run: Run, order: Answer) -> Answer | None:
    results = [key_of(tensor) for _, tensor in run.outputs(order) if is_on_device(tensor)]
    keywords = getattr(OPS[ast.unparse(run.script.call.func)], "output_tensor_kwarg_names", ())
    given = [ast.unparse(keyword.value) for keyword in run.script.call.keywords if keyword.arg in keywords]
    for name, tensor in run.inputs.items():
        if is_on_device(tensor) and key_of(tensor) not in results and name not in given:
            before, after = numbers_of(run.hosts[name]), numbers_of(tensor)
            _, found = compare(after, before, torch.zeros(before.shape), dtype_name(tensor))
            if found:
                words = f"{found.count} elements of input {name} have changed. Element {found.index} is {found.got}"
                return wrong("input", name, tensor, f"{words}, and was {found.wanted}", found.index, found.wanted)
    return None


def block_loss_of(run: Run, order: Answer) -> float:
    tensors = [*run.hosts.values(), *(each for _, each in run.outputs(order) if each is not None)]
    return max((BLOCK_LOSS.get(dtype_name(tensor), 0) for tensor in tensors), default=0)


def is_spoilt_by_padding(tensor: Any, got: Any, want: Any, allowed: Any) -> bool:
    """Whether the only wrong elements are zeros, each in a block whose padding is too large to share an exponent with."""
    width = got.shape[-1] if got.dim() else 0
    whole = width - width % BLOCK_DATUMS
    if dtype_name(tensor) not in BLOCK_LOSS or whole == width:
        return False
    padded = tensor.cpu().to_torch_with_padded_shape()[..., width : whole + BLOCK_DATUMS].float()
    rows = padded[..., : got.shape[-2] if got.dim() > 1 else 1, :].reshape(*got.shape[:-1], -1)
    largest = rows.abs().nan_to_num(torch.inf).amax(-1, keepdim=True)
    is_lost = (got == 0) & (want.abs() <= largest * BLOCK_LOSS[dtype_name(tensor)]) & (torch.arange(width) >= whole)
    return not compare(got, want, allowed.masked_fill(is_lost, torch.inf), "")[1]


def judge(run: Run, order: Answer, wanted: list[Any], spreads: list[Any] | None, answer: Answer) -> int:
    """Returns how many elements were judged."""
    outputs, block_loss = run.outputs(order), block_loss_of(run, order)
    relative = None if order.get("tolerance") == "exact" else float(order.get("tolerance") or DEFAULT_TOLERANCE)
    total = 0
    for i, ((name, tensor), want) in enumerate(zip(outputs, wanted)):
        if not is_on_device(tensor) or want is None:
            continue
        got = numbers_of(tensor)
        if got.numel() != want.numel():
            if order.get("reference"):
                words = f"{name} has the shape {list(got.shape)}, and should have {list(want.shape)}"
                answer["wrong"] = wrong("shape", name, tensor, words, [], list(want.shape))
            return int(bool(order.get("reference")))
        want = want.reshape(got.shape)
        allowed = tolerances(want.double(), dtype_name(tensor), block_loss, relative, spreads and spreads[i])
        count, found = compare(got, want, allowed, dtype_name(tensor))
        total += count
        if found:
            slack = f", give or take {found.tolerance:.2g}" if found.tolerance else ""
            words = f"{found.count} of {got.numel()} elements of {name} are wrong. Element {found.index} is "
            words += f"{found.got:.10g}, and should be {found.wanted:.10g}{slack}"
            if not is_spoilt_by_padding(tensor, got, want, allowed):
                answer["wrong"] = wrong("value", name, tensor, words, found.index, found.wanted)
                break
            words += ". The tile's padding has taken its block's exponent"
            answer.setdefault("spoilt", wrong("padding", name, tensor, words, found.index, found.wanted))
    return total


def judge_by_reference(run: Run, order: Answer, answer: Answer) -> bool | None:
    """Whether it judged any element. None if there is no reference to be had."""
    if len(answer["programs"]) > 1 and order.get("tolerance") != "exact" and block_loss_of(run, order):
        answer["unjudged"] = "its steps round to block floats, which no reference follows"
        return None
    try:
        reference = Reference(run.script.call, run.hosts, run.names["device"], order.get("reference"))
        wanted = reference.results(0)
        spreads = None if order.get("tolerance") == "exact" else reference.spreads(wanted)
    except Exception as trouble:  # noqa: BLE001
        answer["unjudged"] = f"its reference fails: {type(trouble).__name__}: {reason_of(trouble)}"
        return None
    answer["unjudged"] = "its reference has another shape, or no finite value"
    return judge(run, order, wanted, spreads, answer) > 0


def judge_by_agreement(run: Run, order: Answer, answer: Answer) -> bool:
    """The same data, in another memory."""
    is_plain = "MemoryConfig" not in order["call"] and "L1_MEMORY_CONFIG" not in order["call"]
    torch.set_rng_state(run.rng_state)
    try:
        script = Script(order["call"], f"ttnn.{'L1' if is_plain else 'DRAM'}_MEMORY_CONFIG")
        other = Run(script, run.names["device"])
    except Refused:
        return False
    wanted = [numbers_of(tensor) if is_on_device(tensor) else None for _, tensor in other.outputs(order)]
    is_judged = judge(run, order, wanted, None, answer) > 0
    if "wrong" in answer:
        answer["wrong"]["words"] += f", as it is with every tensor in {'L1' if is_plain else 'DRAM'}"
    return is_judged


def leave_stale_data(device: Any) -> None:
    """Where the next tensors will lie."""
    junk = ttnn.from_torch(torch.full((128, 2048), -3e38), ttnn.bfloat16)
    for memory_config in (ttnn.DRAM_MEMORY_CONFIG, ttnn.L1_MEMORY_CONFIG):
        try:
            junk.to(device, memory_config).deallocate()
        except RuntimeError:
            continue


def check(run: Run, order: Answer, answer: Answer) -> None:
    if order.get("tolerance") == "unjudged":
        answer["unjudged"] = "its description says that no one result is right"
    elif has_judged := judge_by_reference(run, order, answer):
        answer["judge"] = "reference" if order.get("reference") else "golden"
    # What a description's reference leaves out has no meaning, and so need not agree.
    elif (has_judged is None or not order.get("reference")) and judge_by_agreement(run, order, answer):
        answer["judge"] = "agreement"
    changed = None if "wrong" in answer else find_changed_input(run, order)
    if changed:
        answer["wrong"] = changed


def execute(script: Script, order: Answer, device: Any) -> Answer:
    """A second run finds the program in the cache, and has new data, at new addresses, over stale memory."""
    answer: Answer = {"programs": plan(script, device)}
    torch.manual_seed(0)
    runs = [Run(script, device)]
    state = torch.get_rng_state()
    check(runs[0], order, answer)
    is_spoilt_at_once = "spoilt" in answer
    if order["runs"] > 1 and "wrong" not in answer:
        leave_stale_data(device)
        torch.set_rng_state(state)
        with contextlib.suppress(Refused):  # L1 has no room for both
            runs.append(Run(script, device))
            check(runs[1], order, answer)
    # Any other fault comes before what padding spoils, which is one known cause for all ops.
    if "wrong" not in answer and "spoilt" in answer:
        answer["wrong"] = answer["spoilt"] | {"run": 1 if is_spoilt_at_once else 2}
    if "wrong" in answer:
        count = answer["wrong"].setdefault("run", len(runs))
        answer["script"] = "\n".join(script.lines(count, answer["wrong"]["check"]))
    return answer


def obey(order: Answer, device: Any) -> Answer:
    answer: Answer = {}
    try:
        script = Script(order["call"])
        if order["do"] == "plan":
            return {"programs": plan(script, device)}
        answer["script"] = "\n".join(script.lines(1, "ttnn.synchronize_device(device)"))
        return answer | (execute(script, order, device) if order["do"] == "run" else {})
    except Refused as refusal:
        return answer | {"refused": str(refusal)}
    except MemoryError:
        return {"crash": f"It asks for more than {MEMORY_GIB_MAX} GiB"}
    except (BadCall, SyntaxError) as trouble:
        return {"bad": str(trouble)}
    except RuntimeError as trouble:  # from reading a result back
        return answer | {"refused": reason_of(trouble)}
    except Exception as trouble:  # noqa: BLE001
        return answer | {"unjudged": f"judging it raised {type(trouble).__name__}: {reason_of(trouble)}"}
    finally:
        if order["do"] == "run":
            ttnn.synchronize_device(device)
            device.clear_program_cache()


def main() -> None:
    torch.set_num_threads(1)
    device = eval(OPEN_DEVICE)
    gc.freeze()
    data_bytes = int(Path("/proc/self/statm").read_text().split()[5]) * resource.getpagesize()
    resource.setrlimit(resource.RLIMIT_DATA, (data_bytes + (MEMORY_GIB_MAX << 30),) * 2)
    with socket.socket(fileno=int(sys.argv[1])).makefile("rw") as link:
        print("{}", file=link, flush=True)
        for line in link:
            print(json.dumps(obey(json.loads(line), device)), file=link, flush=True)


main()
