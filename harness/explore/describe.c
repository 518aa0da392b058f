#include "harness/explore/describe.h"

#include <ctype.h>
#include <string.h>

#include "base/files.h"
#include "base/path.h"

#define OUTSIDE "memory outside every buffer"

enum { SOURCE_BYTES_MAX = 16 << 20 };

static const struct program_kernel *kernel_of(const struct describer *describer, uint32_t core)
{
    return &describer->program->kernels[describer->trial->setup->cores[core].kernel];
}

size_t describe_site_stack(const struct kernel_image *image, const struct noc_site *site,
                           struct place frames[NAMES_FRAMES_MAX])
{
    size_t count = 0;
    for (size_t depth = 0; depth < NOC_SITE_DEPTH; depth++) {
        const uint32_t pc = site->pcs[depth];
        count += pc == 0 ? 0 : binary_frames(image->binary, pc, frames + count, NAMES_FRAMES_MAX - count);
    }
    while (count > 1 &&
           (frames[count - 1].file == NULL || text_starts_with(frames[count - 1].file, "harness/guest/"))) {
        count--;
    }
    return count;
}

static bool is_library(const char *file)
{
    return file == NULL || *file == '/' || text_starts_with(file, "tt_metal/") ||
           text_starts_with(file, "harness/guest/");
}

struct place describe_site(const struct kernel_image *image, const char *source, const struct noc_site *site)
{
    struct place frames[NAMES_FRAMES_MAX];
    const size_t count = describe_site_stack(image, site, frames);
    for (size_t i = 0; i < count; i++) {
        if (!is_library(frames[i].file) || (frames[i].file != NULL && strcmp(frames[i].file, source) == 0)) {
            return frames[i];
        }
    }
    return count == 0 ? (struct place){0} : frames[count - 1];
}

static const struct kernel_image *image_of(const struct describer *describer, uint32_t core)
{
    return describer->images[describer->trial->setup->cores[core].kernel];
}

size_t describe_stack(const struct describer *describer, uint32_t event, struct place frames[NAMES_FRAMES_MAX])
{
    const struct noc_event *at = &describer->trace->events[event];
    return at->site == INDEX_NONE
               ? 0
               : describe_site_stack(image_of(describer, at->core), &describer->trace->sites[at->site], frames);
}

struct place describe_place(const struct describer *describer, uint32_t event)
{
    const struct noc_event *at = &describer->trace->events[event];
    return at->site == INDEX_NONE ? (struct place){0}
                                  : describe_site(image_of(describer, at->core), kernel_of(describer, at->core)->source,
                                                  &describer->trace->sites[at->site]);
}

static void add_line(const char *source, unsigned line, struct text *text)
{
    for (; line > 1 && *source != '\0'; source++) {
        line -= *source == '\n';
    }
    for (; *source != '\0' && *source != '\n' && !text_starts_with(source, "//"); source++) {
        if (!isspace((unsigned char)*source)) {
            text_add_bytes(text, source, 1);
        }
    }
}

const char *describe_statement(const struct describer *describer, uint32_t event)
{
    return describe_statement_at(describer, describer->trace->events[event].core, describe_place(describer, event));
}

const char *describe_statement_at(const struct describer *describer, uint32_t core, struct place place)
{
    if (place.file == NULL) {
        return "";
    }
    const struct kernel_recipe *recipe = image_of(describer, core)->recipe;
    /* An id has the text only of kernels that are named from the case's folder. */
    const bool is_elsewhere = *kernel_of(describer, core)->source == '/' && recipe->folder &&
                              strcmp(path_tidy(describer->arena, recipe->folder), describer->program->folder) != 0;
    const char *path =
        kernel_source_path(recipe, describer->tree, is_elsewhere ? NULL : recipe->folder, place.file, describer->arena);
    struct text source = {0}, statement = {0};
    text_add(&statement, "%s:%s:", place.file, place.function ? place.function : "");
    if (path != NULL && file_read(path, SOURCE_BYTES_MAX, &source, &(struct error){0})) {
        add_line(text_string(&source), place.line, &statement);
    }
    const char *result = arena_string(describer->arena, text_string(&statement));
    text_free(&source);
    text_free(&statement);
    return result;
}

const char *describe_memory(const struct describer *describer, uint32_t memory)
{
    if (memory >= NOC_FIRST_DRAM) {
        return arena_format(describer->arena, "DRAM channel %u", memory - NOC_FIRST_DRAM);
    }
    const struct noc_xy at = noc_worker_logical(describer->program->grid, memory);
    return arena_format(describer->arena, "(%u, %u)", at.x, at.y);
}

const char *describe_core(const struct describer *describer, uint32_t core)
{
    if (core == describer->trial->system->core_count) {
        return "the host";
    }
    static const char *const names[PROCESSOR_KINDS] = {"BRISC", "NCRISC", "TRISC0", "TRISC1", "TRISC2", "DM2",
                                                       "DM3",   "DM4",    "DM5",    "DM6",    "DM7"};
    return arena_format(describer->arena, "%s %s", names[kernel_of(describer, core)->processor],
                        describe_memory(describer, describer->trial->setup->cores[core].worker));
}

