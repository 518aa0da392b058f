#include "harness/session/description.h"

#include <inttypes.h>
#include <string.h>
#include <xxhash.h>

#include "base/path.h"

/* Options, as they would be typed. */
struct line {
    struct text text;
    struct arena *arena;
    bool is_absolute; /* its paths hold in any folder */
};

static void add_flag(struct line *line, const char *flag, bool is_given)
{
    text_add(&line->text, "%s%s", is_given && line->text.size ? " " : "", is_given ? flag : "");
}

static void add_value(struct line *line, const char *flag, const char *value)
{
    if (value) {
        add_flag(line, flag, true);
        text_add(&line->text, " ");
        text_add_quoted(&line->text, value);
    }
}

static void add_path(struct line *line, const char *flag, const char *path)
{
    const char *real = path && line->is_absolute ? path_real(line->arena, path) : NULL;
    add_value(line, flag, real ? real : path);
}

static const char *finish(struct line *line)
{
    const char *typed = arena_string(line->arena, text_string(&line->text));
    text_free(&line->text);
    return typed;
}

/* Those that decide how a case is judged. */
static void add_rules(struct line *line, const struct session_options *options)
{
    for (size_t i = 0; i < arrlenu(options->waivers); i++) {
        add_path(line, "--waivers", options->waivers[i]);
    }
    for (size_t i = 0; i < arrlenu(options->added_waivers); i++) {
        add_path(line, "--add-waivers", options->added_waivers[i]);
    }
    add_path(line, "--must-pass", options->must_pass);
    add_flag(line, "--no-waivers", options->no_waivers);
    add_flag(line, "--strict", options->strict);
    add_flag(line, "--require-proof=no", !options->require_proof);
    add_flag(line, "--no-sanitizer", options->no_sanitizer);
    add_value(line, "--budget", options->budget != 1 ? arena_format(line->arena, "%g", options->budget) : NULL);
}

/* For whoever reads the report as a sign-off. */
static const char *describe_options(const struct session_options *options, struct arena *arena)
{
    struct line line = {.arena = arena};
    for (size_t i = 0; i < arrlenu(options->only); i++) {
        add_value(&line, "--only", options->only[i]);
    }
    add_value(&line, "--changed", options->changed);
    add_rules(&line, options);
    add_path(&line, "--baseline", options->baseline);
    add_flag(&line, "--record-must-pass", options->record_must_pass);
    add_flag(&line, "--fail-fast", options->fail_fast);
    return finish(&line);
}

/* Nothing is left to the environment of the shell that it is pasted into. */
static const char *describe_replay(const struct session *session, struct arena *arena)
{
    const struct session_options *options = &session->options;
    struct line line = {.arena = arena, .is_absolute = true};
    if (tree_is_download(session->tree)) {
        add_value(&line, "--release", tree_release(session->tree));
    } else {
        add_value(&line, "--tree", tree_root(session->tree));
    }
    add_value(&line, "--compiler", compiler_toolchain(builder_compiler(session->builder))->choice);
    add_value(&line, "--asserts", assert_mode_names[options->asserts]);
    add_value(&line, "--seed",
              options->seed != SESSION_DEFAULT_SEED ? arena_format(arena, "%" PRIu64, options->seed) : NULL);
    add_rules(&line, options);
    return finish(&line);
}

static uint64_t hash_changes(const struct session *session)
{
    uint64_t changes = session->options.changed != NULL;
    for (size_t i = 0; i < arrlenu(session->changes.paths); i++) {
        changes += XXH3_64bits(session->changes.paths[i], strlen(session->changes.paths[i]));
    }
    return changes;
}

/* All that decides what a run checks and how it judges, apart from the tree and the seed. */
static const char *describe_selection(const struct session *session, struct arena *arena)
{
    const struct session_options *options = &session->options;
    const char *selection =
        arena_format(arena, "%s chips=%x checks=%x strict=%d covers=%zu lists=%d changed=%" PRIx64, LLKFUZZ_VERSION,
                     session_chips(options), session_checks(options), options->strict, arrlenu(session->waivers.covers),
                     options->must_pass != NULL, hash_changes(session));
    for (size_t i = 0; i < arrlenu(options->only); i++) {
        selection = arena_format(arena, "%s only=%s", selection, options->only[i]);
    }
    return selection;
}

void description_add(const struct session *session, struct report *report)
{
    const struct session_options *options = &session->options;
    struct arena *arena = &report->arena;
    report->options = describe_options(options, arena);
    report->asserts = assert_mode_names[options->asserts];
    report->compiler = arena_string(arena, compiler_toolchain(builder_compiler(session->builder))->version);
    report->replay = describe_replay(session, arena);
    report->changes = options->changed ? arena_format(arena, "%016" PRIx64, hash_changes(session)) : NULL;
    report->shard = (struct report_shard){options->shard, options->shard_count, describe_selection(session, arena)};
}
