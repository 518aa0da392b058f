#include "harness/capture/hazards.h"

#include "arch/noc/coprocessor.h"
#include "harness/checks/sequences/call_stacks.h"
#include "harness/checks/sequences/describe.h"
#include "harness/checks/sequences/field_map.h"
#include "oracles/hazards/watch.h"

struct watched {
    struct watch *watch;
    struct origin latest[NOC_THREADS], pushes[NOC_THREADS][ORDER_PUSHES];
};

struct hazards {
    const struct capture_launch *launch;
    const struct session *session;
    struct noc_tap tap;
    struct fields *fields;
    struct call_stacks call_stacks;
    struct watched *workers[NOC_WORKERS_MAX];
    bool over;
    struct arena arena;
};

static struct origin locate(struct hazards *hazards, const struct noc_machine *machine, uint32_t core,
                            const struct event *event)
{
    const struct setup_core *placed = &hazards->launch->setup.cores[core];
    struct origin *latest = &hazards->workers[placed->worker]->latest[event->thread];
    struct core_snapshot snapshot;
    noc_coprocessor_snapshot(machine, core, &snapshot);
    const struct call_stack *call_stack = call_stacks_find(
        &hazards->call_stacks, hazards->launch->images[placed->kernel]->binary, event->thread, event->pc, &snapshot);
    const bool calls = !latest->call_stack || latest->call_stack->call_id != call_stack->call_id;
    return *latest = (struct origin){call_stack, latest->call + calls, (uint8_t)event->thread, PHASE_WHOLE};
}

static void see(void *context, const struct noc_machine *machine, uint32_t first, const struct event *event)
{
    struct hazards *hazards = context;
    struct watched *watched = hazards->workers[machine->cores[first].worker];
    if (!watched || hazards->over || (event && event->kind == EVENT_WAIT_OVER)) {
        return;
    }
    if (!event) {
        *watched = (struct watched){watched->watch};
        watch_begin(watched->watch, true);
        return;
    }
    struct origin *pushed = &watched->pushes[event->thread][event->push % ORDER_PUSHES];
    const struct origin origin =
        event->by_risc || event->push == 0 ? locate(hazards, machine, first + event->thread, event) : *pushed;
    if (event->kind == EVENT_PUSH) {
        *pushed = origin;
    }
    watch_see(watched->watch, event, origin);
}

static bool is_first_or_last(const struct setup_core *cores, size_t index)
{
    bool before = false, after = false;
    for (size_t i = 0; i < arrlenu(cores); i++) {
        before |= i < index && cores[i].starts_compute && cores[i].kernel == cores[index].kernel;
        after |= i > index && cores[i].starts_compute && cores[i].kernel == cores[index].kernel;
    }
    return !before || !after;
}

static bool read_fields(struct hazards *hazards, const struct kernel_recipe *recipe, const struct tree *tree,
                        struct error *error)
{
    struct field_map map;
    if (!field_map_find(tree, recipe->tree_files, recipe->tree_file_count, &hazards->arena, &map, error)) {
        return false;
    }
    hazards->fields = map.count ? fields_new(recipe->chip, map) : NULL;
    return hazards->fields ||
           error_fail(error, tree_root(tree), "mend the tree", "no cfg_defines.h of the tree's names any field");
}

bool hazards_new(struct hazards **made, struct capture_launch *launch, const struct session *session,
                 struct error *error)
{
    const struct setup_core *cores = launch->setup.cores;
    struct hazards *hazards = *made = NULL;
    for (size_t i = 0; i < arrlenu(cores); i++) {
        if (!cores[i].starts_compute || !is_first_or_last(cores, i)) {
            continue;
        }
        if (!hazards) {
            hazards = *made = memory_new(1, sizeof *hazards);
            *hazards = (struct hazards){launch, session, {hazards, see}};
            launch->setup.tap = &hazards->tap;
            if (!read_fields(hazards, launch->images[cores[i].kernel]->recipe, session->tree, error)) {
                return false;
            }
        }
        hazards->workers[cores[i].worker] = arena_new(&hazards->arena, 1, sizeof(struct watched));
        hazards->workers[cores[i].worker]->watch = watch_new(hazards->fields, NULL, launch->setup.strict);
    }
    return true;
}

void hazards_free(struct hazards *hazards)
{
    if (!hazards) {
        return;
    }
    for (size_t worker = 0; worker < COUNT_OF(hazards->workers); worker++) {
        watch_free(hazards->workers[worker] ? hazards->workers[worker]->watch : NULL);
    }
    fields_free(hazards->fields);
    call_stacks_free(&hazards->call_stacks);
    arena_free(&hazards->arena);
    free(hazards);
}

static void report_violation(struct hazards *hazards, const struct hazard_violation *violation, struct noc_task *task)
{
    const struct program *program = &hazards->launch->program;
    const enum chip chip = program->grid->chip;
    struct finding finding = describe_hazard_plain_finding(chip, violation, NULL, 0, &hazards->arena);
    finding.id = describe_hazard_id(chip, violation, false, &hazards->arena);
    finding.message = arena_format(&hazards->arena, "%s Shown by %s.", finding.message, program->parameters);
    finding.cases = 1;
    finding.reproducer = hazards->launch->setup.strict ? "strict: true\n" : "";
    noc_task_add_finding(task, hazards->session, &finding, true);
}

void hazards_report(struct hazards *hazards, struct noc_task *task)
{
    for (size_t worker = 0; !hazards->over && worker < COUNT_OF(hazards->workers); worker++) {
        const struct hazard_violation *violations =
            hazards->workers[worker] ? hazards->workers[worker]->watch->violations : NULL;
        for (size_t i = 0; i < arrlenu(violations); i++) {
            if (verdict_severity(violations[i].verdict) == SEVERITY_ERROR) {
                report_violation(hazards, &violations[i], task);
            }
        }
    }
    hazards->over = true;
}
