#include "harness/toolchain/command.h"

#include "harness/toolchain/confine.h"
#include "harness/toolchain/diagnostics.h"

static void add_include(struct run *run, const char *flag, const char *folder, const char ***search)
{
    struct text path = {0};
    const char *real = run_real_path(run, folder, &path);
    COMPILE_ADD(run->options, flag, folder);
    if (real) {
        arrput(*search, arena_string(run->arena, real));
    }
    if (strcmp(flag, "-I") == 0) {
        arrput(run->folders, folder);
    }
    text_free(&path);
}

/* Debug information and __FILE__ name a file from its root. The pinned compiler's own keep its name. */
static void add_prefix_maps(struct run *run)
{
    static const char *const leads[] = {"", "./", WORKING_FOLDER "/", WORKING_FOLDER "/./"};
    COMPILE_ADD(run->options, "-ffile-prefix-map=" WORKING_FOLDER "=.");
    for (const struct compile_root *root = run->roots; root < run->roots + arrlen(run->roots); root++) {
        for (size_t i = 0; strcmp(root->name, TOOLCHAIN_ROOT) != 0 && i < COUNT_OF(leads); i++) {
            arrput(run->options, arena_format(run->arena, "-ffile-prefix-map=%s%s/=", leads[i], root->name));
            arrput(run->options, arena_format(run->arena, "-fdebug-prefix-map=%s%s/=", leads[i], root->name));
        }
    }
}

void command_prepare(struct run *run)
{
    const struct compile_job *job = run->job;
    const struct toolchain *toolchain = &run->compiler->toolchain;
    const struct compiler_kind *kind = toolchain->kind;
    toolchain_add_words(&run->options, kind->flags, run->arena);
    toolchain_add_words(&run->options, kind->targets[job->chip][job->core], run->arena);
    for (enum compile_need need = 0; need < NEED_COUNT; need++) {
        toolchain_add_words(&run->options, job->needs >> need & 1 ? kind->needs[need] : NULL, run->arena);
    }
    add_prefix_maps(run);
    const char **search = NULL;
    if (toolchain->vector_headers && job->core == CORE_TENSIX) {
        add_include(run, "-I", toolchain->vector_headers, &search);
    }
    add_include(run, "-I", STAND_INS, &search);
    for (size_t i = 0; i < arrlenu(job->includes); i++) {
        add_include(run, "-I", job->includes[i], &search);
    }
    if (kind->stand_ins) {
        add_include(run, "-isystem", kind->stand_ins, &search);
    }
    for (const char *const *folder = toolchain->includes[job->core == CORE_WIDE]; *folder; folder++) {
        add_include(run, "-isystem", *folder, &search);
    }
    run->search_path = sources_search_path(run->compiler->sources, search, arrlenu(search));
    arrfree(search);
}

static void drop_working_folder(struct text *messages)
{
    char *to = messages->bytes;
    for (const char *from = to; *from;) {
        if (*from == '/' && text_starts_with(from, WORKING_FOLDER "/")) {
            from += strlen(WORKING_FOLDER "/");
        } else {
            *to++ = *from++;
        }
    }
    *to = '\0';
    messages->size = (size_t)(to - messages->bytes);
}

/* The compiler gets none of the user's environment but $PATH, since CPATH and the like are in no key. */
static bool invoke(struct workplace *place, const char **argv, struct error *error)
{
    const struct run *run = place->run;
    const char *const environment[] = {
        arena_format(run->arena, "PATH=%s", getenv("PATH") ? getenv("PATH") : "/usr/bin:/bin"), "LC_ALL=C",
        arena_format(run->arena, "TMPDIR=%s", place->folder), ("PWD=" WORKING_FOLDER), NULL};
    const char *program = argv[0];
    arrput(argv, NULL);
    const struct process_request request = {argv, place->folder, environment, .may_crash = true,
                                            .readable = confine_readable(run, place->folder, place->built)};
    int status = 0;
    const bool ran = process_run(&request, &place->messages, &status, error);
    arrfree(argv);
    drop_working_folder(&place->messages);
    place->succeeded = ran && status == 0;
    if (status == PROCESS_CRASHED) {
        text_add(&place->messages, "%s: internal compiler error: it crashed\n", run->compiler->toolchain.kind->name);
    }
    if (!ran || place->succeeded) {
        return ran;
    }
    if (!confine_check_messages(run, place->messages.bytes, error)) {
        return false;
    }
    const char *failure = diagnostics_environment_failure(place->messages.bytes, run->arena);
    return !failure || error_fail(error, program,
                                  "check free memory and the cache's disk space, or use fewer --jobs, and run again",
                                  "failed for a reason outside the sources: %s", failure);
}

static void add_all(const char ***argv, const char **words)
{
    for (size_t i = 0; i < arrlenu(words); i++) {
        arrput(*argv, words[i]);
    }
}

bool command_compile(struct workplace *place, const char **words, struct error *error)
{
    const struct run *run = place->run;
    const char **argv = NULL;
    compile_list_add(&argv, run->compiler->toolchain.compile);
    add_all(&argv, run->options);
    add_all(&argv, run->job->flags);
    add_all(&argv, words);
    arrfree(words);
    return invoke(place, argv, error);
}

bool command_link(struct workplace *place, const char **objects, const char *output, struct error *error)
{
    const struct toolchain *toolchain = &place->run->compiler->toolchain;
    const bool is_wide = place->run->job->core == CORE_WIDE;
    const char **argv = NULL, *script = place->run->job->linker_script;
    compile_list_add(&argv, toolchain->link);
    toolchain_add_words(&argv, toolchain->kind->link_flags, place->run->arena);
    COMPILE_ADD(argv, is_wide ? "-melf64lriscv" : "-melf32lriscv", "-T",
                script ? script : toolchain->kind->linker_scripts[is_wide], "-o", output);
    add_all(&argv, objects);
    compile_list_add(&argv, toolchain->runtime[is_wide]);
    arrfree(objects);
    return invoke(place, argv, error);
}
