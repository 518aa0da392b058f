#include "arch/tensix/trace.h"

#include <stdlib.h>
#include <string.h>

#include "arch/tensix/tensix.h"

/* Adds a Tensix instruction's mnemonic, and those of its operands that are not zero. */
static void add_instruction(struct text *line, enum chip chip, uint32_t word)
{
    const struct opcode *opcode = tensix_opcode(tensix_chip(chip), word >> 24);
    if (opcode == NULL) {
        text_add(line, "unknown 0x%08x", word);
        return;
    }
    text_add(line, "%s", opcode->name);
    uint32_t end = 24;
    for (const char *name = opcode->operands; *name != '\0'; name += strspn(name, " ")) {
        const char *at = strchr(name, '@');
        char *rest;
        const uint32_t shift = (uint32_t)strtoul(at + 1, &rest, 10);
        const uint32_t value = bits_at(word, shift, end - shift);
        if (value != 0) {
            text_add(line, value < 256 ? " %.*s=%u" : " %.*s=0x%x", (int)(at - name), name, value);
        }
        end = shift;
        name = rest;
    }
}

/* The units come first, and then the other UNTIL_ bits. */
static const char *const condition_names[] = {
    "unpacker0",  "unpacker1",  "unpacker2",  "packer0",   "packer1",     "packer2",   "packer3",   "fpu",
    "sfpu",       "scalar",     "mover",      "config",    "risc-stores", "srca-free", "srcb-free", "srca-valid",
    "srcb-valid", "srcs-ready", "above-zero", "below-max", "tiles",       "space",
};

static void add_set(struct text *line, const char *label, uint32_t set, const char *const *names)
{
    for (uint32_t left = set; left != 0; left &= left - 1) {
        text_add(line, "%s%s", left == set ? label : ",", names[__builtin_ctz(left)]);
    }
}

static void add_wait(struct text *line, const char *verb, const struct wait *wait)
{
    static const char *const classes[] = {"tdma",   "sync", "pack",   "unpack", "mover",
                                          "scalar", "math", "config", "sfpu"};
    text_add(line, "%s", verb);
    add_set(line, " for ", wait->conditions, condition_names);
    if (wait->conditions & (UNTIL_ABOVE_ZERO | UNTIL_BELOW_MAX)) {
        text_add(line, " of semaphores 0x%x", wait->which);
    } else if (wait->conditions & (UNTIL_TILES | UNTIL_SPACE)) {
        text_add(line, " %u of buffer %u", wait->count, wait->which);
    }
    add_set(line, " holding ", wait->blocks, classes);
}

static void add_config(struct text *line, const struct event *event)
{
    static const char *const routes[] = {"RISC",         "WRCFG",  "RMWCIB", "REG2FLOP",
                                         "CFGSHIFTMASK", "SETC16", "reset",  "RDCFG"};
    static const char *const banks[] = {"config0", "config1", "config"};
    const struct config_access *access = &event->config;
    text_add(line, "%s[%u] ", access->route == ROUTE_SETC16 ? "thread_config" : banks[access->bank], access->word);
    if (event->kind == EVENT_CONFIG_READ) {
        text_add(line, "reads 0x%08x by %s", access->value, routes[access->route]);
        return;
    }
    text_add(line, "0x%08x -> 0x%08x mask 0x%x by %s", access->old_value, access->value, access->mask,
             routes[access->route]);
    add_set(line, ", in flight: ", access->in_flight[event->thread], condition_names);
}

static void add_work(struct text *line, const struct work *work)
{
    static const char *const files[] = {"", "SrcA", "SrcB", "SrcS", "Dest"};
    text_add(line, "%s starts", condition_names[work->unit]);
    if (work->file != FILE_NONE) {
        text_add(line, " %s rows %u+%u", files[work->file], work->row, work->rows);
    }
    if (work->l1_bytes > 0) {
        text_add(line, " L1 0x%x+%u formats %u->%u context %u", work->l1_address, work->l1_bytes, work->in_format,
                 work->out_format, work->context);
    }
}

static void add_handover(struct text *line, const struct event *event)
{
    /* The verbs are in the order of enum handover_action. */
    static const struct {
        const char *thing, *verbs[4], *value;
    } wording[] = {
        [EVENT_SEMAPHORE] = {"semaphore", {"initialised", "read", "posted", "taken"}, "value"},
        [EVENT_MUTEX] = {"mutex", {"", "", "released", "taken"}},
        [EVENT_MAILBOX] = {"mailbox of thread", {"", "", "written", "read"}, "value"},
        [EVENT_SOURCE_BANK] = {"source", {"reset", "", "given", "released"}, "bank"},
        [EVENT_DEST_BANK] = {"Dest bank", {"reset", "", "passed on", ""}, "dvalid"},
        [EVENT_TILE_COUNTER] = {"buffer", {"reset", "", "pushed", "popped"}, "tiles"},
    };
    const struct handover *handover = &event->handover;
    if (event->kind == EVENT_SOURCE_BANK) {
        text_add(line, "Src%c", handover->index == 0 ? 'A' : 'B');
    } else {
        text_add(line, "%s %u", wording[event->kind].thing, handover->index);
    }
    text_add(line, " %s", wording[event->kind].verbs[handover->action]);
    if (wording[event->kind].value != NULL) {
        text_add(line, ", %s %u", wording[event->kind].value, handover->value);
    }
}

void trace_add_event(struct text *line, enum chip chip, const struct event *event)
{
    /* What an instruction brings about is indented under it. */
    const bool is_effect = !event->by_risc && event->kind != EVENT_INSTRUCTION;
    text_add(line, "%-6s %08x %-6s %s", thread_name(event->thread), event->pc, event->by_risc ? "risc" : "tensix",
             is_effect ? "  " : "");
    switch (event->kind) {
    case EVENT_PUSH:
    case EVENT_INSTRUCTION:
        text_add(line, "%s", event->kind == EVENT_PUSH ? "push " : "");
        add_instruction(line, chip, event->word);
        break;
    case EVENT_CONFIG_WRITE:
    case EVENT_CONFIG_READ:
        add_config(line, event);
        break;
    case EVENT_GPR_STORE:
        text_add(line, "gpr[%u] = 0x%08x", event->gpr.index, event->gpr.value);
        break;
    case EVENT_MOP_STORE:
        text_add(line, "mop[%u] = 0x%08x", event->gpr.index, event->gpr.value);
        break;
    case EVENT_WORK:
        add_work(line, &event->work);
        break;
    case EVENT_WAIT:
        add_wait(line, "waits", &event->wait);
        break;
    case EVENT_WAIT_OVER:
        add_wait(line, "ends the wait", &event->wait);
        break;
    case EVENT_DRAIN:
        add_wait(line, "goes on after the wait", &event->wait);
        break;
    case EVENT_SYNC:
        text_add(line, "%s", event->wait.conditions != 0 ? "tensix_sync" : "mop_sync");
        break;
    case EVENT_TRAP:
        text_add(line, "assert fails");
        break;
    case EVENT_FAULT:
        text_add(line, "fault %s: %s", event->fault.rule, event->fault.what);
        break;
    default:
        add_handover(line, event);
        break;
    }
}
