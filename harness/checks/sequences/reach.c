#include "harness/checks/sequences/reach.h"

#include <assert.h>
#include <dirent.h>
#include <regex.h>
#include <string.h>

#include "harness/source/source.h"

/* Every way in which the library writes the shared config. */
#define WRITE_PATTERN                                                                                                  \
    "\\<(TTI?_(OP_)?(WRCFG|RMWCIB[0-3]|REG2FLOP|CFGSHIFTMASK)|cfg_(reg_)?rmw\\w*|cfg_write)\\s*[(<]|"                  \
    "\\<cfg\\w*\\[[^];]*\\]\\s*[|&]?=[^=]"
#define MARK "W_"

/* The source's reader finds the uses of macros, so each write is made to look like one. */
static void mark_writes(char *code, const regex_t *pattern)
{
    regmatch_t match;
    for (char *line = code, *end; (end = strchr(line, '\n')) != NULL; line = end + 1) {
        *end = '\0';
        if ((strstr(line, "cfg") || strstr(line, "TT")) && regexec(pattern, line, 1, &match, 0) == 0) {
            memcpy(line + match.rm_so, MARK "() ", strlen(MARK "() "));
        }
        *end = '\n';
    }
}

static bool was_reached(struct call_stack *const *call_stacks, struct place function)
{
    for (size_t i = 0; i < arrlenu(call_stacks); i++) {
        const struct place *frames = call_stacks[i]->frames;
        for (const struct place *frame = frames; frame < frames + call_stacks[i]->frame_count; frame++) {
            if (strcmp(frame->function, function.function) == 0 && frame->file &&
                strcmp(frame->file, function.file) == 0) {
                return true;
            }
        }
    }
    return false;
}

static bool measure_file(const char *path, const char *file, const regex_t *pattern,
                         struct call_stack *const *call_stacks, struct arena *arena, struct reach *reach,
                         struct error *error)
{
    struct source source = {0};
    if (!source_read(path, &source, error)) {
        return false;
    }
    mark_writes(source.code, pattern);
    struct macro_use *uses = source_macro_uses(&source, (const char *const[]){MARK}, 1, arena);
    for (size_t i = 0; i < arrlenu(uses); i++) {
        const struct place function = {file, uses[i].line, uses[i].holder};
        if (*function.function && !uses[i].in_definition &&
            (i == 0 || strcmp(uses[i - 1].holder, uses[i].holder) != 0)) {
            reach->writers++;
            if (!was_reached(call_stacks, function)) {
                arrput(reach->missed, function);
            }
        }
    }
    arrfree(uses);
    source_free(&source);
    return true;
}

static int is_header(const struct dirent *entry)
{
    return entry->d_name[0] != '.' && text_ends_with(entry->d_name, ".h");
}

bool reach_measure(const struct tree *tree, enum chip chip, struct call_stack *const *call_stacks, struct arena *arena,
                   struct reach *reach, struct error *error)
{
    static const char *const folders[] = {"common/inc", "llk_lib"};
    regex_t pattern;
    bool ok = regcomp(&pattern, WRITE_PATTERN, REG_EXTENDED) == 0;
    assert(ok);
    *reach = (struct reach){0};
    for (size_t i = 0; i < COUNT_OF(folders); i++) {
        const char *folder = arena_format(arena, "%s/%s", tree_llk_folder(tree, chip), folders[i]);
        struct dirent **entries = NULL;
        const int count =
            scandir(arena_format(arena, "%s/%s", tree_root(tree), folder), &entries, is_header, alphasort);
        for (int entry = 0; entry < count; entry++) {
            const char *file = arena_format(arena, "%s/%s", folder, entries[entry]->d_name);
            ok = ok &&
                 (call_stacks_is_primitive(file) || measure_file(arena_format(arena, "%s/%s", tree_root(tree), file),
                                                                 file, &pattern, call_stacks, arena, reach, error));
            free(entries[entry]);
        }
        free(entries);
    }
    regfree(&pattern);
    return ok;
}
