#include "harness/checks/noc_sync/memory_faults.h"

#include <string.h>

enum { RELATED_MAX = 8 };

struct wording {
    const struct describer *describer;
    const struct noc_setup *setup;
    const struct memory_fault *fault;
    const struct noc_event *event;
    struct arena *arena;
    struct text text;
    struct related_place *related;
    size_t related_count;
};

static const char *plural(uint32_t count)
{
    return count == 1 ? "" : "s";
}

/* Returns "reader.cpp:12". */
static const char *relate(struct wording *wording, uint32_t event, const char *role)
{
    const struct place place = describe_place(wording->describer, event);
    if (place.file != NULL && event != wording->fault->event && wording->related_count < RELATED_MAX) {
        wording->related[wording->related_count++] = (struct related_place){place, role};
    }
    return arena_format(wording->arena, "%s:%u", place.file ? basename(place.file) : "?", place.line);
}

static const char *name_region(const struct wording *wording, const struct setup_region *region)
{
    return region->buffer == NULL
               ? region->name
               : arena_format(wording->arena, "%s (%s)", region->name, buffer_describe(region->buffer, wording->arena));
}

static uint32_t offset_in_bank(const struct wording *wording, struct noc_span span)
{
    return span.memory < NOC_FIRST_DRAM ? span.address
                                        : span.address % wording->describer->program->grid->dram_bank_bytes;
}

/* "a NoC write of 512 bytes". */
static const char *name_access(const struct wording *wording)
{
    const struct noc_event *event = wording->event;
    const char *kind = noc_is_stage(event)        ? describe_transfer(wording->describer,
                                                                      &wording->describer->trace->transfers[event->transfer])
                       : event->kind == NOC_STORE ? "store"
                                                  : "load";
    return arena_format(wording->arena, "%s %s of %u byte%s", strchr("aiu", *kind) ? "an" : "a", kind,
                        wording->fault->span.size, plural(wording->fault->span.size));
}

/* What the launch has at an address, on that core if it has anything there. */
static const struct setup_region *region_at(const struct wording *wording, struct noc_span span)
{
    const struct extent *extents = wording->setup->map.extents[span.memory];
    for (const struct extent *extent = extents; extent < extents + arrlen(extents); extent++) {
        if (span.address - extent->address < extent->size && extent->region != INDEX_NONE) {
            return &wording->setup->regions[extent->region];
        }
    }
    const struct setup_region *region = noc_setup_region(wording->setup, span);
    return region && offset_in_bank(wording, span) - region->address < region->size ? region : NULL;
}

/* "bytes 0 to 31 of circular buffer 2 on (0, 0)", or an element of a tensor. */
static const char *name_bytes(const struct wording *wording, struct noc_span span, const struct setup_region *region)
{
    struct buffer_place place;
    const char *memory = describe_memory(wording->describer, span.memory);
    if (region != NULL && region->buffer != NULL && buffer_locate(region->buffer, span.memory, span.address, &place) &&
        buffer_knows_padding(region->buffer)) {
        const char *element = buffer_name_element(region->buffer, place, wording->arena);
        return arena_format(wording->arena, "%s%s in page %u of %s", element ? "element " : "the padding",
                            element ? element : "", place.page, name_region(wording, region));
    }
    if (region == NULL || region->buffer != NULL) {
        return describe_span(wording->describer, span);
    }
    const uint32_t offset = offset_in_bank(wording, span) - region->address;
    return arena_format(wording->arena, "bytes %u to %u of %s on %s", offset, offset + span.size - 1, region->name,
                        memory);
}

static bool is_launchs(const struct setup_region *region)
{
    return region->declared != NULL || region->is_input || region->is_output;
}

/* An interleaved buffer's page id goes on from bank to bank, so a place beyond it tells which id was asked for. The
 * buffer is taken to be the nearest below: an output for a write, and an input for a read. */