static const char *describe_register(const struct describer *describer, uint32_t address)
{
    static const char *const counts[COUNTER_OUTSTANDING] = {[COUNTER_ATOMIC_ACKS] = "atomics acknowledged",
                                                            [COUNTER_WRITE_ACKS] = "writes acknowledged",
                                                            [COUNTER_READS_LANDED] = "reads landed",
                                                            [COUNTER_WRITES_SENT] = "writes sent",
                                                            [COUNTER_POSTED_WRITES_SENT] = "posted writes sent"};
    const struct noc_grid *grid = describer->program->grid;
    uint32_t unit, index;
    if (noc_is_dm_core_count(address)) {
        index = (address - NOC_DM_CORE_COUNT(0, 0)) / 4 % NOC_DM_CORE_COUNTS;
        return arena_format(describer->arena, "the count of %s with id %u",
                            index < NOC_DM_CORE_TRIDS ? "answers due" : "writes unsent", index % NOC_DM_CORE_TRIDS);
    }
    if (grid->has_dm_cores && noc_stream_at(address, &unit, &index)) {
        static const char *const registers[] = {[TILES_RESET / 4] = "reset", "count of entries held",
                                                "count of entries free",     "capacity",
                                                "count of entries pushed",   "count of entries popped"};
        if (index >= TILES_RESET && index <= TILES_POPPED) {
            return arena_format(describer->arena, "dataflow buffer %u's %s", unit, registers[index / 4]);
        }
    }
    if (noc_stream_at(address, &unit, &index)) {
        return index == grid->cb_pushed || index == grid->cb_popped
                   ? arena_format(describer->arena, "circular buffer %u's count of pages %s", unit,
                                  index == grid->cb_pushed ? "pushed" : "popped")
                   : arena_format(describer->arena, "register %u of stream %u", index / 4, unit);
    }
    if (!noc_counter_at(address, &unit, &index)) {
        return unit < NOC_COUNT ? arena_format(describer->arena, "NoC %u's interface", unit)
                                : arena_format(describer->arena, "address 0x%X", address);
    }
    if (index >= COUNTER_OUTSTANDING && index < COUNTER_FIRST_TARGET) {
        return arena_format(describer->arena, "NoC %u's count of %s with id %u", unit,
                            index < COUNTER_OUTGOING ? "requests outstanding" : "writes outgoing", index % 16);
    }
    return index < COUNTER_OUTSTANDING && counts[index] != NULL
               ? arena_format(describer->arena, "NoC %u's count of %s", unit, counts[index])
               : arena_format(describer->arena, "NoC %u's counter %u", unit, index);
}

const char *describe_object(const struct describer *describer, struct noc_span span)
{
    const struct setup_region *region = noc_setup_region(describer->trial->setup, span);
    if (region != NULL) {
        return region->name;
    }
    if (span.memory < NOC_FIRST_DRAM && span.address >= NOC_FIRST_REGISTER) {
        return describe_register(describer, span.address);
    }
    return span.memory < NOC_FIRST_DRAM && span.address < describer->trial->setup->facts.l1_start
               ? "the firmware's memory"
           : describer->trial->setup->lacks_tensors ? "a tensor or other memory of the host's"
                                                    : OUTSIDE;
}

const char *describe_object_in_id(const struct describer *describer, struct noc_span span)
{
    const struct noc_setup *setup = describer->trial->setup;
    const struct setup_region *region = noc_setup_region(setup, span);
    const bool is_hosts = region != NULL ? region->kind == REGION_TENSOR || region->kind == REGION_SCRATCHPAD
                                         : span.memory >= NOC_FIRST_DRAM || (span.address >= setup->facts.l1_start &&
                                                                             span.address < NOC_FIRST_REGISTER);
    return is_hosts ? OUTSIDE : describe_object(describer, span);
}

static const char *name_part_of_tensor(const struct describer *describer, const struct setup_region *region,
                                       struct noc_span span)
{
    const char *whole =
        arena_format(describer->arena, "%s (%s) on %s", region->name, buffer_describe(region->buffer, describer->arena),
                     describe_memory(describer, span.memory));
    struct buffer_place place;
    const bool is_own = buffer_locate(region->buffer, span.memory, span.address, &place);
    if (is_own && place.is_numbered) {
        return arena_format(describer->arena, "%u bytes at offset %u in page %u of %s", span.size, place.offset,
                            place.page, whole);
    }
    return arena_format(describer->arena, "%u bytes at 0x%X %s %s", span.size, span.address,
                        is_own || region->buffer->run_count == 0 ? "in" : "past the pages of", whole);
}

