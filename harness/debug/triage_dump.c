#include "harness/debug/triage_dump.h"

#include <string.h>

#include "harness/debug/mismatch.h"

/* The stack as the debug information has it: stb_ds arrays, with an entry for each frame. */
struct walk {
    struct activation activations[ACTIVATIONS_MAX];
    struct frame *frames;
    const struct activation **holders;
};

/* Kernels lie in the tree too, so the library is named by its folders. */
static bool in_library(struct place place)
{
    static const char *const folders[] = {"tt_metal/hw/",      "tt_metal/tt-llk/", "tt_metal/third_party/",
                                          "tt_metal/include/", "harness/guest/",   "/usr/",
                                          "toolchain/"};
    for (size_t i = 0; i < COUNT_OF(folders); i++) {
        if (text_starts_with(place.file, folders[i])) {
            return strstr(place.file, "/tests/") == NULL;
        }
    }
    return *place.file == '\0';
}

static struct triage_stack stack_of(const struct frame *frames, size_t depth, struct arena *arena)
{
    struct place *places = arena_new(arena, depth, sizeof *places);
    struct triage_stack stack = {.places = places, .depth = depth, .kernel_frame = depth};
    for (size_t i = depth; i-- > 0;) {
        const struct place place = frames[i].place;
        places[i] = (struct place){arena_string(arena, place.file), place.line, arena_string(arena, place.function)};
        stack.kernel_frame = in_library(place) ? stack.kernel_frame : i;
    }
    return stack;
}

static void walk_stack(struct binary *binary, const struct core_snapshot *snapshot, struct walk *walk)
{
    const size_t count = location_unwind(binary, snapshot, walk->activations);
    for (const struct activation *activation = walk->activations; activation < walk->activations + count;
         activation++) {
        struct frame frames[FRAMES_MAX] = {{.place = {"", 0, ""}}};
        const size_t depth = debug_index_frames(binary_index(binary), activation->pc, frames, FRAMES_MAX);
        for (size_t i = 0; i == 0 || i < depth; i++) {
            arrput(walk->frames, frames[i]);
            arrput(walk->holders, activation);
        }
    }
}

static struct triage_frame describe_frame(const struct walk *walk, size_t number, struct arena *arena)
{
    const struct activation *holder = walk->holders[number];
    struct variable *variables = variables_in_scope(holder, &walk->frames[number]);
    const size_t count = arrlenu(variables);
    struct triage_variable *described = arena_new(arena, count, sizeof *described);
    for (size_t i = 0; i < count; i++) {
        described[i] = variable_describe(holder, variables[i], arena);
    }
    arrfree(variables);
    const bool inlined = number + 1 < arrlenu(walk->holders) && walk->holders[number + 1] == holder;
    return (struct triage_frame){holder->pc, walk->frames[number].column, inlined, described, count};
}

static const struct triage_mismatch *find_mismatch(const struct failed_assert *failed,
                                                   struct binary *const binaries[THREAD_COUNT], struct arena *arena)
{
    struct triage_mismatch mismatch = {0};
    const struct config_load *load = mismatch_explain(failed, &mismatch.expected, &mismatch.actual, arena);
    if (load == NULL) {
        return NULL;
    }
    mismatch.word = load->word;
    mismatch.word_value = load->value;
    mismatch.written = load->written;
    mismatch.writer = load->writer;
    if (load->written && binaries && binaries[load->writer]) {
        struct frame frames[FRAMES_MAX];
        mismatch.writer_stack =
            stack_of(frames, binary_past_frames(binaries[load->writer], load->writer_pc, frames), arena);
    }
    return arena_copy(arena, &mismatch, 1, sizeof mismatch);
}

struct triage_dump triage_dump_collect(struct binary *binary, const struct sites *sites,
                                       const struct core_snapshot *snapshot, enum chip chip, enum thread thread,
                                       struct binary *const binaries[THREAD_COUNT], struct arena *arena)
{
    struct walk walk = {0};
    walk_stack(binary, snapshot, &walk);
    const size_t depth = arrlenu(walk.frames);
    struct triage_dump triage_dump = {chip, thread, "", stack_of(walk.frames, depth, arena)};
    struct triage_frame *frames = arena_new(arena, depth, sizeof *frames);
    for (size_t i = 0; i < depth; i++) {
        frames[i] = describe_frame(&walk, i, arena);
    }
    triage_dump.stack.frames = frames;

    const struct site *site = sites_find(sites, triage_dump.stack.places, depth, &triage_dump.assert_frame);
    triage_dump.assert_frame = triage_dump.assert_frame < depth ? triage_dump.assert_frame : 0;
    triage_dump.assert_text = site ? arena_string(arena, site->text) : "";
    const struct place place = triage_dump.stack.places[triage_dump.assert_frame];
    struct source source;
    if (binary_read_source(binary, place.file, &source)) {
        triage_dump.assert_text = site ? triage_dump.assert_text : source_statement(&source, place.line, arena);
        const struct failed_assert failed = {triage_dump.assert_text, &source, walk.holders[triage_dump.assert_frame],
                                             &walk.frames[triage_dump.assert_frame], snapshot};
        triage_dump.mismatch = find_mismatch(&failed, binaries, arena);
        source_free(&source);
    }
    arrfree(walk.frames);
    arrfree(walk.holders);
    return triage_dump;
}
