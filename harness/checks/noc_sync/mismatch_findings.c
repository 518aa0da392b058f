#include "harness/checks/noc_sync/mismatch_findings.h"

#include <string.h>

/* Above a hang's, which a wrong set-up often ends in. */
enum { MISMATCH_RANK = 3 };

/* The kernel's own statement, and the function that it calls. */
struct call {
    struct place place;
    const char *callee;
};

/* The helpers of ttnn's kernel_lib do as their caller's template arguments say, so it is the caller that forgets. */
static bool is_shared(const char *file)
{
    return file == NULL || *file == '/' || text_starts_with(file, "tt_metal/") ||
           text_starts_with(file, "harness/guest/") || text_starts_with(file, "ttnn/cpp/ttnn/kernel_lib/");
}

static struct call call_of(const struct call_stack *call_stack)
{
    size_t frame = 0;
    while (frame + 1 < call_stack->frame_count && is_shared(call_stack->frames[frame].file)) {
        frame++;
    }
    const char *callee = frame > 0 && call_stack->in_library ? call_stack->entry.function : "this statement";
    return (struct call){call_stack->frames[frame], callee};
}

static bool is_same_place(struct place a, struct place b)
{
    return a.line == b.line && a.file != NULL && b.file != NULL && strcmp(a.file, b.file) == 0;
}

/* Whether `other` makes `sighting` needless to tell. Each thread has call stacks of its own. */
static bool explains(const struct mismatch_sighting *other, const struct mismatch_sighting *sighting)
{
    const struct mismatch *a = other->mismatch, *b = sighting->mismatch;
    if (a->at->call_id == b->at->call_id) {
        return a->kind < b->kind || (a->kind == b->kind && other < sighting);
    }
    return other < sighting && a->kind == b->kind &&
           (a->by != NULL && b->by != NULL ? a->by->call_id == b->by->call_id
                                           : a->by == b->by && a->kind >= MISMATCH_DEST_INDEX);
}

static void add_related(const struct mismatch *mismatch, struct finding *finding, struct arena *arena)
{
    struct related_place related[3];
    size_t count = 0;
    if (mismatch->by != NULL) {
        related[count++] = (struct related_place){call_of(mismatch->by).place, "set the unit up"};
        if (!is_same_place(mismatch->by->site, related[0].place)) {
            related[count++] = (struct related_place){mismatch->by->site, "the library's line that did"};
        }
    }
    if (mismatch->at->in_library && !is_same_place(mismatch->at->entry, finding->place)) {
        related[count++] = (struct related_place){mismatch->at->entry, "the op that runs"};
    }
    finding->related = arena_copy(arena, related, count, sizeof *related);
    finding->related_count = count;
}

static const char *tell_setter(const struct mismatch *mismatch, struct arena *arena)
{
    if (mismatch->by == NULL) {
        return "";
    }
    const struct call setter = call_of(mismatch->by);
    const char *slash = setter.place.file ? strrchr(setter.place.file, '/') : NULL;
    return arena_format(arena, "; last set by %s at %s:%u", setter.callee, slash ? slash + 1 : setter.place.file,
                        setter.place.line);
}

static bool is_assumed(const char *id)
{
    const struct hardware_rule *rule = mismatch_rules;
    while (strcmp(rule->id, id) != 0) {
        rule++;
    }
    return rule->assumed;
}

static struct finding finding_of(const struct describer *describer, const struct mismatch_sighting *sighting)
{
    const struct mismatch *mismatch = sighting->mismatch;
    const struct mismatch_info *info = &mismatch_infos[mismatch->kind];
    const struct setup_core *core = &describer->trial->setup->cores[sighting->core];
    const char *parameters = describer->program->parameters;
    const struct call call = call_of(mismatch->at);
    struct arena *arena = describer->arena;
    struct finding finding = {
        .chip = describer->program->grid->chip,
        .check = info->verdict == VERDICT_MISMATCH ? CHECK_LEAKED_STATE : CHECK_NOC_SYNC,
        .verdict = info->verdict,
        .rule = info->rule,
        .assumed = is_assumed(info->rule),
        .rank = MISMATCH_RANK,
        .cases = 1,
        .place = call.place,
        .stack = mismatch->at->frames,
        .stack_count = mismatch->at->frame_count,
        .message = arena_format(arena, "%s %s%s (%s%s%s)", call.callee, mismatch->words, tell_setter(mismatch, arena),
                                describe_core(describer, sighting->core), *parameters ? "; " : "", parameters),
        .fix = info->fix,
    };
    const char *statement = describe_statement_at(describer, sighting->core, call.place);
    finding.id = finding_id(&finding, arena_format(arena, "%s|%s", statement, info->class), arena);
    add_related(mismatch, &finding, arena);
    finding_add_detail(&finding, "core", describe_memory(describer, core->worker), arena);
    finding_add_detail(&finding, "thread", thread_name(mismatch->thread), arena);
    finding_add_detail(&finding, "class", info->class, arena);
    finding_add_detail(&finding, "params", parameters, arena);
    return finding;
}

void mismatch_findings_add(const struct describer *describer, const struct mismatch_sighting *sightings, size_t count,
                           struct finding **findings)
{
    for (size_t i = 0; i < count; i++) {
        bool is_explained = false;
        for (size_t j = 0; !is_explained && j < count; j++) {
            is_explained = explains(&sightings[j], &sightings[i]);
        }
        if (!is_explained) {
            arrput(*findings, finding_of(describer, &sightings[i]));
        }
    }
}
