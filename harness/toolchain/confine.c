#include "harness/toolchain/confine.h"

#include <dirent.h>
#include <fcntl.h>
#include <sys/stat.h>

#include "base/path.h"

#define CLANG_DENIAL "error: cannot open file '"
#define ASSEMBLER_REFUSAL "the assembler may read no file" /* harness/guest/clang/configuration.h */

/* A GCC's programs, and the libraries that they load. The pinned compiler is one static program. */
static const char *const system_paths[] = {"/usr", "/bin", "/lib", "/lib64", "/nix/store", "/etc/ld.so.cache", NULL};

static bool is_below_any(const char *path, const char *const *folders, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (folders[i] && path_below(path, folders[i])) {
            return true;
        }
    }
    return false;
}

static bool holds_sources(const char *name)
{
    return strcmp(name, "tt_metal") == 0 || strcmp(name, "ttnn") == 0;
}

/* Adds where the links in a folder lead, and to `folders` those that are to be looked through next. */
static void find_links(struct compiler *compiler, const char *folder, const char ***folders, struct arena *arena)
{
    const char *root = compiler->roots[0].folder;
    DIR *listing = opendir(folder);
    for (const struct dirent *entry; listing && (entry = readdir(listing));) {
        struct stat status;
        if (entry->d_name[0] == '.' || entry->d_type == DT_REG ||
            fstatat(dirfd(listing), entry->d_name, &status, AT_SYMLINK_NOFOLLOW) != 0) {
            continue;
        }
        const char *path = arena_format(arena, "%s/%s", folder, entry->d_name);
        if (S_ISLNK(status.st_mode)) {
            path = path_real(&compiler->arena, path);
            if (!path || path_below(path, root) || shgeti(compiler->linked, path) >= 0) {
                continue;
            }
            shput(compiler->linked, path, true);
        }
        if (folder != root || holds_sources(entry->d_name)) {
            arrput(*folders, path);
        }
    }
    if (listing) {
        closedir(listing);
    }
}

/* The tree is the user's choice, and so is wherever its links lead. The list does not change once it has been made. */
static void find_tree_links(struct compiler *compiler)
{
    struct arena arena = {0};
    const char **folders = NULL;
    pthread_mutex_lock(&compiler->lock);
    if (!compiler->knows_links) {
        arrput(folders, compiler->roots[0].folder);
    }
    while (arrlenu(folders) > 0) {
        const char *folder = arrpop(folders);
        find_links(compiler, folder, &folders, &arena);
    }
    compiler->knows_links = true;
    pthread_mutex_unlock(&compiler->lock);
    arrfree(folders);
    arena_free(&arena);
}

/* An stb_ds array of real paths, some of which may be NULL. The tree's links are not among them. */
static const char **permitted(const struct run *run)
{
    /* Where a GCC keeps its own headers, below its home, which may be /usr. */
    static const char *const homes[] = {"lib/gcc", "riscv64-unknown-elf", "lib/riscv64-unknown-elf", "riscv-tt-elf"};
    const struct compiler *compiler = run->compiler;
    const struct toolchain *toolchain = &compiler->toolchain;
    const char **paths = NULL;
    for (size_t i = 0; i < arrlenu(compiler->roots); i++) {
        arrput(paths, compiler->roots[i].folder);
    }
    for (const char *const *folder = toolchain->includes[0]; *folder && **folder == '/'; folder++) {
        arrput(paths, path_real(run->arena, *folder));
    }
    for (size_t i = 0; i < COUNT_OF(homes); i++) {
        arrput(paths, path_real(run->arena, arena_format(run->arena, "%s/%s", toolchain->home, homes[i])));
    }
    if (toolchain->vector_headers) {
        arrput(paths, path_real(run->arena, toolchain->vector_headers));
    }
    for (size_t i = 0; i < run->job->readable_count; i++) {
        arrput(paths, run->job->readable[i]);
    }
    return paths;
}

static void add_programs(const struct run *run, const char ***paths)
{
    const struct toolchain *toolchain = &run->compiler->toolchain;
    compile_list_add(paths, system_paths);
    COMPILE_ADD(*paths, toolchain->home, *toolchain->compile[0] == '/' ? toolchain->compile[0] : NULL);
    /* The compiler may be a script that starts another. */
    for (char *rest = arena_string(run->arena, getenv("PATH")), *folder; (folder = strsep(&rest, ":"));) {
        COMPILE_ADD(*paths, *folder == '/' ? folder : NULL);
    }
}

const char *const *confine_readable(const struct run *run, const char *scratch, const char **built)
{
    if (!run->job->is_confined) {
        return NULL;
    }
    const char **exact = permitted(run), **paths = NULL;
    for (size_t i = 0; i < arrlenu(exact); i++) {
        COMPILE_ADD(paths, exact[i]);
    }
    for (size_t i = 0; i < arrlenu(built); i++) {
        arrput(paths, built[i]);
    }
    COMPILE_ADD(paths, scratch, "/dev/null");
    if (!run_is_clang(run)) {
        add_programs(run, &paths);
    }
    find_tree_links(run->compiler);
    for (size_t i = 0; i < shlenu(run->compiler->linked); i++) {
        arrput(paths, run->compiler->linked[i].key);
    }
    arrput(paths, NULL);
    const char *const *readable = arena_copy(run->arena, paths, arrlenu(paths), sizeof *paths);
    arrfree(exact);
    arrfree(paths);
    return readable;
}

