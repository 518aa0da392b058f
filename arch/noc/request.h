/* request.h: reads the registers of a NoC command buffer as the hardware would, and makes a request of them, or the
 * fault for which there is none. Private to arch/. */
#ifndef LLKFUZZ_ARCH_NOC_REQUEST_H
#define LLKFUZZ_ARCH_NOC_REQUEST_H

#include "arch/noc/network.h"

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

/* False, with the fault, if the request is impossible or unknown. The size may be more than a packet's. The receivers
 * are on the worker's own chip. */
bool noc_request_decode(const struct chip_facts *facts, uint32_t worker, uint32_t noc, uint32_t buffer,
                        const uint32_t registers[NOC_REGISTER_COUNT], struct noc_request *request,
                        uint32_t receivers[NOC_WORKERS_MAX], struct fault *fault);

#endif
