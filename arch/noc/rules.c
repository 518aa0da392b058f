#include "arch/noc/rules.h"

#include <assert.h>
#include <string.h>

#define ISA(page) "ISA documentation, NoC/" page
#define MEMORY_ORDERING "ISA documentation, BabyRISCV/MemoryOrdering"
#define API "dataflow_api.h and noc_nonblocking_api.h"

const struct hardware_rule noc_rules[] = {
    {"N-REG-3", ON_TT1XX, false,
     "A buffer's CTRL register picks the request's kind, channel, answer, multicast and link.", ISA("MemoryMap")},
    {"N-REG-5", ON_TT1XX, false, "A copying write goes from TARG to RET; every other request goes to TARG.",
     ISA("MemoryMap")},
    {"N-REG-6", ON_TT1XX, false,
     "After a request, its command buffer must be left alone until CMD_CTRL reads as ready.", ISA("MemoryMap")},
    {"N-CNT-1", ON_TT1XX, false, "The sender's counters move for each packet as it is issued, sent, read and answered.",
     ISA("Counters")},
    {"N-CNT-2", ON_TT1XX, false, "The receiver's counters move as each packet takes effect.", ISA("Counters")},
    {"N-CNT-3", ON_TT1XX, false, "A barrier or a flush ends when one hardware counter equals the kernel's own count.",
     API},
    {"N-CNT-4", ON_TT1XX, false,
     "The rectangle alone decides who receives a multicast, and each receiver answers; num_dests only sets what a "
     "barrier expects.",
     API},
    {"N-CNT-5", ON_TT1XX, false,
     "A write reads its source some time after it is issued. By default a flush frees the source; under --strict, as "
     "documented, only the answer or the transaction id's outgoing count does.",
     ISA("Counters")},
    {"N-TID-2", ON_TT1XX, false,
     "A multicast raises its transaction id's count once, and each receiver's answer lowers it.", ISA("Counters")},
    {"N-PKT-1", ON_TT1XX, false,
     "What is longer than 8 KiB (Wormhole) or 16 KiB (Blackhole) travels as several packets.", ISA("Counters")},
    {"N-PKT-2", ON_TT1XX, false,
     "Source and destination must be congruent modulo 16, or for a read from DRAM 32 (Wormhole) or 64 (Blackhole).",
     ISA("Alignment")},
    {"N-PKT-3", ON_TT1XX, false,
     "A packet lands 16 bytes at a time, so one of its words does not vouch for the others.", ISA("Ordering")},
    {"N-PKT-4", ON_TT1XX, false, "A copy that partly overlaps itself gives unpredictable bytes.", ISA("Ordering")},
    {"N-RD-1", ON_TT1XX, false, "A read uses its source and its destination until its answer has been counted.",
     ISA("Counters")},
    {"N-WR-1", ON_TT1XX, false, "A posted write is never answered, so no barrier shows that it has landed.",
     ISA("Counters")},
    {"N-INL-1", ON_TT1XX, false, "An inline write carries its own word, and enables bytes within one 16-byte unit.",
     ISA("MemoryMap")},
    {"N-INL-2", ON_BLACKHOLE, false,
     "A hardware bug makes an inline write to L1 unsafe: it can hang the NoC. One to a register is safe. The plain "
     "noc_inline_dw_write sends a word of L1 instead, unless it is told that the target is a register; the forms with "
     "state do not.",
     ISA("MemoryMap") "; " API},
    {"N-AT-1", ON_TT1XX, false, "An atomic increments, swaps, or compares and swaps one word of L1.", ISA("Atomics")},
    {"N-AT-2", ON_TT1XX, false, "An atomic's answer stores the old value at the sender, and is then counted.",
     ISA("Atomics")},
    {"N-AT-3", ON_ALL, false,
     "A RISC's own loads and stores of a semaphore are plain ones: a store can erase a remote signal, and a test for "
     "equality can miss its value.",
     API},
    {"N-MC-1", ON_TT1XX, false,
     "On each axis a rectangle runs from start to end in the NoC's own direction, and wraps around.", ISA("MemoryMap")},
    {"N-MC-4", ON_TT1XX, false,
     "Only workers receive a multicast, the sender only if it asks to; there must be at least one receiver.",
     ISA("MemoryMap")},
    {"N-MC-6", ON_TT1XX, false,
     "After a linked request, the interface's next one must have the same channel and destination, from whichever "
     "RISC.",
     ISA("MemoryMap")},
    {"N-ORD-1", ON_TT1XX, false,
     "Requests from one interface to one destination on one channel arrive whole and in order.", ISA("Ordering")},
    {"N-ORD-2", ON_TT1XX, false,
     "Nothing orders requests on different NoCs or channels, nor the arrival of those to different destinations.",
     ISA("Ordering")},
    {"N-ORD-3", ON_TT1XX, false,
     "On one channel these take effect in order: a write then a read, a linked read then anything, an answered atomic "
     "then an atomic, and two writes on the bytes that they share.",
     ISA("Ordering")},
    {"N-ORD-4", ON_TT1XX, false, "An atomic can take effect before an earlier write, even on the same channel.",
     ISA("Ordering")},
    {"N-ORD-5", ON_TT1XX, false, "A write to a register can take effect before an earlier write to L1.",
     ISA("Ordering")},
    {"N-ORD-6", ON_TT1XX, true,
     "By default two writes to L1 on one channel land in order, as Tenstorrent's kernels expect. The documentation "
     "promises that only for shared bytes, and so does --strict.",
     ISA("Ordering") "; the matmul kernels"},
    {"N-ORD-8", ON_TT1XX, false,
     "What two RISCs do is ordered only by signals and answers that they have waited for. Copies of the firmware's "
     "zeros need no order among themselves, where the launch has had no other data.",
     ISA("Ordering")},
    {"N-ORD-9", ON_TT1XX, false,
     "Requests from one interface on one channel leave it whole and in order, whatever their destinations. So a "
     "write's source has been read before any later request on its channel takes effect.",
     ISA("Ordering") ": the first hop"},
    {"N-MEM-1", ON_TT1XX, false,
     "A store to a register can pass the RISC's earlier store to L1, unless that was read back. Only --strict applies "
     "this, since the dataflow API itself ignores it.",
     MEMORY_ORDERING},
    {"N-L1-1", ON_BLACKHOLE, false,
     "With its cache on, a RISC keeps four lines of L1, which only a fence, an atomic or its own store drops.",
     MEMORY_ORDERING},
    {"N-L1-2", ON_BLACKHOLE, true, "Any line may stay in the cache for ever, so a poll without a fence may never end.",
     MEMORY_ORDERING "; risc_common.h"},
    {"N-XY-1", ON_TT1XX, false,
     "The NoCs are tori of 10 x 12 (Wormhole) or 17 x 12 (Blackhole) tiles, each the other's mirror.",
     ISA("Coordinates")},
    {"N-XY-2", ON_WORMHOLE, false,
     "Coordinates from 16 up are translated, and workers start at 18; lower ones are raw.", ISA("Coordinates")},
    {"N-XY-3", ON_BLACKHOLE, false,
     "Workers have their NoC 0 coordinates on both NoCs, and DRAM is in columns 17 and 18.", ISA("Coordinates")},
    {"N-XY-4", ON_TT1XX, false, "NODE_ID holds a tile's raw coordinates, and ID_LOGICAL its translated ones.",
     ISA("MemoryMap")},
    {"N-BANK-1", ON_TT1XX, true, "The pages of an interleaved buffer are dealt to the banks in turn.",
     "dataflow_api_addrgen.h"},
    {"N-BANK-2", ON_TT1XX, true, "The firmware holds each bank's coordinates on each NoC, and its offset.",
     "firmware_common.h; soc_descriptors"},
    {"N-BANK-4", ON_ALL, true,
     "A sharded buffer's shards, and the pages within each, are in row-major order. Every shard is padded to its full "
     "shape. They are dealt to the buffer's banks in turn, or in equal runs.",
     "tt-metal's buffer_distribution_spec.cpp; arg_config.hpp"},
    {"N-DATA-1", ON_ALL, false,
     "Every byte that a case expects arrives, and no other lands in a buffer that it names or outside every buffer.",
     "the case's `expect`"},
    {"N-CB-1", ON_TT1XX, true,
     "A circular buffer counts its pushes and pops in two registers of the stream with its index.", "stream_io_map.h"},
    {"N-CB-2", ON_TT1XX, false, "Pushing and popping are plain stores of a count, and wait for no transfer.", API},
    {"N-CB-3", ON_TT1XX, true, "A write to a stream's update register adds its upper bits to the space available.",
     "noc_overlay_parameters.h"},
    {"N-CB-4", ON_TT1XX, false,
     "An unpacker reads L1, and a packer writes it, some time after the instruction. Only a wait for that unit, or for "
     "the source bank that it fills, shows that it has.",
     "ISA documentation, TensixCoprocessor/STALLWAIT.md and SrcASrcB.md"},
    {"N-CB-5", ON_TT1XX, false,
     "The compute threads pass source banks, halves of Dest and mailbox words to each other, and wait without limit.",
     "ISA documentation, TensixCoprocessor/SrcASrcB.md and SEMWAIT.md"},
    {"N-CB-6", ON_TT1XX, false,
     "An UNPACR that writes zeros, or only rows that SrcA drops, uses none of the bytes that it reads. They may change "
     "under it, and may lie outside its buffer.",
     "ISA documentation, TensixCoprocessor/UNPACR_Regular.md: AllDatumsAreZero"},
    {"N-DYN-2", ON_TT1XX, true,
     "In the dedicated mode both RISCs use the same command buffers, so they cannot share a NoC.", API},
    {"N-FW-1", ON_TT1XX, true,
     "L1 below MEM_MAP_END is the firmware's. A kernel may read its mailboxes and its zeros, and keep the library's "
     "counts there.",
     "dev_mem_map.h"},
    {"N-FW-5", ON_TT1XX, true, "Cores start their kernels at unrelated times, after the host has set every semaphore.",
     "brisck.cc and ncrisck.cc"},
    {"N-FW-6", ON_TT1XX, false,
     "Nothing drains a kernel's transfers when it returns, and the next one starts from the counters.",
     "brisck.cc and ncrisck.cc"},
    {"N-FW-7", ON_ALL, false, "A failed assert stops its core for good.", "assert.h and llk_assert.h"},
    {"N-SAN-1", ON_ALL, false, "An access must have a length, and lie within its memory and within its buffer.",
     "the watcher's sanitize.h"},
    {"N-OWN-1", ON_ALL, false,
     "A kernel may touch only its own launch's buffers, and of those only the pages that the host has placed: the "
     "allocator reserves a buffer's addresses in every bank, but gives all else, and all that was freed, to others.",
     "tt-metal's tech_reports/memory/allocator.md"},
    {"N-OWN-2", ON_ALL, false,
     "A read changes nothing, so one outside what the kernel owns does harm only once its bytes decide a branch or an "
     "address, or reach an output. Until then it is a warning; the watcher may still stop it.",
     ISA("MemoryMap") "; the watcher's sanitize.h"},
    {"N-OWN-3", ON_ALL, false,
     "get_arg_val loads from L1 with no check. Past the arguments that the host has set lie those of another kernel, "
     "or "
     "of an earlier program.",
     "dataflow_api.h: get_arg_addr"},
    {"N-OWN-4", ON_ALL, false,
     "A semaphore exists only on the cores that it was created on. On the others its address holds something else, or "
     "is never set.",
     "dataflow_api.h: get_semaphore; what tt-metal's host writes for a launch"},
    {"N-OWN-5", ON_ALL, false,
     "A RISC's stack and variables share its local memory: on Wormhole 4 KiB, or 2 KiB for a TRISC, and on Blackhole "
     "twice that. Nothing stops the stack from growing over the variables.",
     "dev_mem_map.h; kernel_brisc.ld"},
    {"N-OWN-6", ON_ALL, false,
     "A multicast lands on every worker of its rectangle, even one that lacks the circular buffer or the semaphore. "
     "That is a warning as long as the bytes are nothing else's there.",
     ISA("MemoryMap")},
    {"N-CB-7", ON_TT1XX, false,
     "A push and a pop check nothing. A kernel must first reserve the pages that it pushes, and wait for those that it "
     "pops.",
     "dataflow_api.h: cb_push_back and cb_pop_front"},
    {"N-CB-8", ON_TT1XX, false,
     "A reserve grants only the pages that it asks for, from the write pointer on, and a wait only those from the read "
     "pointer on. The others are the other side's.",
     "dataflow_api.h: cb_reserve_back and cb_wait_front"},
    {"N-INIT-1", ON_ALL, false,
     "Nothing clears L1 or DRAM between programs. So a circular buffer, a scratchpad or a new tensor starts with "
     "whatever was left there, and that must not decide a branch or an address, or be given to the hardware.",
     "brisc.cc; tt-metal's tech_reports/memory/allocator.md"},
    {"N-INIT-2", ON_ALL, false,
     "No element of an output may be copied or computed from what nothing wrote. Its padding may.",
     "brisc.cc; tt-metal's tech_reports/memory/allocator.md"},
    {"N-INIT-3", ON_ALL, false, "A new tensor is not cleared, so a launch must write every element of its outputs.",
     "tt-metal's tech_reports/memory/allocator.md"},
    {"N-Q-1", ON_QUASAR, false,
     "There is one NoC, with 8 x 4 workers from (2, 2). A rectangle does not wrap around, and a transfer needs no "
     "alignment.",
     "quasar_32_arch.yaml, noc_parameters.h and the watcher's sanitize.h"},
    {"N-Q-2", ON_QUASAR, false,
     "The data-movement cores of a worker share a write-back cache, which the NoC and the uncached view (4 MiB higher) "
     "bypass. A cached store reaches them only once its line is flushed, and never if the line is invalidated first.",
     "tt-2xx/risc_common.h and noc.h"},
    {"N-Q-3", ON_QUASAR, false,
     "Each data-movement core has three command buffers of its own, which keep their settings from one launch to the "
     "next.",
     "noc_nonblocking_api.h and dm.cc"},
    {"N-Q-4", ON_QUASAR, true,
     "The NoC API V1 uses four command buffers in the worker's interface, and its counters, which work as Blackhole's.",
     "noc_parameters.h and noc_nonblocking_api_v1.h"},
    {"N-Q-5", ON_QUASAR, true,
     "For each transaction id, one count holds the answers due to reads, writes and atomics alike, and another the "
     "writes, posted or not, that have yet to leave. A multicast adds num_dests to the first. Barriers and flushes "
     "wait for zero.",
     "noc_cmd_buf_common.h and noc_nonblocking_api_v2.h"},
    {"N-Q-6", ON_QUASAR, true,
     "No order of transfers is published, so Blackhole's rules for ordering, links, atomics and exits are taken over, "
     "but for N-ORD-9. A finding that names one of them is assumed.",
     "Blackhole's ISA documentation"},
    {"N-Q-7", ON_QUASAR, true,
     "A dataflow buffer's credits are in a tile counter, which must stay between zero and its capacity. Pushing and "
     "popping wait for no transfer.",
     "dataflow_buffer.inl and llk_intf_api.hpp"},
    {"N-Q-9", ON_QUASAR, true,
     "A transaction id stays set on its command buffer, and the plain barriers and flushes watch only id 0.",
     "cmdbuff_api.hpp and noc_cmd_buf_common.h"},
    {"N-Q-10", ON_QUASAR, true,
     "A line enters the cache only when it is used, and may stay, even from an earlier program, until it is flushed or "
     "invalidated. Meanwhile cached loads miss what bypasses the cache.",
     "tt-2xx/risc_common.h"},
    {"N-Q-11", ON_QUASAR, true, "A line that has been stored to may be written back at any time, all 64 bytes of it.",
     "tt-2xx/risc_common.h and dev_mem_map.h"},
    {"N-Q-12", ON_QUASAR, true,
     "By default the cores of a worker share their counts, so a barrier also waits for what another core issued "
     "earlier. Under --strict it does not.",
     "dataflow_buffer.inl and dataflow_buffer_isr.h"},
    {"N-Q-13", ON_QUASAR, true,
     "Under the NoC API V3 an address names a window, a tile and a place in it, and a multicast gives its first tile "
     "and its extent. A tile's own node id is 2 higher on each axis.",
     "grendel_qsr1_att_config.h and noc_nonblocking_api_v3.h"},
    {0},
};

bool noc_rule_is_assumed(const char *id, enum chip chip)
{
    const struct hardware_rule *rule = noc_rules;
    while (rule->id != NULL && strcmp(rule->id, id) != 0) {
        rule++;
    }
    for (rule = rule->id != NULL ? rule : tensix_rules; rule->id != NULL && strcmp(rule->id, id) != 0;) {
        rule++;
    }
    assert(rule->id != NULL);
    return rule->assumed || (chip == CHIP_QUASAR && !chip_in(chip, rule->chips));
}
