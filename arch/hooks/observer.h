/* observer.h: what a check can be told of a running system (arch/system.h): its faults and, if it asks for a trace,
 * each access of a core and each stage of a NoC transfer. A system needs no observer, and `{0}` is none. Cores are
 * named by their place in the topology, and events by theirs in the trace (base/noc_trace.h). What happens inside a
 * Tensix coprocessor goes to that tile's own observer (base/event.h). */
#ifndef LLKFUZZ_ARCH_HOOKS_OBSERVER_H
#define LLKFUZZ_ARCH_HOOKS_OBSERVER_H

#include "base/fault.h"

/* How a value can steer a core. */
enum shadow_use { USE_IN_BRANCH, USE_IN_ADDRESS, USE_IN_HARDWARE };

struct system_observer {
    void *context;
    /* Any of these may be NULL. */
    void (*fault)(void *context, uint32_t core, const struct fault *fault);
    /* A core has come to an `ecall`, a trap, a fault that stops it, or its step bound. It may be told twice. */
    void (*stopped)(void *context, uint32_t core);
    void (*packer_writes)(void *context, struct noc_span span);

    /* These make the system keep a trace, and follow unknown values through its cores: all of them, or none. */
    /* A core or the host has made an event. */
    void (*event)(void *context, uint32_t event);
    /* An event is about to read or write bytes. */
    void (*access)(void *context, uint32_t event, struct noc_span span, bool writes);
    /* An event is about to change a counter or a signal. */
    void (*update)(void *context, uint32_t event, struct noc_update update);

    /* With a trace, any of these may be NULL. */
    /* A stage of a transfer has come about. */
    void (*performed)(void *context, uint32_t stage);
    /* The hardware puts a core's newest event after `earlier`. */
    void (*follows)(void *context, uint32_t event, uint32_t earlier);
    /* A load is served from the line that the event `filled` brought into Blackhole's cache. */
    void (*cache_hit)(void *context, uint32_t event, struct noc_span span, uint32_t filled);
    /* A core of Quasar's runs a `fence`, which puts its earlier stores in place. */
    void (*fences)(void *context, uint32_t core);
    /* A value with these unknown flags is about to steer a core, as none has since it was started. */
    void (*steers)(void *context, uint32_t core, uint8_t unknown_flags, enum shadow_use use);
};

#endif
