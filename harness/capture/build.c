#include "harness/capture/build.h"

#include <string.h>

#include "base/files.h"
#include "base/path.h"

#define NAME_START "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_"

void capture_build_free(struct capture_build *build)
{
    arrfree(build->flags);
    arrfree(build->includes);
    arrfree(build->files);
}

static void add_item(struct text *text, const char *item)
{
    text_add(text, "\n  - ");
    yaml_add_scalar(text, item);
}

bool capture_build_write(const struct capture_build *build, const char *capture, uint32_t number, struct error *error)
{
    struct arena arena = {0};
    struct text text = {0};
    const char *folder = arena_format(&arena, "%s/builds/%u", capture, number);
    bool ok = true;
    text_add(&text, "llkfuzz: 1\nsource: ");
    yaml_add_scalar(&text, build->source);
    text_add(&text, "\nflags:");
    for (size_t i = 0; i < arrlenu(build->flags); i++) {
        add_item(&text, build->flags[i]);
    }
    text_add(&text, "\nincludes:");
    for (size_t i = 0; i < arrlenu(build->includes); i++) {
        add_item(&text, build->includes[i]);
    }
    text_add(&text, "\nfiles:");
    for (const struct compile_file *file = build->files; ok && file < build->files + arrlen(build->files); file++) {
        add_item(&text, file->name);
        ok = file_write(arena_format(&arena, "%s/%s", folder, file->name), file->contents, strlen(file->contents),
                        error);
    }
    text_add(&text, "\n");
    ok = ok && file_write(arena_format(&arena, "%s/build", folder), text.bytes, text.size, error);
    text_free(&text);
    arena_free(&arena);
    return ok;
}

static bool read_list(const struct node *list, const char ***words, struct error *error)
{
    bool ok = true;
    for (size_t i = 0; ok && i < node_length(list); i++) {
        ok = node_string(node_at(list, i), arraddnptr(*words, 1), error);
    }
    return ok;
}

/* GCC takes a word that starts with @ for a file of further arguments, even as the value of a flag. */
bool capture_build_is_generated(const char *name)
{
    return strspn(name, NAME_START) > 0 && !name[strspn(name, NAME_START "0123456789.-")] &&
           (text_ends_with(name, ".h") || text_ends_with(name, ".hpp") || text_ends_with(name, ".cpp"));
}

/* A capture may come from anyone, and other flags could make the compiler run a program. */
static bool check_flags(const struct node *list, const char **flags, struct error *error)
{
    for (size_t i = 0; i < arrlenu(flags); i++) {
        const bool includes = strcmp(flags[i], "-include") == 0 && i + 1 < arrlenu(flags);
        i += includes;
        if (includes ? !capture_build_is_generated(flags[i])
                     : !text_starts_with(flags[i], "-D") || strspn(flags[i] + 2, NAME_START) == 0) {
            return node_fail(node_at(list, i), error, "write -DNAME, or -include and then one of `files`",
                             "a capture may not have the flag '%s'", flags[i]);
        }
    }
    return true;
}

static bool check_path(const struct node *node, const char *path, struct arena *arena, struct error *error)
{
    const char *closed = arena_format(arena, "%s/", path);
    return ((text_starts_with(closed, "tree/") || text_starts_with(closed, BUILD_OWN)) && !strstr(closed, "/../")) ||
           node_fail(node, error, "start it with tree/ or " BUILD_OWN ", and leave out ..",
                     "a capture may not name '%s'", path);
}

static bool check_paths(const struct capture_build *build, const struct node *root, struct arena *arena,
                        struct error *error)
{
    bool ok =
        capture_build_is_generated(build->source) || check_path(node_get(root, "source"), build->source, arena, error);
    for (size_t i = 0; ok && i < arrlenu(build->includes); i++) {
        ok = check_path(node_at(node_get(root, "includes"), i), build->includes[i], arena, error);
    }
    return ok;
}

static bool read_names(struct capture_build *build, const struct node *list, struct error *error)
{
    bool ok = true;
    for (size_t i = 0; ok && i < node_length(list); i++) {
        const char *name = NULL;
        ok = node_string(node_at(list, i), &name, error) &&
             (capture_build_is_generated(name) ||
              node_fail(node_at(list, i), error, "name a C++ file in this folder", "'%s' is no such file", name));
        arrput(build->files, ((struct compile_file){name}));
    }
    return ok;
}

bool capture_build_parse(struct capture_build *build, const struct node *root, struct arena *arena, struct error *error)
{
    static const char *const keys[] = {"llkfuzz", "source", "flags", "includes", "files", NULL};
    const struct node *source;
    return node_check_version(root, 1, error) && node_check_keys(root, keys, error) &&
           node_require(root, "source", &source, error) && node_string(source, &build->source, error) &&
           read_list(node_get(root, "flags"), &build->flags, error) &&
           check_flags(node_get(root, "flags"), build->flags, error) &&
           read_list(node_get(root, "includes"), &build->includes, error) && check_paths(build, root, arena, error) &&
           read_names(build, node_get(root, "files"), error);
}