static const char *name_page(const struct wording *wording, struct noc_span span)
{
    const struct noc_grid *grid = wording->describer->program->grid;
    const struct setup_region *regions = wording->setup->regions, *below = NULL;
    const uint32_t offset = offset_in_bank(wording, span);
    uint64_t best = 0;
    for (const struct setup_region *region = regions; region < regions + arrlen(regions); region++) {
        const bool is_likely = wording->fault->reads ? region->is_input : region->is_output;
        const uint64_t rank = (uint64_t)is_likely << 32 | region->address;
        if (region->in_dram && region->address <= offset && is_launchs(region) && rank > best) {
            below = region;
            best = rank;
        }
    }
    for (uint32_t bank = 0; below != NULL && below->pages > 0 && bank < grid->dram_bank_count; bank++) {
        const uint64_t page = (uint64_t)(offset - below->address) / below->page_stride * grid->dram_bank_count + bank;
        if (span.memory == NOC_FIRST_DRAM + (uint32_t)grid->dram_banks[bank].channel &&
            span.address - offset == grid->dram_banks[bank].offset && page >= below->pages) {
            return arena_format(wording->arena, "page %llu of %s, which has %u page%s", (unsigned long long)page,
                                name_region(wording, below), below->pages, plural(below->pages));
        }
    }
    return NULL;
}

static const struct host_buffer *freed_at(const struct wording *wording, struct noc_span span)
{
    for (const struct host_buffer *freed = wording->setup->freed + wording->setup->freed_count;
         freed != wording->setup->freed;) {
        freed--;
        if (freed->in_dram == (span.memory >= NOC_FIRST_DRAM) &&
            offset_in_bank(wording, span) - freed->address < freed->bank_bytes) {
            return freed;
        }
    }
    return NULL;
}

/* What the stray bytes belong to; NULL if to nothing. */
static const char *name_victim(const struct wording *wording, const struct setup_region *overrun)
{
    const struct noc_span span = wording->fault->stray;
    const struct setup_region *region = region_at(wording, span);
    struct buffer_place place;
    if (region == NULL) {
        const struct host_buffer *freed = freed_at(wording, span);
        return freed ? arena_format(wording->arena, "a tensor that has been freed (%s)",
                                    buffer_describe(freed, wording->arena))
                     : NULL;
    }
    if (region == overrun || region->kind == REGION_ARGUMENTS) {
        return NULL;
    }
    if (memory_map_find(&wording->setup->map, wording->event->core, (struct noc_span){span.memory, span.address, 1},
                        false)
                .stray.size == 0 ||
        (region->buffer && !is_launchs(region) &&
         (region->buffer->run_count == 0 || buffer_locate(region->buffer, span.memory, span.address, &place)))) {
        return name_region(wording, region);
    }
    return region->in_dram || overrun != NULL
               ? NULL
               : arena_format(wording->arena, "%s, which has no bytes there", name_region(wording, region));
}

static void tell_stray(struct wording *wording)
{
    const struct memory_fault *fault = wording->fault;
    const struct setup_region *overrun =
        fault->kind == STRAY_OVERRUN && fault->region != INDEX_NONE ? &wording->setup->regions[fault->region] : NULL;
    const char *victim = name_victim(wording, overrun),
               *memory = describe_memory(wording->describer, fault->span.memory);
    const char *page = name_page(wording, fault->stray);
    const uint32_t inside = fault->stray.address - fault->span.address;
    if (overrun != NULL && (inside > 0 || page == NULL)) {
        const uint32_t offset = offset_in_bank(wording, fault->span) - overrun->address;
        text_add(&wording->text, "%s takes bytes %u to %u of %s on %s", name_access(wording), offset,
                 offset + fault->span.size - 1, name_region(wording, overrun), memory);
        text_add(&wording->text, ", which has %u there", fault->allowed);
        text_add(&wording->text, "%s%s",
                 !victim      ? ""
                 : inside > 0 ? "; the rest falls on "
                              : "; they fall on ",
                 victim ? victim : "");
    } else if (page != NULL) {
        text_add(&wording->text, "%s %s %s%s%s", name_access(wording), fault->reads ? "is from" : "goes to", page,
                 victim ? "; that place is in " : "", victim ? victim : "");
    } else {
        text_add(&wording->text, "%s %s 0x%X on %s, in %s", name_access(wording), fault->reads ? "is from" : "goes to",
                 fault->span.address, memory, victim ? victim : "no buffer");
    }
}

static void tell_argument(struct wording *wording)
{
    const struct noc_span *args = wording->setup->map.cores[wording->event->core].args;
    const uint32_t address = wording->fault->stray.address;
    const bool is_common = address - args[1].address < address - args[0].address;
    if (address < args[is_common].address) {
        text_add(&wording->text, "it loads from 0x%X, below its first argument", address);
    } else {
        text_add(&wording->text, "it loads %sargument %u, and the host has set %u", is_common ? "common " : "",
                 (address - args[is_common].address) / 4, args[is_common].size / 4);
    }
}

