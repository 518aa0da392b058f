/* llkfuzz doctor */
#include "base/data.h"
#include "base/files.h"
#include "base/interrupt.h"
#include "harness/cli/cli.h"
#include "harness/fuzz/engine.h"
#include "harness/toolchain/eviction.h"
#include "harness/toolchain/toolchain.h"
#include "harness/tree/cache.h"
#include "harness/tree/package.h"

struct examination {
    const struct session_options *options;
    struct arena arena;
};

static const char *examine_compiler(struct examination *exam, struct error *error)
{
    struct toolchain toolchain;
    const struct session_voice voice = cli_voice();
    const struct toolchain_request request = {exam->options->compiler, exam->options->tree, voice.status,
                                              voice.context};
    return toolchain_find(&toolchain, &request, &exam->arena, error)
               ? arena_format(&exam->arena, "%s in %s", toolchain.version, toolchain.home)
               : NULL;
}

static const char *examine_pip(struct examination *exam, struct error *error)
{
    (void)exam;
    return package_check_pip(error) ? "found" : NULL;
}

static const char *examine_cache(struct examination *exam, struct error *error)
{
    const char *cache;
    uint64_t limit_bytes;
    return cache_open(&exam->arena, &cache, error) && eviction_read_limit(&limit_bytes, error)
               ? arena_format(&exam->arena, "%s, with up to %.0f MiB of builds", cache, (double)limit_bytes / (1 << 20))
               : NULL;
}

static const char *examine_libfuzzer(struct examination *exam, struct error *error)
{
    (void)exam;
    return engine_check(ENGINE_LIBFUZZER, error) ? "found" : NULL;
}

static const char *examine_afl(struct examination *exam, struct error *error)
{
    (void)exam;
    return engine_check(ENGINE_AFL, error) ? "found" : NULL;
}

static const char *examine_data(struct examination *exam, struct error *error)
{
    static const char *const needed[] = {"harness/guest", "generators/kernels", "corpora/waivers", "corpora/must-pass"};
    for (size_t i = 0; i < COUNT_OF(needed); i++) {
        if (!folder_exists(arena_format(&exam->arena, "%s/%s", data_folder(), needed[i]))) {
            error_set(error, data_folder(), "install llkfuzz again, or set LLKFUZZ_DATA to a checkout of it",
                      "%s/ is not here", needed[i]);
            return NULL;
        }
    }
    return data_folder();
}

static const char *examine_tree(struct examination *exam, struct error *error)
{
    struct session session;
    const char *found = NULL;
    bool ok = session_open(&session, exam->options, cli_voice(), error);
    for (enum chip chip = 0; ok && chip < CHIP_COUNT; chip++) {
        struct chip_facts facts;
        ok = !chip_in(chip, exam->options->chips) || builder_facts(session.builder, chip, &facts, error);
    }
    if (ok) {
        found = arena_format(&exam->arena, "release %s in %s", tree_release(session.tree), tree_root(session.tree));
    }
    session_close(&session);
    return found;
}

static const struct {
    const char *name, *needed_for; /* NULL: for everything */
    const char *(*examine)(struct examination *exam, struct error *error);
} parts[] = {
    {"data", NULL, examine_data},
    {"compiler", NULL, examine_compiler},
    {"cache", NULL, examine_cache},
    {"pip", "downloads", examine_pip},
    {"libfuzzer", "`fuzz`", examine_libfuzzer},
    {"afl++", "`fuzz --engine afl`", examine_afl},
    {"tree", NULL, examine_tree},
};

static error_t parse(int key, char *word, struct argp_state *state)
{
    (void)word;
    return cli_other_key(key, state);
}

int command_doctor(int argc, char **argv)
{
    static const struct argp parser = {NULL, parse, NULL, "Say what is missing, and how to get it.",
                                       cli_common_options};
    struct session_options options;
    struct examination exam = {&options};
    struct error error = {0};
    int status = STATUS_PASS;
    argp_parse(&parser, argc, argv, 0, NULL, &options);
    for (size_t i = 0; i < COUNT_OF(parts) && !interrupt_signal(); i++) {
        const char *found = parts[i].examine(&exam, &error), *needed_for = parts[i].needed_for;
        if (found) {
            cli_print(arena_format(&exam.arena, "ok       %-10s %s\n", parts[i].name, found));
            continue;
        }
        cli_print(arena_format(&exam.arena, "%-8s %-10s %s%s%s%s%s\n%20s%s\n", needed_for ? "optional" : "MISSING",
                               parts[i].name, error.place, *error.place ? ": " : "", error.cause,
                               needed_for ? "; needed only for " : "", needed_for ? needed_for : "", "", error.remedy));
        status = needed_for ? status : STATUS_BAD_INPUT;
    }
    arena_free(&exam.arena);
    cli_options_free(&options);
    return interrupt_signal() ? cli_fail(&error) : status;
}
