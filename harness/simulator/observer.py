"""Tells llkfuzz's card, at each launch, what its host knows and it does not: the op, the line and the live buffers.

The plug-in library (programs/library.c) runs this file in the script's own interpreter when tt-metal loads it, and
calls back just after a launch's first go word, inside the op. The allocator says which buffers are live. The op's
arguments and the script's variables say which tensors those hold. For the rest, each op runs under a graph capture that
is read and begun anew at each launch: it shows the op's temporaries, and what each launch takes and makes. None is left
running between ops, since ttnn crashes if a device closes under one. harness/capture/host.h gives the form of the notes.
"""

from __future__ import annotations

import atexit
import ctypes
import functools
import inspect
import itertools
import json
import os
import re
import sys
import threading
from collections.abc import Callable, Iterable, Iterator
from types import FrameType
from typing import Any

ttnn: Any = sys.modules["ttnn"]
graph: Any = sys.modules["ttnn._ttnn"].graph
reports: Any = sys.modules["ttnn._ttnn"].reports

Key = tuple[bool, int]  # whether a buffer is in DRAM, and its address
Note = dict[str, Any]

PLACEHOLDER = "llkfuzz"
NOTE_BYTES_MAX = 1 << 20
WORDS_BYTES_MAX = 4096
NOT_THE_SCRIPTS = (os.path.dirname(ttnn.__file__) + os.sep, sys._getframe().f_code.co_filename)
START = os.getcwd() + os.sep
SERIALS = itertools.count(1)
ORPHANS: set[object] = set()


class Buffer:
    """What is known of one allocation."""

    def __init__(self, page_bytes: int, pages: int, is_interleaved: bool) -> None:
        self.serial = next(SERIALS)
        self.page_bytes, self.pages, self.is_interleaved = page_bytes, pages, is_interleaved
        self.memory_config = self.variable = ""
        self.tensor: Note = {}
        self.is_fresh = False  # the graph shows it allocated, and there has been no launch since
        self.signature: object = None  # of the tensor in which Python last had it

    def holds(self, shape: object, dtype: object, layout: object, memory_config: object) -> None:
        self.memory_config = str(memory_config)
        name = re.split(r"[.:]", str(dtype))[-1].lower()
        self.tensor = {"shape": numbers(str(shape)), "dtype": name, "tiled": str(layout).endswith("TILE")}


class Function:
    """One that the graph shows begun and not ended. At a launch, the innermost is the device operation."""

    def __init__(self, name: str, inputs: list[Key]) -> None:
        self.name, self.inputs = name, inputs
        self.outputs: list[Key] = []
        self.has_launched = False


def numbers(text: str) -> list[int]:
    return [int(word) for word in re.findall(r"\d+", text)]


def graph_key(params: Note) -> Key:
    return int(params["buffer_type"]) == ttnn.BufferType.DRAM.value, int(params["address"])


def input_keys(tensors: Iterable[Note]) -> list[Key]:
    """A view has no buffer of its own, and so has its address only among its shards."""
    return [
        ("BufferType::DRAM" in tensor["memory_config"], json.loads(tensor["device_tensors"])[0]["address"])
        for tensor in tensors
        if "device_tensors" in tensor
    ]


def tensor_key(tensor: Any) -> Key:
    return tensor.memory_config().buffer_type == ttnn.BufferType.DRAM, tensor.buffer_address()


def signature(tensor: Any) -> object:
    return getattr(tensor, "buffer_unique_id", int)(), str(tensor.shape), tensor.dtype, tensor.buffer_page_size()


def is_on_device(value: Any) -> bool:
    is_tensor = issubclass(type(value), ttnn.Tensor)
    return is_tensor and value.storage_type() == ttnn.StorageType.DEVICE and value.is_allocated()


def belongs_to(tensor: Any, device: Any) -> bool:
    """ttnn logs an error for a tensor whose device has gone, so each such is asked only once."""
    identity = id(tensor), signature(tensor)
    try:
        return identity not in ORPHANS and bool(tensor.device().id() == device.id())
    except RuntimeError:
        ORPHANS.add(identity)
        return False


def flattened(values: Iterable[Any]) -> Iterator[Any]:
    for value in values:
        yield from value[:256] if type(value) in (list, tuple) else [value]


def find_device(values: Iterable[Any]) -> Any:
    for value in flattened(values):
        if issubclass(type(value), ttnn.MeshDevice):
            return value
        if is_on_device(value):
            return value.device()
    return None


def only_device(values: Iterable[Any]) -> Any:
    """For a launch outside any op. Nothing tells which of several devices is the open one."""
    devices = {id(value): value for value in values if issubclass(type(value), ttnn.MeshDevice)}
    return next(iter(devices.values())) if len(devices) == 1 else None