static void tell_semaphore(struct wording *wording)
{
    const struct noc_span span = wording->fault->span;
    const struct setup_region *region = noc_setup_region(wording->setup, span);
    const uint32_t id = (span.address - wording->setup->map.cores[wording->event->core].semaphores) / NOC_L1_ALIGNMENT;
    text_add(&wording->text, "%s %s %s on %s", name_access(wording), wording->fault->reads ? "is from" : "goes to",
             region && region->kind == REGION_SEMAPHORE ? region->name
                                                        : arena_format(wording->arena, "semaphore %u", id),
             describe_memory(wording->describer, span.memory));
}

static void tell_firmware(struct wording *wording)
{
    const struct chip_facts *facts = &wording->setup->facts;
    const struct noc_span span = wording->fault->span;
    const bool overruns = wording->fault->stray.address != span.address;
    text_add(&wording->text, "%s %s 0x%X on %s, %s %s", name_access(wording),
             wording->fault->reads ? "is from" : "goes to", span.address,
             describe_memory(wording->describer, span.memory), overruns ? "and runs past" : "in",
             span.address < facts->mailboxes_start ? "the first words of L1"
             : span.address < facts->mailboxes_end ? "its mailboxes"
             : span.address < facts->zeros_end     ? "its zeros (MEM_ZEROS_SIZE)"
             : span.address < facts->code_end      ? "its code"
                                                   : "its tables");
}

static void tell_window(struct wording *wording)
{
    const struct memory_fault *fault = wording->fault;
    const bool writes = fault->kind == STRAY_NOT_RESERVED;
    text_add(&wording->text, "%s reaches page %u from the %s of circular buffer %u, and it has %s %u",
             name_access(wording), fault->count - 1, writes ? "back" : "front", fault->cb,
             writes ? "reserved" : "waited for", fault->allowed);
}

static void tell_count(struct wording *wording, bool pushes)
{
    const struct memory_fault *fault = wording->fault;
    text_add(&wording->text, "it %s %u page%s %s circular buffer %u, and has %s %u", pushes ? "pushes" : "pops",
             fault->count, plural(fault->count), pushes ? "to" : "from", fault->cb, pushes ? "reserved" : "waited for",
             fault->allowed);
}

static const char *name_use(enum value_use use)
{
    static const char *const uses[] = {[VALUE_IN_BRANCH] = "decides a branch",
                                       [VALUE_IN_ADDRESS] = "is used as an address",
                                       [VALUE_IN_HARDWARE] = "is given to the NoC or the coprocessor"};
    return uses[use];
}

static void tell_use(struct wording *wording)
{
    const struct memory_fault *fault = wording->fault;
    if (fault->use == VALUE_IN_OUTPUT) {
        text_add(&wording->text, ". What it read reaches %s, at %s",
                 name_bytes(wording, fault->reached, &wording->setup->regions[fault->reached_region]),
                 relate(wording, fault->user, "the write of the output"));
    } else if (fault->user != INDEX_NONE) {
        text_add(&wording->text, ". What it read %s at %s", name_use(fault->use),
                 relate(wording, fault->user, "the use"));
    }
}

/* The last push before the read, to a circular buffer that holds the bytes. */
static uint32_t find_push(const struct wording *wording, struct unwritten_origin origin)
{
    const struct noc_event *events = wording->describer->trace->events;
    const struct map_cb *cbs = origin.span.memory < NOC_FIRST_DRAM ? wording->setup->map.cbs[origin.span.memory] : NULL;
    for (const struct map_cb *cb = cbs; cb < cbs + arrlen(cbs); cb++) {
        const noc_word count =
            noc_word_at(origin.span.memory, NOC_STREAM(cb->index) + wording->describer->program->grid->cb_pushed);
        const struct noc_change *changes;
        for (size_t i = noc_signals_changes(&wording->describer->trial->signals, count, &changes);
             origin.span.address - cb->address < cb->pages * cb->page_size && i-- > 0;) {
            if (events[changes[i].event].kind == NOC_STORE &&
                events[changes[i].event].time < events[origin.read].time) {
                return changes[i].event;
            }
        }
    }
    return INDEX_NONE;
}

