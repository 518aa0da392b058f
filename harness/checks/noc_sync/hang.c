#include "harness/checks/noc_sync/hang.h"

#include <string.h>

#include "oracles/noc/culprit.h"

enum { CB_WORDS = 4, CB_PAGES_WORD = 2 };

#define PAIR_THE_CALLS                                                                                                 \
    "call tile_regs_acquire, tile_regs_commit, tile_regs_wait and tile_regs_release once each for every section"
#define INIT_THE_OP "call each op's init before it, with the same buffers, and the uninit of the op before"

static struct hang_buffer buffer_of(const void *context, uint32_t worker, uint32_t index)
{
    const struct noc_trial *trial = context;
    const struct launch_args *launch = &trial->setup->cores[system_tile(trial->system, worker)->cores->index].launch;
    uint32_t words[CB_WORDS] = {0};
    if (launch->cb_mask[index / 32] >> index % 32 & 1) {
        const struct noc_span span = {worker, launch->cbs + index * (uint32_t)sizeof words, sizeof words};
        storage_read(&trial->system->storage, span, words);
    }
    return (struct hang_buffer){words[0], words[CB_PAGES_WORD]};
}

static struct culprit_chain find_chain(const struct describer *describer, const struct noc_violation *violation)
{
    const struct noc_trial *trial = describer->trial;
    const uint32_t count = trial->system->core_count;
    struct hang_core *cores = arena_new(describer->arena, count, sizeof *cores);
    for (uint32_t core = 0, unpack = 0; core < count; core++) {
        const struct setup_core *placed = &trial->setup->cores[core];
        const bool computes = core_computes(&trial->system->cores[core]);
        unpack = placed->kind == CORE_TRISC0 ? core : unpack;
        const enum thread thread = computes ? (enum thread)((core - unpack) % SETUP_THREADS) : THREAD_COUNT;
        cores[core] = (struct hang_core){placed->worker, placed->kernel, computes ? unpack + thread : core, thread,
                                         trial->system->cores[core].stop == CORE_AT_END};
    }
    const struct noc_stuck *first = trial->stuck;
    while (first->event != violation->event) {
        first++;
    }
    return culprit_find(
        &(struct hang){describer->program->grid, &trial->signals, trial->stuck, cores, count, buffer_of, trial}, first);
}

static const char *base_name(const char *file)
{
    const char *slash = file ? strrchr(file, '/') : NULL;
    return slash ? slash + 1 : file ? file : "?";
}

static const struct program_kernel *kernel_of(const struct describer *describer, uint32_t core)
{
    return &describer->program->kernels[describer->trial->setup->cores[core].kernel];
}

/* "reader.cpp on NCRISC (0, 0)", "the pack thread on (0, 0)". */
static const char *name_kernel(const struct describer *describer, uint32_t core)
{
    const struct program_kernel *kernel = kernel_of(describer, core);
    const char *worker = describe_memory(describer, describer->trial->setup->cores[core].worker);
    return processor_computes(kernel->processor)
               ? arena_format(describer->arena, "the %s thread on %s", thread_name(processor_thread(kernel->processor)),
                              worker)
               : arena_format(describer->arena, "%s on %s", base_name(kernel->source), describe_core(describer, core));
}

/* "cb_wait_front at add.cpp:13". */
static const char *name_call(const struct describer *describer, uint32_t event)
{
    struct place frames[NAMES_FRAMES_MAX];
    const size_t count = describe_stack(describer, event, frames);
    const struct place own = describe_place(describer, event);
    const char *callee = "the loop";
    for (size_t i = 1; i < count; i++) {
        callee = frames[i].file == own.file && frames[i].line == own.line ? frames[i - 1].function : callee;
    }
    return arena_format(describer->arena, "%s at %s:%u", callee, base_name(own.file), own.line);
}

static const char *plural(uint32_t count)
{
    return count == 1 ? "" : "s";
}

static const char *tell_buffer(const struct describer *describer, const struct hang_link *link)
{
    const char *amount = link->awaited > 0 ? arena_format(describer->arena, "%u ", link->awaited) : "";
    return arena_format(describer->arena, "%s%spage%s %s circular buffer %u, which holds %u (%u pushed, %u popped)",
                        amount, link->for_room ? "free " : "", plural(link->awaited), link->for_room ? "in" : "of",
                        link->buffer, link->pages, link->pushed, link->popped);
}

