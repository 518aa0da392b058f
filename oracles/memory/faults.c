#include "oracles/memory/faults.h"

#include "base/memory.h"

#define CHECK_OFFSET "check the offset and the length, or make the buffer larger"
#define CHECK_ADDRESS "check the page id, the core and the address, and that the op holds the tensor until it has run"
#define GIVE_ARGUMENT "set the argument on every core that runs the kernel, or correct its index"
#define WAIT_FIRST "wait for as many pages as are read, and count their indices from the front"
#define RESERVE_FIRST "call cb_reserve_back first, for all the pages that cb_push_back is given: reserves do not add up"
#define WAIT_TO_POP "call cb_wait_front first, for all the pages that cb_pop_front is given"
#define SHRINK_STACK "keep large arrays in a circular buffer or a scratchpad"
#define WRITE_FIRST "write or clear those bytes first: on a card they hold whatever an earlier program left"

static const struct {
    enum verdict verdict;
    const char *rule, *what, *fix;
    const char *unused; /* the words for a read whose bytes nothing uses */
} kinds[] = {
    [STRAY_OVERRUN] = {VERDICT_CORRUPTION, "N-SAN-1", "an access runs past the end of its buffer", CHECK_OFFSET,
                       "a read runs past the end of its buffer, and nothing uses those bytes"},
    [STRAY_UNOWNED] = {VERDICT_CORRUPTION, "N-OWN-1", "a kernel touches memory that it does not own", CHECK_ADDRESS,
                       "a kernel reads memory that it does not own, and nothing uses those bytes"},
    [STRAY_INTO_INPUT] = {VERDICT_CORRUPTION, "N-OWN-1", "a statement that writes the output also writes an input",
                          "check the page id: it has run on from one tensor into the next"},
    [STRAY_MULTICAST] = {VERDICT_LATENT, "N-OWN-6", "a multicast also lands on a core that lacks its buffer",
                         "create the buffer or the semaphore on every core of the rectangle"},
    [STRAY_ARGUMENT] = {VERDICT_CORRUPTION, "N-OWN-3", "a kernel uses a runtime argument that was not set",
                        GIVE_ARGUMENT, "a kernel reads a runtime argument that was not set, and does not use it"},
    [STRAY_SEMAPHORE] = {VERDICT_CORRUPTION, "N-OWN-4", "a kernel uses a semaphore that does not exist on that core",
                         "create the semaphore on that core too, or correct the core or the id",
                         "a kernel reads a semaphore that does not exist on that core, and does not use it"},
    [STRAY_FIRMWARE] = {VERDICT_CORRUPTION, "N-FW-1", "a kernel touches the firmware's part of L1",
                        "check the pointer and the length; a semaphore's address is get_semaphore(id), not the id",
                        "a kernel reads the firmware's part of L1, and nothing uses those bytes"},
    [STRAY_NOT_RESERVED] = {VERDICT_CORRUPTION, "N-CB-8", "a kernel writes outside the pages that it has reserved",
                            "reserve as many pages as are written, and count their indices from the back"},
    [STRAY_NOT_AWAITED] = {VERDICT_CORRUPTION, "N-CB-8", "a kernel reads outside the pages that it has waited for",
                           WAIT_FIRST,
                           "a kernel reads outside the pages that it has waited for, and nothing uses those bytes"},
    [PUSH_PAST_RESERVED] = {VERDICT_CORRUPTION, "N-CB-7", "a kernel pushes more pages than it has reserved",
                            RESERVE_FIRST},
    [POP_PAST_PUSHED] = {VERDICT_CORRUPTION, "N-CB-7", "a kernel pops pages that may not have been pushed",
                         WAIT_TO_POP},
    [PUSH_UNRESERVED] = {VERDICT_LATENT, "N-CB-7",
                         "a kernel pushes pages that it has not reserved, though they are free", RESERVE_FIRST},
    [POP_UNAWAITED] = {VERDICT_LATENT, "N-CB-7",
                       "a kernel pops pages that it has not waited for, though they are there", WAIT_TO_POP},
    [READ_UNAWAITED] = {VERDICT_LATENT, "N-CB-8",
                        "a kernel reads pages that it has not waited for, though they are there", WAIT_FIRST},
    [STACK_OVERFLOW] = {VERDICT_CORRUPTION, "N-OWN-5", "a kernel's stack overflows its RISC's local memory",
                        SHRINK_STACK},
    [STACK_TOO_DEEP] = {VERDICT_LATENT, "N-OWN-5",
                        "a kernel's frames do not fit in its RISC's local memory, though this run hardly uses them",
                        SHRINK_STACK},
    [UNWRITTEN_STEERS] = {VERDICT_CORRUPTION, "N-INIT-1", "a kernel acts on data that nothing wrote", WRITE_FIRST},
    [UNWRITTEN_POLLED] = {VERDICT_CORRUPTION, "N-INIT-1", "a kernel polls a word that nothing has set yet",
                          "use a semaphore, which the host sets, or clear the word before the sender may write it"},
    [UNWRITTEN_IN_OUTPUT] = {VERDICT_WRONG_RESULT, "N-INIT-2", "data that nothing wrote reaches an output",
                             WRITE_FIRST},
    [OUTPUT_NOT_WRITTEN] = {VERDICT_WRONG_RESULT, "N-INIT-3", "part of an output is never written",
                            "check how the pages are shared out among the cores, and the length of each write"},
};

void memory_faults_start(struct memory_faults *faults, const struct noc_trace *trace, const struct memory_map *map)
{
    faults->trace = trace;
    faults->map = map;
    ARRAY_CLEAR(faults->list);
    index_map_clear(&faults->seen);
}

void memory_faults_free(struct memory_faults *faults)
{
    arrfree(faults->list);
    index_map_free(&faults->seen);
}

uint64_t memory_faults_statement(const struct memory_faults *faults, uint32_t event)
{
    const struct noc_event *at = &faults->trace->events[event];
    return (uint64_t)faults->map->cores[at->core].kernel << 32 | at->site;
}

struct memory_fault *memory_faults_add(struct memory_faults *faults, struct memory_fault fault)
{
    const uint64_t key = (uint64_t)(2 * fault.kind + fault.reads) << 56 | memory_faults_statement(faults, fault.event);
    if (index_map_get(&faults->seen, key) == INDEX_NONE) {
        index_map_put(&faults->seen, key, (uint32_t)arrlenu(faults->list));
        fault.user = INDEX_NONE;
        arrput(faults->list, fault);
    }
    return &faults->list[index_map_get(&faults->seen, key)];
}

struct noc_violation memory_fault_violation(const struct memory_fault *fault)
{
    const bool is_unused = fault->reads && fault->use == VALUE_UNUSED;
    return (struct noc_violation){.verdict = is_unused ? VERDICT_LATENT : kinds[fault->kind].verdict,
                                  .rule = is_unused ? "N-OWN-2" : kinds[fault->kind].rule,
                                  .what = is_unused ? kinds[fault->kind].unused : kinds[fault->kind].what,
                                  .fix = kinds[fault->kind].fix,
                                  .event = fault->event,
                                  .other = INDEX_NONE,
                                  .signal = INDEX_NONE,
                                  .span = fault->span};
}

const struct memory_fault *memory_faults_find(const struct memory_faults *faults, const struct noc_violation *violation)
{
    for (const struct memory_fault *fault = faults->list; fault < faults->list + arrlen(faults->list); fault++) {
        if (fault->event == violation->event && memory_fault_violation(fault).what == violation->what) {
            return fault;
        }
    }
    return NULL;
}
