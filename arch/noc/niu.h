/* niu.h: the registers of a worker, as the running core sees them. Private to arch/. */
#ifndef LLKFUZZ_ARCH_NOC_NIU_H
#define LLKFUZZ_ARCH_NOC_NIU_H

#include "arch/noc/machine.h"

/* N-REG-3. */
enum {
    CTRL_ATOMIC = 1 << 0,
    CTRL_WRITE = 1 << 1,
    CTRL_BYTE_ENABLE = 1 << 2,
    CTRL_INLINE = 1 << 3,
    CTRL_ANSWERED = 1 << 4,
    CTRL_MULTICAST = 1 << 5,
    CTRL_LINKED = 1 << 6,
    CTRL_STATIC_VC = 1 << 7,
    CTRL_INCLUDE_SENDER = 1 << 17,
};

/* A register that holds no signal and that reading does not change; false for any other address. */
bool noc_interface_peek(const struct noc_machine *machine, uint32_t worker, uint32_t address, uint32_t *value);
enum bus_reply noc_interface_load(struct noc_machine *machine, uint32_t address, uint32_t *value);
enum bus_reply noc_interface_store(struct noc_machine *machine, uint32_t address, uint32_t value);

/* The running core's bus, whose context is the machine. */
enum bus_reply noc_core_load(void *context, uint32_t pc, uint32_t address, uint32_t size_bytes, uint32_t *value);
enum bus_reply noc_core_store(void *context, uint32_t pc, uint32_t address, uint32_t size_bytes, uint32_t value);
/* Loads a word of L1, or a register that holds a signal. */
enum bus_reply noc_core_load_word(struct noc_machine *machine, uint32_t address, uint32_t size_bytes, uint32_t *value);
/* An event of the running core's. A loop over a buffer is one event. */
uint32_t noc_core_data_event(struct noc_machine *machine, enum noc_event_kind kind, struct noc_span span);
struct noc_site noc_hart_site(const struct hart *hart);

/* Stops the running core at a fault. */
enum bus_reply noc_core_fault(struct noc_machine *machine, struct noc_fault fault);
enum bus_reply noc_core_gap(struct noc_machine *machine, const char *what, uint32_t address);
/* Stops the running core in front of its `updates`, or if it is permitted makes them, as a store to `span`. */
enum bus_reply noc_core_store_signal(struct noc_machine *machine, struct noc_span span);

/* Stops the running core in front of the request or, if it is permitted, issues it and returns BUS_DONE_PAUSE. */
enum bus_reply noc_interface_issue(struct noc_machine *machine, const struct noc_request *request);

/* Reads a command buffer as the hardware would. False, with the fault, if the request is impossible or unknown. The
 * size may be more than a packet's. */
bool noc_request_decode(const struct noc_machine *machine, uint32_t worker, uint32_t noc, uint32_t buffer,
                        const uint32_t registers[NOC_REGISTER_COUNT], struct noc_request *request,
                        uint32_t receivers[NOC_WORKERS_MAX], struct noc_fault *fault);

#endif