static void tell_origin(struct wording *wording)
{
    const struct unwritten_origin origin =
        unwritten_find_origin(&wording->describer->trial->sanitizer.unwritten, wording->fault);
    if (origin.read == INDEX_NONE) {
        text_add(&wording->text, ". It comes from the coprocessor's registers, where nothing had put a value, by %s",
                 relate(wording, origin.last, "where it leaves the registers"));
        return;
    }
    text_add(&wording->text, ". It %s from %s, read at %s", origin.is_exact ? "comes" : "seems to come",
             name_bytes(wording, origin.span, region_at(wording, origin.span)),
             relate(wording, origin.read, "the read of the unwritten bytes"));
    const uint32_t push = find_push(wording, origin);
    if (push != INDEX_NONE) {
        text_add(&wording->text, " and pushed at %s", relate(wording, push, "the push of the unwritten bytes"));
    }
}

/* If nothing at all wrote the output, any kernel may be the one that should have. */
static void tell_missing(struct wording *wording, struct finding *finding)
{
    const struct program *program = wording->describer->program;
    if (wording->event->kind != NOC_EXIT) {
        text_add(&wording->text, ". This statement writes other parts of it");
        return;
    }
    text_add(&wording->text, ". No kernel writes any of it");
    finding->place =
        (struct place){program->kernels[wording->setup->cores[wording->event->core].kernel].source, 1, "kernel_main"};
    finding->stack_count = 0;
    for (size_t i = 0; i < program->kernel_count && wording->related_count < RELATED_MAX; i++) {
        const char *source = program->kernels[i].source;
        bool is_new = strcmp(source, finding->place.file) != 0;
        for (size_t j = 0; j < wording->related_count; j++) {
            is_new &= strcmp(source, wording->related[j].place.file) != 0;
        }
        if (is_new) {
            wording->related[wording->related_count++] =
                (struct related_place){{source, 1, "kernel_main"}, "another kernel of the launch"};
        }
    }
}

static void tell(struct wording *wording, struct finding *finding)
{
    const struct memory_fault *fault = wording->fault;
    switch (fault->kind) {
    case STRAY_ARGUMENT:
        return tell_argument(wording);
    case STRAY_SEMAPHORE:
        return tell_semaphore(wording);
    case STRAY_FIRMWARE:
        return tell_firmware(wording);
    case STRAY_NOT_RESERVED:
    case STRAY_NOT_AWAITED:
    case READ_UNAWAITED:
        return tell_window(wording);
    case PUSH_PAST_RESERVED:
    case PUSH_UNRESERVED:
        return tell_count(wording, true);
    case POP_PAST_PUSHED:
    case POP_UNAWAITED:
        return tell_count(wording, false);
    case STACK_OVERFLOW:
    case STACK_TOO_DEEP:
        return text_add(&wording->text, "it takes %u bytes or more, and has at most %u of the RISC's %u", fault->count,
                        fault->allowed, wording->setup->map.cores[wording->event->core].local_bytes);
    case UNWRITTEN_STEERS:
        text_add(&wording->text, "the value %s", name_use(fault->use));
        return tell_origin(wording);
    case UNWRITTEN_POLLED:
        return text_add(&wording->text, "%s", name_bytes(wording, fault->span, region_at(wording, fault->span)));
    case UNWRITTEN_IN_OUTPUT:
    case OUTPUT_NOT_WRITTEN:
        text_add(&wording->text, "%u byte%s, starting with %s", fault->count, plural(fault->count),
                 name_bytes(wording, fault->span, &wording->setup->regions[fault->region]));
        return fault->kind == OUTPUT_NOT_WRITTEN ? tell_missing(wording, finding) : tell_origin(wording);
    default:
        return tell_stray(wording);
    }
}

void memory_faults_describe(const struct describer *describer, const struct noc_violation *violation,
                            struct finding *finding)
{
    const struct memory_fault *fault = memory_faults_find(&describer->trial->sanitizer.faults, violation);
    if (fault == NULL) {
        return;
    }
    struct wording wording = {describer, describer->trial->setup, fault, &describer->trace->events[fault->event],
                              describer->arena};
    wording.related = arena_new(describer->arena, RELATED_MAX, sizeof *wording.related);
    tell(&wording, finding);
    if (fault->reads) {
        tell_use(&wording);
    }
    const char *parameters = describer->program->parameters;
    finding->message = arena_format(describer->arena, "%s: %s (%s%s%s)", violation->what, text_string(&wording.text),
                                    describe_core(describer, wording.event->core), *parameters ? "; " : "", parameters);
    finding->related = wording.related;
    finding->related_count = wording.related_count;
    text_free(&wording.text);
}
