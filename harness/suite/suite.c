#include "harness/suite/suite.h"

#include <string.h>
#include <unistd.h>

#include "base/data.h"
#include "base/files.h"
#include "base/path.h"
#include "harness/simulator/server.h"
#include "harness/suite/elf_build.h"
#include "harness/suite/stage.h"
#include "harness/suite/tally.h"
#include "harness/tree/python.h"
#include "reports/json.h"

/* As the pinned release's tests/requirements.txt has them, without its tools for cards, reports and commits. */
static const char *const requirements[] = {
    "tt-exalens==0.4.1",     "tt-umd==0.9.12",     "pytest==9.0.3",      "pytest-xdist==3.8.0",
    "pytest-timeout==2.4.0", "numpy==2.2.6",       "pandas==2.3.3",      "pyarrow==24.0.0",
    "pydantic==2.12.5",      "loguru==0.7.3",      "filelock==3.20.3",   "ml_dtypes==0.5.4",
    "pyyaml==6.0.3",         "matplotlib==3.10.3", "junitparser==4.0.2", NULL};

enum { PYTEST_USAGE = 4, PYTEST_NO_TESTS, LOG_BYTES_MAX = 1 << 30, LOG_BYTES_SHOWN = 600 };

static void announce(void *context, const char *message)
{
    session_status(context, "%s", message);
}

static bool find_python(struct session *session, const char *given, struct arena *arena, const char **python,
                        struct error *error)
{
    if (!given) {
        return python_get(&(struct python_request){"suite", requirements, announce, session}, arena, python, error);
    }
    *python = path_of_program(arena, given, NULL);
    return *python ||
           error_fail(error, "--python", "give the path of a Python interpreter", "'%s' is no program", given);
}

/* The driver wants the chip's descriptor beside the library. */
static bool find_simulator(const struct stage *stage, enum chip chip, const char *other, struct arena *arena,
                           const char **library, struct error *error)
{
    const char *own = data_program(arena_format(arena, "simulator/%s", chip_name(chip)), arena);
    *library = arena_format(arena, "%s/libttsim.so", other ? stage->folder : own);
    if (!other) {
        return file_exists(*library) || error_fail(error, *library, "install llkfuzz again", "is missing");
    }
    const char *real = path_real(arena, other);
    return (real && file_exists(real) && symlink(real, *library) == 0 &&
            symlink(arena_format(arena, "%s/soc_descriptor.yaml", own),
                    arena_format(arena, "%s/soc_descriptor.yaml", stage->folder)) == 0) ||
           error_fail(error, other, "give --simulator the path of a libttsim.so for this chip", "is no file");
}

/* What plugin.py is to do. */
static bool write_settings(const struct session *session, enum chip chip, const struct suite_request *request,
                           const struct stage *stage, const char *log, struct arena *arena, struct error *error)
{
    const struct session_options *options = &session->options;
    json_t *changed = options->changed ? json_array() : json_null();
    for (size_t i = 0; i < arrlenu(session->changes.paths); i++) {
        json_array_append_new(changed, json_text(session->changes.paths[i]));
    }
    struct text text = {0};
    json_add_document(&text, json_pack("{ss so so so sb sb sb sI si si si si so}", "arch", chip_name(chip), "tree",
                                       json_text(tree_root(session->tree)), "tests", json_text(stage->tests), "log",
                                       json_text(log), "checks", !request->simulator, "strict", options->strict,
                                       "records_l1", request->records_l1, "seed", (json_int_t)options->seed, "sample",
                                       (int)request->sample, "jobs", (int)options->jobs, "shard", (int)options->shard,
                                       "shard_count", (int)options->shard_count, "changed", changed));
    const bool ok = file_write(arena_format(arena, "%s/settings.json", stage->folder), text.bytes, text.size, error);
    text_free(&text);
    return ok;
}