def variables(frame: FrameType) -> Note:
    """Before Python 3.13 a function's frame keeps the copy that f_locals makes, and with it tensors that should go."""
    if not frame.f_code.co_flags & inspect.CO_OPTIMIZED:
        return dict(frame.f_locals)
    if not {"locals", "vars"}.isdisjoint(frame.f_code.co_names):
        return {}
    kept = frame.f_locals
    found = dict(kept)
    if isinstance(kept, dict):
        kept.clear()
    return found


class Call:
    """An op that the script has called. If the script or ttnn has a graph capture of its own, there is none here."""

    def __init__(self, buffers: dict[Key, Buffer], op: Any, arguments: Iterable[Any], keywords: Note) -> None:
        self.buffers, self.serial = buffers, next(SERIALS)
        self.name = getattr(op, "python_fully_qualified_name", "")
        self.arguments = [*arguments, *keywords.values()]
        self.outputs = [keywords.get(name) for name in getattr(op, "output_tensor_kwarg_names", ())]
        self.functions: list[Function] = []
        self.is_traced = False
        self.device: Any = None
        self.keys: list[Key] = []
        self.has_launched = False

    def start(self) -> None:
        """Looks at the arguments before the op can free them."""
        self.device = find_device(self.arguments)
        self.keys = [tensor_key(value) for value in filter(is_on_device, flattened(self.arguments))]

    def begin_trace(self) -> None:
        """Each function that is under way will end in the new capture, so it has to begin there."""
        graph.begin_graph_capture(graph.RunMode.NORMAL)
        self.is_traced = True
        for function in self.functions:
            function.has_launched = True
            graph.track_function_start(PLACEHOLDER)

    def allocated(self, params: Note, freed: Buffer | None) -> Buffer:
        """`move` frees its input and allocates its like. If that gets the same address, the data is already there."""
        size = int(params["page_size"])
        buffer = Buffer(size, int(params["size"]) // max(size, 1), params["layout"] == "INTERLEAVED")
        is_for_launch = any(not (each.has_launched or each.name.endswith("move")) for each in self.functions[:-1])
        if freed and not is_for_launch and (freed.page_bytes, freed.pages) == (buffer.page_bytes, buffer.pages):
            return freed
        buffer.is_fresh = True
        return buffer

    def end_trace(self) -> None:
        self.is_traced = created = False
        nodes = graph.end_graph_capture()
        freed: dict[Key, Buffer | None] = {}
        for node in nodes:
            kind, params = node["node_type"], node["params"]
            if kind == "function_start" and params["name"] != PLACEHOLDER:
                inputs = input_keys(nodes[index]["params"] for index in node["input_tensors"])
                self.functions.append(Function(params["name"], inputs))
            elif kind == "function_end" and self.functions:
                self.functions.pop()
            elif kind == "buffer_allocate":
                self.buffers[graph_key(params)] = self.allocated(params, freed.get(graph_key(params)))
                freed = {}
            elif kind == "buffer_deallocate":
                freed[graph_key(params)] = self.buffers.pop(graph_key(params), None)
            elif kind == "tensor" and "address" in params and graph_key(params) in self.buffers:
                buffer = self.buffers[graph_key(params)]
                if not buffer.tensor:
                    buffer.holds(params["shape"], params["dtype"], params["layout"], params["memory_config"])
                if created and self.functions:
                    self.functions[-1].outputs.append(graph_key(params))
            created = kind == "function_end" and params["name"].endswith("create_device_tensor")

    def finish(self, result: Any) -> None:
        if self.is_traced:
            self.end_trace()
        for tensor in filter(is_on_device, flattened([result])):
            buffer = self.buffers.get(tensor_key(tensor))
            if buffer and buffer.serial > self.serial:
                buffer.signature = signature(tensor)

    def adopt(self, names: Note, device: Any) -> None:
        """Takes in the tensors that were made, or made anew at an old address, outside any op. A variable may still hold
        one of a device that has been closed."""
        named = {
            tensor_key(value): (name, value)
            for name, value in names.items()
            if is_on_device(value) and belongs_to(value, device)
        }
        given = {tensor_key(value): value for value in filter(is_on_device, flattened(self.arguments))}
        for key, tensor in ({key: value for key, (_, value) in named.items()} | given).items():
            buffer = self.buffers.get(key)
            if not buffer or (buffer.serial < self.serial and buffer.signature != signature(tensor)):
                buffer = Buffer(tensor.buffer_page_size(), tensor.buffer_num_pages(), not tensor.is_sharded())
                buffer.holds(tensor.shape, tensor.dtype, tensor.layout, tensor.memory_config())
                buffer.signature, self.buffers[key] = signature(tensor), buffer
            buffer.variable = named[key][0] if key in named else buffer.variable


def dram_pages(buffer: Buffer, banks: int, block_bytes: int) -> Note:
    """The order of a sharded buffer's pages is not told."""
    stride = -(-buffer.page_bytes // ttnn.get_dram_alignment()) * ttnn.get_dram_alignment()
    if buffer.is_interleaved:
        runs = [[bank, 0, 0, bank, -((bank - buffer.pages) // banks), banks] for bank in range(banks)[: buffer.pages]]
    else:
        grid = re.search(r'grid"?[=:]\[(.*?)\]', buffer.memory_config)
        corners = numbers(grid[1]) if grid else [0, 0, banks - 1, 0]
        ranges = (range(first, last + 1) for first, last in zip(corners[::4], corners[2::4]))
        runs = [[bank, 0, 0, 0, block_bytes // stride, 0] for bank in itertools.chain(*ranges)]
    return {"page_bytes": buffer.page_bytes, "page_stride": stride, "runs": runs}


def l1_pages(pages: list[Any]) -> Note:
    stride = -(-pages[0].page_size // ttnn.get_l1_alignment()) * ttnn.get_l1_alignment()
    runs: list[list[int]] = []
    for x, y, offset, page in sorted((p.core_x, p.core_y, p.page_address - p.address, p.page_index) for p in pages):
        run = runs[-1] if runs else [-1] * 6
        step = page - run[3] if run[4] == 1 else run[5]
        if run[:3] == [x, y, offset - run[4] * stride] and step > 0 and page == run[3] + run[4] * step:
            run[4:] = run[4] + 1, step
        else:
            runs.append([x, y, offset, page, 1, 1])
    return {"page_bytes": pages[0].page_size, "page_stride": stride, "runs": runs}


def dram_blocks(device: Any) -> dict[int, int]:
    base = ttnn.get_allocator_base_address(device, ttnn.BufferType.DRAM)
    table = ttnn.get_memory_view(device, ttnn.BufferType.DRAM).block_table
    return {base + int(block["address"]): int(block["size"]) for block in table if block["allocated"] == "yes"}


class Observer(threading.local):
    """Only `call` and `has_launched` are each thread's own."""

    call: Call | None = None
    has_launched = False
    library = ctypes.CDLL(os.environ["TT_METAL_SIMULATOR"])

    def __init__(self, buffers: dict[Key, Buffer], told: dict[Key, tuple[int, int, str]]) -> None:
        self.buffers = buffers
        self.told = told  # each buffer's size, serial and variable, as the card has them

    def wrap(self, original: Callable[..., Any]) -> Callable[..., Any]:
        @functools.wraps(original)
        def wrapper(op: Any, /, *arguments: Any, **keywords: Any) -> Any:
            __tracebackhide__ = True
            if self.call:
                return original(op, *arguments, **keywords)
            result, config = None, ttnn.CONFIG
            call = self.call = Call(self.buffers, op, arguments, keywords)
            is_plain = config.enable_fast_runtime_mode and not (config.enable_logging or config.enable_comparison_mode)
            self.guard(call.start)
            try:
                if is_plain and not graph.is_graph_capture_active():
                    call.begin_trace()
                result = original(op, *arguments, **keywords)
                if self.has_launched:
                    self.check_build()
                return result
            finally:
                self.call = None
                self.guard(call.finish, result)
                if call.has_launched:
                    self.guard(self.tell_returned, call, result)

        return wrapper

    def check_build(self) -> None:
        """tt-metal raises this too when its compiler refuses a kernel."""
        __tracebackhide__ = True
        self.has_launched = False
        words = ctypes.create_string_buffer(WORDS_BYTES_MAX)
        self.library.llkfuzz_ask_unbuilt(words, WORDS_BYTES_MAX)
        if words.value:
            raise RuntimeError(words.value.decode(errors="replace"))

    def guard(self, work: Callable[..., None], *arguments: Any) -> str:
        """Another release's ttnn may differ in any of this, which must not fail the script. Returns what went wrong."""
        try:
            work(*arguments)
            return ""
        except Exception as trouble:  # noqa: BLE001
            self.buffers.clear()
            self.told.clear()
            return repr(trouble)[:500]

    def tell(self, note: Note) -> None:
        text = json.dumps(note, separators=(",", ":")).encode()
        if len(text) > NOTE_BYTES_MAX:
            self.tell({"buffer": {name: value for name, value in note["buffer"].items() if name != "runs"}})
        else:
            self.library.llkfuzz_note(text, len(text))

    def tell_returned(self, call: Call, result: Any) -> None:
        """An op may have written its arguments in place."""
        tensors = filter(is_on_device, itertools.chain(flattened(call.arguments), flattened([result])))
        self.tell({"returned": [[*tensor_key(tensor), numbers(str(tensor.shape))] for tensor in tensors]})

    def tell_buffers(self, device: Any, sizes: dict[Key, int]) -> None:
        """The sizes leave out the room between pages."""
        is_plain = all(key in self.buffers and self.buffers[key].is_interleaved for key in sizes if key[0])
        blocks = {} if is_plain else dram_blocks(device)
        pages: dict[int, list[Any]] = {address: [] for in_dram, address in sizes if not in_dram}
        for page in reports.get_buffer_pages([device]) if pages else ():
            if page.address in pages:
                pages[page.address].append(page)
        for (in_dram, address), size in sorted(sizes.items()):
            buffer, size = self.buffers.get((in_dram, address)), blocks.get(address, size) if in_dram else size
            note: Note = {"dram": in_dram, "address": address}
            if buffer:
                note.update(buffer.tensor, variable=buffer.variable, fresh=buffer.is_fresh)
            note["sharded"] = not (buffer and buffer.is_interleaved)
            if in_dram and buffer and buffer.page_bytes:
                note.update(dram_pages(buffer, device.dram_grid_size().x, size))
            elif not in_dram and pages[address]:
                note.update(l1_pages(pages[address]))
                # A shard has room for all its pages, whether or not the tensor fills it.
                size = size // note["page_bytes"] * note["page_stride"] if note["sharded"] else size
            note["bank_bytes"] = max([size, *(run[2] + run[4] * note["page_stride"] for run in note.get("runs", ()))])
            self.tell({"buffer": note})

    def tell_changes(self, device: Any) -> None:
        live, changed = {}, {}
        if not self.told:
            self.tell({"freed": "all"})
        for found in reports.get_buffers([device]):
            key, size = (found.buffer_type == ttnn.BufferType.DRAM, found.address), found.max_size_per_bank
            buffer, told = self.buffers.get(key), self.told.get(key)
            if buffer and told and told[1] == buffer.serial and told[0] != size:
                del self.buffers[key]
                buffer = None
            live[key] = (size, buffer.serial, buffer.variable) if buffer else (size, 0, "")
            if not told or told[:2] != live[key][:2] or not (buffer or key[0]):
                changed[key] = size
            elif told != live[key]:
                self.tell({"variable": live[key][2], "of": key})
        if self.told.keys() - live.keys():
            self.tell({"freed": sorted(self.told.keys() - live.keys())})
        for key in self.buffers.keys() - live.keys():
            del self.buffers[key]
        self.tell_buffers(device, changed)
        self.told.clear()
        self.told.update(live)

    def describe(self, note: Note) -> None:
        call = self.call or Call(self.buffers, None, (), {})
        frame: FrameType | None = sys._getframe()
        while frame and frame.f_code.co_filename.startswith(NOT_THE_SCRIPTS):
            frame = frame.f_back
        note["op"] = call.name
        call.has_launched = True
        if frame:
            note.update(file=frame.f_code.co_filename.removeprefix(START), line=frame.f_lineno)
        if call.is_traced:
            call.end_trace()
            call.begin_trace()
        if call.functions:
            function = call.functions[-1]
            given = [
                key for key in map(tensor_key, filter(is_on_device, flattened(call.outputs))) if key in function.inputs
            ]
            note.update(operation=function.name, inputs=function.inputs, outputs=function.outputs + given)
        names = variables(frame) if frame else {}
        device = call.device if call.device is not None else only_device(names.values())
        if device is not None:
            if not call.is_traced:
                self.buffers.clear()
            note["arguments"] = call.keys
            call.adopt(names, device)
            self.tell_changes(device)
            note["knows_buffers"] = True

    def launch(self) -> None:
        note: Note = {}
        self.has_launched = True
        note["failure"] = self.guard(self.describe, note)
        self.tell({"launch": note})
        for buffer in self.buffers.values():
            buffer.is_fresh = False


OBSERVER = Observer({}, {})
CALLBACK = ctypes.CFUNCTYPE(None)(OBSERVER.launch)
for kind in (ttnn.decorators.FastOperation, ttnn.decorators.Operation):
    kind.__call__ = OBSERVER.wrap(kind.__call__)
Observer.library.llkfuzz_call_at_launch(CALLBACK)
atexit.register(Observer.library.llkfuzz_call_at_launch, None)
