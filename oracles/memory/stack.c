#include "oracles/memory/stack.h"

#include "base/image.h"
#include "base/memory.h"

/* The allowance is for frame pointers and spills. */
enum { ALLOWANCE_BYTES = 512, PAGE_BYTES = GUEST_RAM_BYTES / 64, TOP = GUEST_ARGS_BASE - GUEST_RAM_BASE };

/* At least so many bytes between the variables and `end` have been written. A zero shows only by its page. */
static uint32_t written_below(struct stack_view view, uint32_t end)
{
    uint32_t pages = 0, bytes = 0;
    for (uint32_t page = (view.variable_bytes + PAGE_BYTES - 1) / PAGE_BYTES; page * PAGE_BYTES < end; page++) {
        for (uint32_t at = page * PAGE_BYTES;
             (view.dirty_pages >> page & 1) && at < (page + 1) * PAGE_BYTES && at < end; at += 4) {
            bytes += view.ram[at] | view.ram[at + 1] | view.ram[at + 2] | view.ram[at + 3] ? 4 : 0;
        }
        pages += (view.dirty_pages >> page & 1) && (page + 1) * PAGE_BYTES <= end;
    }
    return pages > 2 && bytes < (pages - 2) * PAGE_BYTES ? (pages - 2) * PAGE_BYTES : bytes;
}

static struct memory_fault *fault_of(struct memory_faults *faults, uint32_t kernel)
{
    for (struct memory_fault *fault = faults->list; fault < faults->list + arrlen(faults->list); fault++) {
        if ((fault->kind == STACK_OVERFLOW || fault->kind == STACK_TOO_DEEP) &&
            memory_faults_statement(faults, fault->event) >> 32 == kernel) {
            return fault;
        }
    }
    return NULL;
}

void stack_judge(struct memory_faults *faults, uint32_t event, struct stack_view view)
{
    const struct map_core *core = &faults->map->cores[faults->trace->events[event].core];
    const uint32_t first_page = (view.variable_bytes + PAGE_BYTES - 1) / PAGE_BYTES;
    const uint64_t pages = view.dirty_pages >> first_page;
    /* A frame that has come and gone since the last event shows in the pages. */
    const uint32_t dirtied = pages ? (first_page + (uint32_t)__builtin_ctzll(pages) + 1) * PAGE_BYTES : TOP;
    const uint32_t framed = view.pointer < GUEST_ARGS_BASE ? GUEST_ARGS_BASE - view.pointer : 0;
    const uint32_t depth = dirtied < TOP && TOP - dirtied > framed ? TOP - dirtied : framed;
    const uint64_t needed = (uint64_t)depth + core->variable_bytes;
    if (core->local_bytes == 0 || core->local_bytes >= TOP || needed <= core->local_bytes + ALLOWANCE_BYTES) {
        return;
    }
    struct memory_fault *known = fault_of(faults, core->kernel);
    if (known != NULL && known->kind == STACK_OVERFLOW) {
        return;
    }
    const uint32_t room = core->local_bytes > core->variable_bytes ? core->local_bytes - core->variable_bytes : 0;
    const bool overflows = core->variable_bytes > core->local_bytes + ALLOWANCE_BYTES || depth > GUEST_RAM_BYTES ||
                           written_below(view, (TOP - room) / 4 * 4) > ALLOWANCE_BYTES / 2;
    const struct memory_fault fault = {overflows ? STACK_OVERFLOW : STACK_TOO_DEEP,
                                       event,
                                       {core->worker},
                                       .region = INDEX_NONE,
                                       .count = depth,
                                       .allowed = room,
                                       .user = INDEX_NONE};
    if (known == NULL) {
        memory_faults_add(faults, fault);
    } else if (overflows) {
        *known = fault;
    }
}