/* Ours come first, and so count. The suite's builds, locks and sockets all go to the stage. */
static const char *const *make_environment(const struct session *session, enum chip chip, const struct stage *stage,
                                           const char *library, struct arena *arena)
{
    const char *compiler = compiler_toolchain(builder_compiler(session->builder))->choice;
    const char **entries = NULL;
    COMPILE_ADD(entries, arena_format(arena, WIRE_FOLDER_VARIABLE "=%s", stage->folder),
                arena_format(arena, ELF_BUILD_TREE_VARIABLE "=%s", tree_root(session->tree)),
                arena_format(arena, ELF_BUILD_STAGE_VARIABLE "=%s", stage->root),
                arena_format(arena, TOOLCHAIN_VARIABLE "=%s", compiler ? compiler : ""),
                arena_format(arena, "LLK_HOME=%s/%s", stage->root, tree_llk_home(session->tree)),
                arena_format(arena, "TT_METAL_SIMULATOR=%s", library),
                arena_format(arena, "CHIP_ARCH=%s", chip_name(chip)), arena_format(arena, "TMPDIR=%s", stage->folder),
                arena_format(arena, "RUNNER_TEMP=%s", stage->folder), "PYTHONDONTWRITEBYTECODE=1", "PYTHONHASHSEED=0",
                "OMP_NUM_THREADS=1");
    const size_t ours = arrlenu(entries);
    for (char **entry = environ; *entry; entry++) {
        bool is_ours = false;
        for (size_t i = 0; i < ours; i++) {
            is_ours |= strncmp(*entry, entries[i], strcspn(entries[i], "=") + 1) == 0;
        }
        if (!is_ours) {
            arrput(entries, *entry);
        }
    }
    arrput(entries, NULL);
    const char *const *environment = arena_copy(arena, entries, arrlenu(entries), sizeof *entries);
    arrfree(entries);
    return environment;
}

static enum server_reply take_note(void *context, struct wire_message message, uint8_t *bytes, struct error *error)
{
    return message.kind != WIRE_NOTE || tally_add(context, (const char *)bytes, error) ? SERVER_GO_ON : SERVER_ERROR;
}

static bool refuse(const char *log, const char *cause, const char *remedy, struct error *error)
{
    struct text text = {0};
    file_read(log, LOG_BYTES_MAX, &text, error);
    error_set(error, log, remedy, "%s: %s", cause,
              text_string(&text) + (text.size > LOG_BYTES_SHOWN ? text.size - LOG_BYTES_SHOWN : 0));
    text_free(&text);
    return false;
}

static bool check_ending(const struct tally *tally, struct server_outcome outcome, const char *log, struct error *error)
{
    if (outcome.status == PYTEST_USAGE || outcome.status == PYTEST_NO_TESTS) {
        return refuse(log, outcome.status == PYTEST_USAGE ? "pytest could not start" : "no test was selected",
                      "check what follows `--`; files are named from the suite's python_tests folder", error);
    }
    return tally->has_begun || refuse(log, "pytest ended before its first test",
                                      "check that the Python has what the tree's tests/requirements.txt names", error);
}

bool suite_run(struct session *session, enum chip chip, const struct suite_request *request, struct error *error)
{
    struct arena arena = {0};
    struct stage stage = {0};
    struct tally tally;
    struct server_outcome outcome;
    const char *python = NULL, *library, **command = NULL;
    const char *log =
        arena_format(&arena, "%s/pytest.%s.log", path_real(&arena, session->options.out), chip_name(chip));
    bool ok = stage_make(&stage, session->tree, &arena, error) &&
              find_simulator(&stage, chip, request->simulator, &arena, &library, error) &&
              find_python(session, request->python, &arena, &python, error) &&
              write_settings(session, chip, request, &stage, log, &arena, error);
    tally_init(&tally, session, chip, stage.tests);
    if (ok) {
        const struct sandbox sandbox = {stage.folder,
                                        .environment = make_environment(session, chip, &stage, library, &arena)};
        COMPILE_ADD(command, python, arena_format(&arena, "%s/harness/suite/plugin.py", data_folder()),
                    "--run-simulator");
        compile_list_add(&command, request->arguments ? request->arguments : (const char *const[]){NULL});
        arrput(command, NULL);
        session_status(session, "suite, %s: collecting the tests", chip_name(chip));
        ok = server_run(&sandbox, command, take_note, &tally, &outcome, error) &&
             check_ending(&tally, outcome, log, error);
    }
    if (ok) {
        tally_report(&tally, request->sample, request->simulator != NULL);
    }
    tally_free(&tally);
    if (stage.folder) {
        folder_remove(stage.folder);
    }
    arrfree(command);
    arena_free(&arena);
    return ok;
}