static const char *tell_awaited(const struct describer *describer, const struct hang_link *link)
{
    static const char *const things[] = {[AWAITS_OPERAND] = "an operand from the unpacker",
                                         [AWAITS_FREE_SOURCE] = "math to finish with its last operands",
                                         [AWAITS_FILLED_DEST] = "math to commit a section of Dest",
                                         [AWAITS_FREE_DEST] = "the packer to release a section of Dest"};
    const struct noc_stuck *stuck = link->stuck;
    const struct noc_event *wait = &describer->trace->events[stuck->event];
    if (stuck->waits_for != NULL) {
        return stuck->awaited == AWAITS_OTHER ? stuck->waits_for : things[stuck->awaited];
    }
    if (link->on_buffer) {
        return tell_buffer(describer, link);
    }
    const char *wanted = stuck->has_expected ? arena_format(describer->arena, "to be %s%u",
                                                            stuck->at_least ? "at least " : "", stuck->expected)
                                             : "to change";
    return arena_format(describer->arena, "%s %s (it holds %u)", describe_object(describer, wait->span), wanted,
                        wait->value);
}

/* "the unpack thread on (0, 0) waits in cb_wait_front at add.cpp:13 for 1 page of ...". */
static const char *tell_wait(const struct describer *describer, const struct hang_link *link)
{
    return arena_format(describer->arena, "%s waits in %s for %s",
                        name_kernel(describer, describer->trace->events[link->stuck->event].core),
                        name_call(describer, link->stuck->event), tell_awaited(describer, link));
}

/* What is wrong, in a few words, and what to do about it. */
struct verdict_words {
    const char *lead, *fix;
};

static struct verdict_words words_for_thread(const struct hang_link *link)
{
    switch (link->stuck->awaited) {
    case AWAITS_FILLED_DEST:
        return (struct verdict_words){"tile_regs_commit is missing before tile_regs_wait", PAIR_THE_CALLS};
    case AWAITS_FREE_DEST:
        return (struct verdict_words){"tile_regs_release is missing before the next tile_regs_acquire", PAIR_THE_CALLS};
    case AWAITS_OPERAND:
        return (struct verdict_words){"math is set up to use more operands than are unpacked", INIT_THE_OP};
    case AWAITS_FREE_SOURCE:
        return (struct verdict_words){"more operands are unpacked than math is set up to use", INIT_THE_OP};
    default:
        return (struct verdict_words){"the compute threads do not make the same calls", INIT_THE_OP};
    }
}

static struct verdict_words words_for_giver(const struct describer *describer, const struct culprit_chain *chain)
{
    const struct hang_link *link = &chain->links[0];
    const char *giver = name_kernel(describer, link->giver);
    const char *verb = !link->on_buffer ? "signal" : link->for_room ? "pop" : "push";
    const char *object =
        link->on_buffer
            ? arena_format(describer->arena, "%scircular buffer %u", link->for_room ? "" : "to ", link->buffer)
            : describe_object(describer, describer->trace->events[link->stuck->event].span);
    const char *state = chain->link_count > 1 ? "is stuck" : "has returned";
    const char *lead =
        link->guessed ? arena_format(describer->arena, "no kernel has come to %s %s, and the likeliest one, %s, %s",
                                     verb, object, giver, state)
        : chain->kind == CULPRIT_NOT_PUSHED
            ? arena_format(describer->arena, "%s reserves pages, and is stuck before it pushes them %s", giver, object)
        : chain->kind == CULPRIT_SKIPPED
            ? arena_format(describer->arena, "%s goes round its loop and does not %s %s", giver, verb, object)
            : arena_format(describer->arena, "%s returns, and does not %s %s enough", giver, verb, object);
    return (struct verdict_words){lead, arena_format(describer->arena,
                                                     "make this kernel %s %s as often as it is "
                                                     "waited for, on every path and with every define",
                                                     verb, object)};
}

static bool awaits_source(const struct hang_link *link)
{
    return link->stuck->awaited == AWAITS_OPERAND || link->stuck->awaited == AWAITS_FREE_SOURCE;
}

static struct verdict_words words_for(const struct describer *describer, const struct culprit_chain *chain)
{
    const struct hang_link *link = &chain->links[0];
    if (chain->kind == CULPRIT_TOO_MANY) {
        return (struct verdict_words){link->pages == 0
                                          ? "a kernel waits on a circular buffer that its core does not have"
                                          : "a kernel waits for more pages than its circular buffer holds",
                                      "give the buffer more pages on this core, or wait for fewer at a time"};
    }
    if (chain->kind == CULPRIT_NOBODY) {
        return (struct verdict_words){link->on_buffer ? "no other kernel uses this circular buffer"
                                                      : "no kernel signals what this one waits for"};
    }
    if (chain->kind == CULPRIT_CYCLE && chain->link_count == 2 && awaits_source(link) && awaits_source(link + 1)) {
        return (struct verdict_words){"the unpacker and math are set up for different ops or block sizes", INIT_THE_OP};
    }
    if (chain->kind == CULPRIT_CYCLE) {
        return link->stuck->waits_for != NULL
                   ? (struct verdict_words){"the compute threads wait for each other", PAIR_THE_CALLS "; " INIT_THE_OP}
                   : (struct verdict_words){
                         chain->link_count == 1 ? "a kernel waits for itself" : "kernels wait for each other",
                         "make one of them push, pop or signal before it waits; check that each wait has its pop and "
                         "each reserve its push, or make the buffer larger"};
    }
    return link->stuck->waits_for != NULL ? words_for_thread(link) : words_for_giver(describer, chain);
}