bool capture_build_read(struct capture_build *build, const char *capture, uint32_t number, struct arena *arena,
                        struct error *error)
{
    const char *folder = arena_format(arena, "%s/builds/%u", capture, number);
    const struct node *root;
    struct text text = {0};
    *build = (struct capture_build){.own = arena_format(arena, "%s/sources", capture)};
    bool ok = yaml_read(arena_format(arena, "%s/build", folder), arena, &root, error) &&
              capture_build_parse(build, root, arena, error);
    for (struct compile_file *file = build->files; ok && file < build->files + arrlen(build->files); file++) {
        ok = file_read(arena_format(arena, "%s/%s", folder, file->name), BUILD_FILE_BYTES_MAX, &text, error);
        file->contents = arena_string(arena, text_string(&text));
    }
    text_free(&text);
    return ok;
}

static bool has_word(const char **words, const char *word)
{
    for (size_t i = 0; i < arrlenu(words); i++) {
        if (strcmp(words[i], word) == 0) {
            return true;
        }
    }
    return false;
}

/* A script may set tt-metal's variables itself, and a kernel may be given any define. */
static bool skips_checks(const char *flag)
{
    static const char *const defines[] = {"-DDEBUG_NULL_KERNELS", "-DDEBUG_EARLY_RETURN_KERNELS", "-DWATCHER_DISABLE_",
                                          "-DFORCE_WATCHER_OFF"};
    for (size_t i = 0; i < COUNT_OF(defines); i++) {
        if (text_starts_with(flag, defines[i])) {
            return true;
        }
    }
    return false;
}

struct kernel_recipe capture_build_recipe(const struct capture_build *build, const struct tree *tree, enum chip chip,
                                          enum processor processor, enum assert_mode mode, struct arena *arena)
{
    struct kernel_recipe recipe = {.chip = chip, .processor = processor, .include = build->source};
    struct compile_job *job = &recipe.job;
    const char *in_tree = compile_tree_file(build->source, arena);
    recipe.path =
        in_tree ? in_tree : build->source + (text_starts_with(build->source, BUILD_OWN) ? strlen(BUILD_OWN) : 0);
    kernel_job(job, tree, chip, processor, mode, arena);
    arrput(job->files, ((struct compile_file){"llkfuzz_program.h", ""}));
    for (size_t i = 0; i < arrlenu(build->files); i++) {
        arrput(job->files, build->files[i]);
    }
    for (size_t i = 0; i < arrlenu(build->flags); i++) {
        const bool defines = text_starts_with(build->flags[i], "-D");
        if (!defines || (!has_word(job->flags, build->flags[i]) && !skips_checks(build->flags[i]))) {
            arrput(job->flags, build->flags[i]);
        }
    }
    bool has_own = text_starts_with(build->source, BUILD_OWN);
    for (size_t i = 0; i < arrlenu(build->includes); i++) {
        has_own |= text_starts_with(arena_format(arena, "%s/", build->includes[i]), BUILD_OWN);
        if (!has_word(job->includes, build->includes[i])) {
            arrput(job->includes, build->includes[i]);
        }
    }
    job->is_confined = !build->is_live;
    job->confinement_remedy = "a capture's own kernels must include only the tree and each other, by relative paths";
    if (has_own) {
        job->readable = arena_copy(arena, &build->own, 1, sizeof build->own);
        job->readable_count = 1;
        recipe.folder = build->own;
        arrput(job->roots, ((struct compile_root){"case", build->own}));
    }
    return recipe;
}

bool capture_build_keep_sources(const struct kernel_recipe *recipe, const char *capture, struct error *error)
{
    struct arena arena = {0};
    struct text text = {0};
    const char *kept = arena_format(&arena, "%s/sources", capture);
    bool ok = true;
    for (size_t i = 0; ok && recipe->folder && strcmp(recipe->folder, kept) != 0 && i < recipe->source_count; i++) {
        const char *name = path_tidy(&arena, recipe->sources[i]);
        if (text_starts_with(name, BUILD_OWN)) {
            name += strlen(BUILD_OWN);
            ok = file_read(arena_format(&arena, "%s/%s", recipe->folder, name), BUILD_FILE_BYTES_MAX, &text, error) &&
                 file_write(arena_format(&arena, "%s/%s", kept, name), text_string(&text), text.size, error);
        }
    }
    text_free(&text);
    arena_free(&arena);
    return ok;
}
