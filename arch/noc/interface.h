/* interface.h: the registers of a worker, as the running core sees them. Private to arch/noc/. */
#ifndef LLKFUZZ_ARCH_NOC_INTERFACE_H
#define LLKFUZZ_ARCH_NOC_INTERFACE_H

#include "arch/noc/machine.h"

/* A register that holds no signal and that reading does not change; false for any other address. */
bool noc_interface_peek(const struct noc_machine *machine, uint32_t worker, uint32_t address, uint32_t *value);
enum bus_reply noc_interface_load(struct noc_machine *machine, uint32_t address, uint32_t *value);
enum bus_reply noc_interface_store(struct noc_machine *machine, uint32_t address, uint32_t value);

/* The running core's bus, whose context is the machine. */
enum bus_reply noc_core_load(void *context, uint32_t pc, uint32_t address, uint32_t size_bytes, uint32_t *value);
enum bus_reply noc_core_store(void *context, uint32_t pc, uint32_t address, uint32_t size_bytes, uint32_t value);
struct noc_site noc_hart_site(const struct hart *hart);

/* Stops the running core at a fault. */
enum bus_reply noc_core_fault(struct noc_machine *machine, struct noc_fault fault);
enum bus_reply noc_core_gap(struct noc_machine *machine, const char *what, uint32_t address);
/* Stops the running core in front of its `updates`, or if it is permitted makes them, as a store to `span`. */
enum bus_reply noc_core_store_signal(struct noc_machine *machine, struct noc_span span);

/* Reads a command buffer as the hardware would. False, with the fault, if the request is impossible or unknown. The
 * size may be more than a packet's. */
bool noc_request_decode(const struct noc_machine *machine, uint32_t worker, uint32_t noc, uint32_t buffer,
                        struct noc_request *request, uint32_t receivers[NOC_WORKERS_MAX], struct noc_fault *fault);

#endif