static bool refuse(const struct run *run, const char *name, struct error *error)
{
    struct text path = {0};
    const char *real = run_real_path(run, name, &path);
    error_set(error, real ? real : name, run->job->confinement_remedy,
              "is not read for a case or a capture: it is outside the tree, the toolchain and the case's own folder");
    text_free(&path);
    return false;
}

static bool refuse_assembler(const struct run *run, struct error *error)
{
    return error_fail(error, "inline assembly", run->job->confinement_remedy,
                      "a file that the assembler brings in is not read for a case or a capture");
}

/* With the directives that could make a name out of parts, there is none to look for. */
bool confine_check_assembly(const struct run *run, const char *assembly, struct error *error)
{
    static const char *const directives[] = {".incbin", ".include", ".macro", ".irp", ".altmacro", ".purgem"};
    static const char *const own[] = {".macro .incbin file:vararg", ".macro .include file:vararg",
                                      ".macro .ttinsn word", ".macro tt.cache.cflush.d.l1 line",
                                      ".macro tt.cache.cdiscard.d.l1 line"};
    unsigned defined = 0;
    for (char *rest = arena_string(run->arena, assembly), *line; (line = strsep(&rest, "\n"));) {
        line += strspn(line, " \t");
        size_t which = 0;
        while (which < COUNT_OF(own) && (strcmp(line, own[which]) != 0 || defined >> which & 1)) {
            which++;
        }
        defined |= 1U << which;
        for (size_t i = 0; which == COUNT_OF(own) && i < COUNT_OF(directives); i++) {
            if (strcasestr(line, directives[i])) {
                return refuse_assembler(run, error);
            }
        }
    }
    return true;
}

bool confine_check_messages(const struct run *run, const char *messages, struct error *error)
{
    static const char *const leads[] = {"fatal error: ", "Error: can't open ", "Error: file not found: "};
    for (char *rest = arena_string(run->arena, messages), *line;
         run->job->is_confined && (line = strsep(&rest, "\n"));) {
        char *denial = strstr(line, ": Permission denied"), *quoted = strstr(line, CLANG_DENIAL);
        if (strstr(line, "error: " ASSEMBLER_REFUSAL)) {
            return refuse_assembler(run, error);
        }
        if (denial && quoted && quoted < denial) {
            quoted += strlen(CLANG_DENIAL);
            return confine_check_source(run, arena_format(run->arena, "%.*s", (int)(denial - quoted - 1), quoted),
                                        error);
        }
        for (size_t i = 0; i < COUNT_OF(leads); i++) {
            const char *name = strstr(line, leads[i]);
            if (name && (denial ? denial > name : i == COUNT_OF(leads) - 1)) {
                name += strlen(leads[i]);
                const char *end = strstr(name, " for reading") ? strstr(name, " for reading")
                                  : denial                     ? denial
                                                               : name + strlen(name);
                return confine_check_source(
                    run, arena_format(run->arena, "%.*s", end > name ? (int)(end - name) : 0, name), error);
            }
        }
    }
    return true;
}

/* Neither GCC after a fatal error nor the assembler after any lists what it has read, and their errors quote it. */
const char *confine_screen(const struct run *run, const char *messages, bool listed)
{
    const char *start = messages;
    if (run->job->is_confined && !process_can_confine()) {
        if (strstr(messages, ": Error: ")) {
            return "the assembler refuses it, in words that are shown only on a Linux with Landlock\n";
        }
        start = !listed && strstr(messages, "fatal error: ") ? strstr(messages, "fatal error: ") : messages;
    }
    while (start > messages && start[-1] != '\n') {
        start--;
    }
    return arena_string(run->arena, start);
}

/* Most names show by themselves that they stay inside. */
static bool is_plainly_inside(const struct run *run, const char *name)
{
    const struct toolchain *toolchain = &run->compiler->toolchain;
    return !strstr(name, "..") &&
           (!strchr(name, '/') || text_starts_with(name, "tree/") || text_starts_with(name, "llkfuzz/") ||
            is_below_any(name, toolchain->includes[0], COUNT_OF(toolchain->includes[0])));
}

bool confine_check_source(const struct run *run, const char *name, struct error *error)
{
    while (text_starts_with(name, "./")) {
        name += 2;
    }
    if (!run->job->is_confined || is_plainly_inside(run, name)) {
        return true;
    }
    struct text path = {0};
    const char *given = run_real_path(run, name, &path), *real = given ? path_real(run->arena, given) : NULL;
    const char **exact = permitted(run);
    bool is_inside = real && is_below_any(real, exact, arrlenu(exact));
    if (real && !is_inside) {
        find_tree_links(run->compiler);
        for (size_t i = 0; !is_inside && i < shlenu(run->compiler->linked); i++) {
            is_inside = path_below(real, run->compiler->linked[i].key) != NULL;
        }
    }
    arrfree(exact);
    text_free(&path);
    return is_inside || refuse(run, name, error);
}

bool confine_check_list(const struct run *run, const char *list, struct error *error)
{
    bool ok = true;
    for (char *rest = arena_string(run->arena, list), *name; ok && (name = strsep(&rest, "\n"));) {
        ok = confine_check_source(run, name, error);
    }
    return ok;
}
