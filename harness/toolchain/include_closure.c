#include "harness/toolchain/include_closure.h"

#include "base/path.h"
#include "harness/source/lexical.h"
#include "harness/source/source.h"
#include "harness/toolchain/confine.h"

void include_closure_free(struct include_closure *closure)
{
    shfree(closure->headers);
    shfree(closure->searched);
    arrfree(closure->folders);
}

static const struct compile_file *file_named(const struct compile_file *files, const char *name)
{
    for (size_t i = 0; i < arrlenu(files); i++) {
        if (strcmp(files[i].name, name) == 0) {
            return &files[i];
        }
    }
    return NULL;
}

const struct compile_file *include_closure_generated(const struct run *run, const char *name)
{
    const struct compile_file *declarations = file_named(run->job->declarations, name);
    return declarations ? declarations : file_named(run->job->files, name);
}

/* The job's name for `header` in the first `length` bytes of `folder`, if it is there. */
static const char *look_in(const struct run *run, const char *folder, size_t length, const char *header)
{
    struct text name = {0}, path = {0};
    if (length > 1 || *folder != '.') {
        text_add_bytes(&name, folder, length);
        text_add_bytes(&name, "/", length > 0);
    }
    text_add_bytes(&name, header, strlen(header));
    const char *real = run_real_path(run, name.bytes, &path);
    const bool is_there =
        real ? sources_present(run->compiler->sources, real) : include_closure_generated(run, name.bytes) != NULL;
    const char *found = is_there ? arena_string(run->arena, name.bytes) : NULL;
    text_free(&name);
    text_free(&path);
    return found;
}

static void note_folder(struct include_closure *closure, const char *folder)
{
    for (size_t i = 0; i < arrlenu(closure->folders); i++) {
        if (closure->folders[i] == folder) {
            return;
        }
    }
    arrput(closure->folders, folder);
}

static const char *search(struct include_closure *closure, const char *header)
{
    const struct run *run = closure->run;
    const ptrdiff_t known = shgeti(closure->searched, header);
    if (known >= 0) {
        return closure->searched[known].value;
    }
    const char *found = NULL;
    for (size_t i = 0; !found && i < arrlenu(run->folders); i++) {
        found = look_in(run, run->folders[i], strlen(run->folders[i]), header);
        if (found) {
            note_folder(closure, run->folders[i]);
        }
    }
    header = arena_string(run->arena, header);
    shput(closure->searched, header, found);
    return found;
}

const char *include_closure_find(struct include_closure *closure, const char *includer, const char *header)
{
    const char *slash = strrchr(includer, '/');
    const size_t length = slash && header[1] != '/' ? (size_t)(slash - includer) : 0;
    const char *beside = *header == '"' ? look_in(closure->run, includer, length, header + 1) : NULL;
    return beside ? beside : search(closure, header + 1);
}

bool include_closure_has(struct include_closure *closure, const char *name)
{
    return shgeti(closure->headers, path_tidy(closure->run->arena, name)) >= 0;
}

static bool reach(struct include_closure *closure, const char *name)
{
    const struct run *run = closure->run;
    struct reached_header header = {path_tidy(run->arena, name)};
    if (shgeti(closure->headers, header.key) >= 0) {
        return true;
    }
    struct text path = {0};
    header.path = arena_string(run->arena, run_real_path(run, name, &path));
    header.generated = header.path ? NULL : file_named(run->job->declarations, name);
    text_free(&path);
    if (header.path ? !confine_check_source(run, name, &(struct error){0}) : !header.generated) {
        return false;
    }
    if (header.path) {
        header.words = sources_words(run->compiler->sources, header.path);
    }
    shputs(closure->headers, header);
    const char **named = header.path ? sources_headers(run->compiler->sources, header.path)
                                     : source_named_headers(header.generated->contents, run->arena);
    bool is_shared = true;
    for (size_t i = 0; is_shared && i < arrlenu(named); i++) {
        const char *found = include_closure_find(closure, name, named[i]);
        is_shared = !found || reach(closure, found);
    }
    if (!header.path) {
        arrfree(named);
    }
    return is_shared;
}

void include_closure_cut(struct include_closure *closure, size_t count)
{
    while (shlenu(closure->headers) > count) {
        const char *last = closure->headers[shlenu(closure->headers) - 1].key;
        (void)shdel(closure->headers, last);
    }
}

bool include_closure_add(struct include_closure *closure, const char *name)
{
    const size_t before = shlenu(closure->headers);
    const bool is_shared = reach(closure, name);
    if (!is_shared) {
        include_closure_cut(closure, before);
    }
    return is_shared;
}

bool text_mentions(const char *text, const char *word)
{
    for (const char *at = text; (at = strstr(at, word)) != NULL; at++) {
        if (word_is(at, word) && (at == text || !is_word(at[-1]))) {
            return true;
        }
    }
    return false;
}

bool include_closure_mentions(const struct include_closure *closure, const char *word)
{
    const uint64_t key = sources_word_key(word, strlen(word));
    for (size_t i = 0; i < shlenu(closure->headers); i++) {
        const struct reached_header *header = &closure->headers[i];
        if (header->path ? index_map_get(&header->words, key) != INDEX_NONE
                         : text_mentions(header->generated->contents, word)) {
            return true;
        }
    }
    return false;
}
