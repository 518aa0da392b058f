#include "harness/calls/findings.h"

#include <string.h>

#include "generators/calls/traits.h"
#include "harness/calls/call_file.h"
#include "harness/capture/results.h"
#include "oracles/results/comparison.h"

const char *call_finding_traits(const struct value *call, struct arena *arena)
{
    const char **traits = call_traits(call, arena), *all = "";
    for (size_t i = 0; i < arrlenu(traits); i++) {
        all = arena_format(arena, "%s%s%s", all, i ? COVER_TRAIT_SEPARATOR : "", traits[i]);
    }
    arrfree(traits);
    return all;
}

void call_finding_attach(struct finding *finding, const struct call_trial *trial, const char *script,
                         struct arena *arena)
{
    struct text text = {0};
    call_file_format(&(struct listed_call){*trial->call, .chips = ON_ALL}, 1, trial->chip,
                     arena_format(arena, "%s [%s] in %s", verdict_name(finding->verdict),
                                  finding->rule ? finding->rule : "", trial->call->text),
                     &text);
    finding->reproducer = arena_string(arena, text_string(&text));
    if (!finding_detail(finding, "op")) {
        finding_add_detail(finding, "op", arena_string(arena, trial->call->text), arena);
    }
    finding_add_detail(finding, "call", value_text(trial->call, arena), arena);
    finding_add_detail(finding, "traits", call_finding_traits(trial->call, arena), arena);
    if (script) {
        finding_add_detail(finding, "script", arena_string(arena, script), arena);
    }
    text_free(&text);
}

/* A fault that needs shards, rows or small tiles lies in the program factory, which many ops may share. Any other is
 * the op's own, for that dtype. */
static const char *const of_layout[] = {"sharded", "row-major", "tile", "padding"};

/* Its place among those, or their count. */
static size_t layout_trait(const char *trait)
{
    const char *dot = strrchr(trait, '.');
    size_t index = 0;
    while (index < COUNT_OF(of_layout) && strcmp(dot ? dot + 1 : trait, of_layout[index]) != 0) {
        index++;
    }
    return index;
}

static const char *cause_of(const struct value *call, const char *factory, const char *kind, struct arena *arena)
{
    const char **traits = call_traits(call, arena), *layout = "";
    for (size_t i = 0; i < COUNT_OF(of_layout); i++) {
        bool has = false;
        for (size_t j = 0; j < arrlenu(traits); j++) {
            has |= layout_trait(traits[j]) == i;
        }
        layout = has ? arena_format(arena, "%s %s", layout, of_layout[i]) : layout;
    }
    const char *cause =
        arena_format(arena, "%s|%s|%s|%s", kind, factory, *layout ? layout : call->text, traits ? traits[0] : "");
    arrfree(traits);
    return cause;
}

bool call_finding_explains(const struct finding *known, const struct finding *finding)
{
    if (known->waiver || finding->waiver || known->verdict != finding->verdict || !finding_detail(known, "call")) {
        return false;
    }
    const bool is_crash = known->verdict == VERDICT_HOST_CRASH;
    if (strcmp(known->id, finding->id) == 0) {
        return true;
    }
    if (!is_crash && (!finding_detail(known, "run") || !finding_detail(finding, "run"))) {
        return known->chip != finding->chip && strcmp(known->place.file, finding->place.file) == 0 &&
               known->place.line == finding->place.line;
    }
    if (strcmp(known->rule, finding->rule) != 0 ||
        (!is_crash && strcmp(finding_detail(known, "class"), finding_detail(finding, "class")) != 0)) {
        return false;
    }
    struct arena arena = {0};
    char *rest = arena_string(&arena, finding_detail(known, "traits"));
    bool has_all = true, is_of_layout = false;
    for (const char *trait; (trait = strsep(&rest, COVER_TRAIT_SEPARATOR));) {
        has_all &=
            text_ends_with(trait, "bfloat16") || text_ends_with(trait, "tiled") || finding_has_trait(finding, trait);
        is_of_layout |= layout_trait(trait) < COUNT_OF(of_layout);
    }
    arena_free(&arena);
    return has_all &&
           ((is_of_layout && !is_crash) || strcmp(finding_detail(known, "op"), finding_detail(finding, "op")) == 0);
}