/* The giver's last dealing with what is awaited, if it is the giver that is wrong; else the wait. */
static uint32_t lead_event(const struct describer *describer, const struct culprit_chain *chain)
{
    const struct hang_link *link = &chain->links[0];
    const bool blames_giver = chain->kind == CULPRIT_RETURNED || chain->kind == CULPRIT_GUESSED ||
                              chain->kind == CULPRIT_NOT_PUSHED || chain->kind == CULPRIT_SKIPPED;
    return blames_giver && link->last != INDEX_NONE && describer->trace->events[link->last].site != INDEX_NONE
               ? link->last
               : link->stuck->event;
}

static void relate(struct finding *finding, struct related_place *related, struct related_place added)
{
    bool is_known = added.place.file == NULL;
    for (size_t i = 0; !is_known && i <= finding->related_count; i++) {
        const struct place known = i < finding->related_count ? related[i].place : finding->place;
        is_known = known.line == added.place.line && known.file != NULL && strcmp(known.file, added.place.file) == 0;
    }
    if (!is_known) {
        related[finding->related_count++] = added;
    }
}

static void relate_waits(const struct describer *describer, const struct culprit_chain *chain,
                         const struct finding *shown, struct finding *finding)
{
    struct related_place *related =
        arena_new(describer->arena, chain->link_count + shown->related_count + 2, sizeof *related);
    const struct hang_link *root = &chain->links[0];
    finding->related = related;
    finding->related_count = 0;
    for (uint32_t i = 0; i < chain->link_count; i++) {
        relate(finding, related,
               (struct related_place){describe_place(describer, chain->links[i].stuck->event),
                                      i == 0 ? "waits for it" : "waits in the cycle"});
    }
    if (root->last != INDEX_NONE) {
        relate(finding, related, (struct related_place){describe_place(describer, root->last), "the other side, last"});
    }
    relate(finding, related, (struct related_place){shown->place, "also stuck"});
    for (size_t i = 0; i < shown->related_count; i++) {
        relate(finding, related, shown->related[i]);
    }
}

static void set_details(const struct describer *describer, uint32_t core, struct finding *finding)
{
    struct finding_detail *details =
        arena_copy(describer->arena, finding->details, finding->detail_count, sizeof *details);
    for (struct finding_detail *detail = details; detail < details + finding->detail_count; detail++) {
        if (strcmp(detail->name, "core") == 0) {
            detail->value = describe_memory(describer, describer->trial->setup->cores[core].worker);
        } else if (strcmp(detail->name, "thread") == 0) {
            detail->value = processor_names[kernel_of(describer, core)->processor];
        }
    }
    finding->details = details;
}

void hang_lead_with_culprit(const struct describer *describer, const struct noc_violation *violation,
                            struct finding *finding)
{
    if (!violation->follows_from_others || describer->program->grid->has_dm_cores) {
        return;
    }
    const struct culprit_chain chain = find_chain(describer, violation);
    const struct verdict_words words = words_for(describer, &chain);
    const uint32_t event = lead_event(describer, &chain);
    const struct finding *shown = arena_copy(describer->arena, finding, 1, sizeof *finding);
    struct place *stack = arena_new(describer->arena, NAMES_FRAMES_MAX, sizeof *stack);
    struct text text = {0};
    text_add(&text, "%s", words.lead);
    for (uint32_t i = 0; i < chain.link_count; i++) {
        text_add(&text, "%s%s", i == 0 ? ": " : "; ", tell_wait(describer, &chain.links[i]));
    }
    if (*describer->program->parameters) {
        text_add(&text, " (%s)", describer->program->parameters);
    }
    finding->as_shown = shown;
    finding->message = arena_string(describer->arena, text_string(&text));
    finding->fix = words.fix ? words.fix : finding->fix;
    finding->place = describe_place(describer, event);
    finding->stack = stack;
    finding->stack_count = describe_stack(describer, event, stack);
    relate_waits(describer, &chain, shown, finding);
    set_details(describer, describer->trace->events[event].core, finding);
    text_free(&text);
}