const char *describe_span(const struct describer *describer, struct noc_span span)
{
    const struct setup_region *region = noc_setup_region(describer->trial->setup, span);
    const char *object = describe_object(describer, span), *memory = describe_memory(describer, span.memory);
    if (region == NULL && span.address < NOC_FIRST_REGISTER) {
        return arena_format(describer->arena, "%u bytes at 0x%X (%s) on %s", span.size, span.address, object, memory);
    }
    if (region != NULL && region->kind == REGION_TENSOR) {
        return name_part_of_tensor(describer, region, span);
    }
    if (region == NULL || region->kind == REGION_SEMAPHORE || span.size == 0) {
        return arena_format(describer->arena, "%s on %s", object, memory);
    }
    const uint32_t offset =
        (region->in_dram ? span.address % describer->program->grid->dram_bank_bytes : span.address) - region->address;
    return arena_format(describer->arena, "bytes %u to %u of %s on %s", offset, offset + span.size - 1, object, memory);
}

const char *describe_transfer(const struct describer *describer, const struct noc_transfer *transfer)
{
    static const char *const kinds[] = {[NOC_READ] = "read",
                                        [NOC_WRITE] = "write",
                                        [NOC_ATOMIC] = "atomic",
                                        [NOC_UNPACK] = "unpack",
                                        [NOC_PACK] = "pack"};
    return arena_format(describer->arena, "%s%s%s%s%s", transfer->posted ? "posted " : "",
                        transfer->linked ? "linked " : "", transfer->multicast ? "multicast " : "",
                        transfer->immediate ? "inline " : "", kinds[transfer->kind]);
}

static const char *name_issue(const struct describer *describer, const struct noc_event *event)
{
    const struct noc_transfer *transfer = &describer->trace->transfers[event->transfer];
    const char *kind = describe_transfer(describer, transfer);
    if (noc_is_local(transfer)) {
        return arena_format(describer->arena, "starts to %s %s", transfer->kind == NOC_PACK ? "pack to" : "unpack",
                            describe_span(describer, event->span));
    }
    const char *target =
        transfer->multicast ? arena_format(describer->arena, "%s on %u core%s", describe_object(describer, event->span),
                                           transfer->receiver_count, transfer->receiver_count == 1 ? "" : "s")
                            : describe_span(describer, event->span);
    return arena_format(describer->arena, "issues %s %s %s %s (NoC %u, VC %u)", strchr("ai", *kind) ? "an" : "a", kind,
                        transfer->kind == NOC_READ ? "of" : "to", target, transfer->noc, transfer->vc);
}

static const char *name_stage(const struct describer *describer, const struct noc_event *event)
{
    static const char *const verbs[] = {
        [NOC_SENT] = "leave with", [NOC_FETCH] = "read",      [NOC_LAND] = "land in",
        [NOC_APPLY] = "reach",     [NOC_ARRIVED] = "land in", [NOC_ACK] = "answered for"};
    if (noc_is_local(&describer->trace->transfers[event->transfer])) {
        return arena_format(describer->arena, "has its %s %s",
                            event->kind == NOC_LAND ? "packer write" : "unpacker read",
                            describe_span(describer, event->span));
    }
    const struct setup_region *region = noc_setup_region(describer->trial->setup, event->span);
    const bool is_signal =
        event->kind == NOC_APPLY || (event->kind == NOC_LAND && region && region->kind == REGION_SEMAPHORE);
    return arena_format(describer->arena, "has its %s %s %s%s",
                        describe_transfer(describer, &describer->trace->transfers[event->transfer]), verbs[event->kind],
                        describe_span(describer, event->span),
                        is_signal ? arena_format(describer->arena, ", making it %u", event->value) : "");
}

static const char *name_deed(const struct describer *describer, uint32_t event)
{
    const struct noc_event *at = &describer->trace->events[event];
    const bool is_signal =
        noc_role_of(describer->trial->roles, noc_word_at(at->span.memory, at->span.address)) != ROLE_DATA;
    switch (at->kind) {
    case NOC_LOAD:
        return arena_format(describer->arena, "reads %s", describe_span(describer, at->span));
    case NOC_STORE:
    case NOC_HOST:
        return is_signal
                   ? arena_format(describer->arena, "sets %s to %u", describe_span(describer, at->span), at->value)
                   : arena_format(describer->arena, "writes %s", describe_span(describer, at->span));
    case NOC_FLUSH:
    case NOC_DISCARD:
        return arena_format(describer->arena, "%s %s", at->kind == NOC_FLUSH ? "flushes" : "invalidates",
                            describe_span(describer, at->span));
    case NOC_STEER:
        return "acts on the value";
    case NOC_MISUSE:
        return "misuses the coprocessor";
    case NOC_WAIT:
        return at->span.size == 0
                   ? "waits for another thread"
                   : arena_format(describer->arena, "sees %u in %s", at->value, describe_span(describer, at->span));
    case NOC_ISSUE:
        return name_issue(describer, at);
    case NOC_EXIT:
        return "stops";
    default:
        return name_stage(describer, at);
    }
}

const char *describe_action(const struct describer *describer, uint32_t event)
{
    const struct noc_event *at = &describer->trace->events[event];
    const char *deed = name_deed(describer, event);
    return at->cached && at->kind <= NOC_WAIT ? arena_format(describer->arena, "%s, through the cache", deed) : deed;
}