/* NULL if no kernel wrote that element, or if its place is not known. */
static const struct writer *writer_of(struct device *device, const json_t *wrong)
{
    const json_t *key = json_object_get(wrong, "buffer"), *element = json_object_get(wrong, "element");
    const struct host_buffer *buffer =
        host_find(&device->contents.host,
                  host_key(json_is_true(json_array_get(key, 0)), (uint32_t)json_integer_value(json_array_get(key, 1))));
    struct noc_span span;
    uint32_t number = WRITER_NOBODY;
    if (buffer && json_is_integer(element) &&
        buffer_find_element(buffer, (uint64_t)json_integer_value(element), &span)) {
        writers_find(&device->contents.writers, span, &number);
    }
    return writers_kernel(&device->contents.writers, number);
}

/* The other kernels of the launch, and the files that are not the release's. */
static void add_related(struct finding *finding, const struct device *device, const struct device_played *played,
                        struct arena *arena)
{
    const struct edits *edits = &device->kernel_cache->edits;
    const struct session *session = device->kernel_cache->session;
    const bool is_pinned = strcmp(tree_release(session->tree), TREE_PINNED_RELEASE) == 0;
    struct related_place *related = arena_new(arena, shlenu(edits->now) + played->kernel_count, sizeof *related);
    for (size_t i = 0; is_pinned && i < shlenu(edits->now); i++) {
        const char *file = edits->now[i].key + strlen("tree/");
        if (text_starts_with(edits->now[i].key, "tree/") && pinned_release_unlike(session, &file, 1)) {
            related[finding->related_count++] =
                (struct related_place){{arena_string(arena, file), 1, ""}, "differs from the release"};
        }
    }
    for (size_t i = 0; i < played->kernel_count; i++) {
        if (strcmp(played->kernels[i], finding->place.file) != 0) {
            related[finding->related_count++] = (struct related_place){
                {arena_string(arena, played->kernels[i]), 1, "kernel_main"}, "runs in that launch too"};
        }
    }
    finding->related = related;
}

struct finding call_finding_of_wrong_result(struct call_trial *trial, const json_t *wrong, struct device *device)
{
    struct arena *arena = &trial->part.arena;
    const char *kind = json_string_value(json_object_get(wrong, "kind"));
    const bool is_again = json_integer_value(json_object_get(wrong, "run")) > 1;
    const struct writer *writer = writer_of(device, wrong);
    const struct device_played *played = writer           ? device_find(device, writer->launch)
                                         : device->played ? &arrlast(device->played)
                                                          : NULL;
    const char *factory = played && trial->programs
                              ? trial->programs[(played->number - 1) % arrlenu(trial->programs)].factory
                              : "the host";
    struct finding finding = {
        .chip = trial->chip,
        .check = CHECK_RESULTS,
        .verdict = VERDICT_WRONG_RESULT,
        .rule = strcmp(kind, "input") == 0 ? RULE_OP_KEEPS_INPUTS : RULE_OP_IS_RIGHT,
        .cases = 1,
        .place = {trial->call->text, 1, ""},
        .fix = "mend the kernel, or the arguments that its program factory gives it; or have ttnn refuse the call"};
    if (played) {
        results_place_finding(writer, played, &finding, arena);
        add_related(&finding, device, played, arena);
    }
    finding.message =
        arena_format(arena, "%s: %s%s. %s %s.", trial->call->text, json_string_value(json_object_get(wrong, "words")),
                     is_again ? ", in a second run from the program cache, at new addresses" : "",
                     writer ? "This line wrote it, in a program of" : "The last to run was", factory);
    const bool is_of_padding = strcmp(kind, "padding") == 0;
    finding.id = finding_id(
        &finding,
        is_of_padding ? kind : cause_of(trial->call, factory, arena_format(arena, "%s%d", kind, is_again), arena),
        arena);
    finding_add_detail(&finding, "class", is_of_padding ? kind : factory, arena);
    finding_add_detail(&finding, "judge", trial->judge ? trial->judge : "its inputs", arena);
    finding_add_detail(&finding, "run", is_again ? "2" : "1", arena);
    return finding;
}

struct finding call_finding_of_crash(struct call_trial *trial, const char *how)
{
    struct arena *arena = &trial->part.arena;
    struct finding finding = {.chip = trial->chip,
                              .check = CHECK_RESULTS,
                              .verdict = VERDICT_HOST_CRASH,
                              .rule = RULE_OP_RETURNS,
                              .cases = 1,
                              .place = {trial->call->text, 1, ""},
                              .message = arena_format(arena, "%s ends ttnn's host: %s.", trial->call->text, how),
                              .fix = "have ttnn refuse the call, or mend its program factory"};
    finding.id = finding_id(&finding, arena_format(arena, "%s|%s", trial->call->text, how), arena);
    finding_add_detail(&finding, "class", how, arena);
    return finding;
}
