/* Finding the sites: the half of sites.h that reads sources. */
#include <errno.h>
#include <fts.h>
#include <string.h>

#include "harness/debug/sites.h"
#include "harness/source/source.h"

static const char *const assert_macros[] = {"LLK_ASSERT", "LLK_PANIC"};

struct header {
    const char *file;
    enum site_layer layer;
    bool is_shared; /* it is the compute API's */
    struct source source;
};

struct scan {
    const char *root;
    enum chip chip;
    struct arena *arena;
    struct header *headers; /* stb_ds arrays, these three */
    struct site *sites;
    struct site_span *spans;
};

const char *site_layer_name(enum site_layer layer)
{
    static const char *const names[LAYER_COUNT] = {
        [LAYER_CORE] = "core",
        [LAYER_COMMON] = "common",
        [LAYER_API] = "api",
        [LAYER_IO] = "io",
        [LAYER_SFPU] = "sfpu",
        [LAYER_HAL] = "hal",
        [LAYER_EXPERIMENTAL] = "experimental",
        [LAYER_COMPUTE] = "compute",
    };
    return names[layer];
}

/* `below` is a file's path from the folder that was searched, whose own files are of `layer`. */
static enum site_layer layer_of(const char *below, enum site_layer layer)
{
    if (strstr(below, "/experimental/")) {
        return LAYER_EXPERIMENTAL;
    }
    if (strstr(below, "/sfpu/") || strstr(below, "/llk_sfpu/")) {
        return LAYER_SFPU;
    }
    return strchr(below + 1, '/') && layer != LAYER_COMMON && layer != LAYER_COMPUTE ? LAYER_HAL : layer;
}

/* llk_assert.h defines the macros, and asserts nothing. */
static bool may_hold_sites(const char *name)
{
    return (text_ends_with(name, ".h") || text_ends_with(name, ".hpp") || text_ends_with(name, ".inl")) &&
           strcmp(name, "llk_assert.h") != 0;
}

static bool read_entry(struct scan *scan, const FTSENT *entry, size_t folder_length, enum site_layer layer,
                       struct error *error)
{
    if ((entry->fts_info == FTS_DNR || entry->fts_info == FTS_ERR || entry->fts_info == FTS_NS) &&
        entry->fts_errno != ENOENT) {
        return error_fail(error, entry->fts_path, "Make the whole tree readable.", "cannot be read: %s",
                          strerror(entry->fts_errno));
    }
    if (entry->fts_info != FTS_F || !may_hold_sites(entry->fts_name)) {
        return true;
    }
    struct header header = {.file = arena_string(scan->arena, entry->fts_path + strlen(scan->root) + 1),
                            .layer = layer_of(entry->fts_path + folder_length, layer),
                            .is_shared = layer == LAYER_COMPUTE};
    if (!source_read(entry->fts_path, &header.source, error)) {
        return false;
    }
    arrput(scan->headers, header);
    return true;
}

/* A folder that this release does not have holds no sites. */
static bool read_folder(struct scan *scan, const char *parent, const char *name, enum site_layer layer,
                        struct error *error)
{
    if (parent == NULL) {
        return true;
    }
    char *folders[] = {arena_format(scan->arena, "%s/%s/%s", scan->root, parent, name), NULL};
    FTS *walk = fts_open(folders, FTS_LOGICAL | FTS_NOCHDIR, NULL);
    if (walk == NULL) {
        return error_fail(error, folders[0], NULL, "cannot be read: %s", strerror(errno));
    }
    bool read = true;
    for (const FTSENT *entry; read && (entry = fts_read(walk)) != NULL;) {
        read = read_entry(scan, entry, strlen(folders[0]), layer, error);
    }
    fts_close(walk);
    return read;
}

static bool read_headers(struct scan *scan, const struct tree *tree, enum chip chip, struct error *error)
{
    const char *llk = tree_llk_folder(tree, chip), *api = tree_api_folder(tree, chip);
    if (llk == NULL) {
        return error_fail(error, scan->root, "Choose another architecture or another tree.",
                          "this tree has no library for %s", chip_name(chip));
    }
    const char *slash = strrchr(llk, '/');
    const char *above = slash ? arena_format(scan->arena, "%.*s", (int)(slash - llk), llk) : NULL;
    return read_folder(scan, llk, "llk_lib", LAYER_CORE, error) &&
           read_folder(scan, llk, "common/inc", LAYER_CORE, error) &&
           read_folder(scan, above, "common", LAYER_COMMON, error) &&
           read_folder(scan, api, "llk_api", LAYER_API, error) && read_folder(scan, api, "llk_io", LAYER_IO, error) &&
           read_folder(scan, "tt_metal/hw/inc", "api/compute", LAYER_COMPUTE, error);
}

static void add_spans_of_macro(struct scan *scan, const char *macro, size_t site)
{
    for (const struct header *header = scan->headers; header < scan->headers + arrlen(scan->headers); header++) {
        struct macro_use *uses =
            strstr(header->source.code, macro) ? source_macro_uses(&header->source, &macro, 1, scan->arena) : NULL;
        for (size_t i = 0; i < arrlenu(uses); i++) {
            arrput(scan->spans, ((struct site_span){header->file, uses[i].line, uses[i].last_line, site}));
        }
        arrfree(uses);
    }
}

/* What a conditional's first branch makes of the chip. Only a test of one ARCH_ macro is understood. */
enum branch { BRANCH_OPEN, BRANCH_TAKEN, BRANCH_SKIPPED };

static enum branch judge_condition(const char *directive, enum chip chip)
{
    const size_t length = strcspn(directive, "\n");
    const char *macro = memmem(directive, length, "ARCH_", strlen("ARCH_"));
    if (macro == NULL || strcspn(directive, "&|") < length) {
        return BRANCH_OPEN;
    }
    const bool negated = text_starts_with(directive, "ifndef") || strcspn(directive, "!") < length;
    const bool named = strncasecmp(macro + strlen("ARCH_"), chip_name(chip), strlen(chip_name(chip))) == 0;
    return named != negated ? BRANCH_TAKEN : BRANCH_SKIPPED;
}

/* The compute API is one set of headers for all chips. */
static bool is_for_chip(const struct source *source, unsigned line, enum chip chip)
{
    enum branch *branches = NULL;
    const char *end = source_line(source, line);
    for (const char *at = source->code; at < end; at += strcspn(at, "\n"), at += *at != '\0') {
        at += strspn(at, " \t\v");
        const char *directive = *at == '#' ? at + 1 + strspn(at + 1, " \t") : "";
        if (text_starts_with(directive, "if")) {
            arrput(branches, judge_condition(directive, chip));
        } else if (arrlenu(branches) > 0 && text_starts_with(directive, "el")) {
            arrlast(branches) = arrlast(branches) == BRANCH_TAKEN ? BRANCH_SKIPPED : BRANCH_OPEN;
        } else if (arrlenu(branches) > 0 && text_starts_with(directive, "endif")) {
            (void)arrpop(branches);
        }
    }
    bool skipped = false;
    for (size_t i = 0; i < arrlenu(branches); i++) {
        skipped |= branches[i] == BRANCH_SKIPPED;
    }
    arrfree(branches);
    return !skipped;
}

/* The compute API wraps each thread's statements in a macro, and the compiler gives all of them that macro's line. */
static void add_span_of_wrapper(struct scan *scan, const struct header *header, unsigned line)
{
    static const char *const wrappers[] = {"UNPACK", "MATH", "PACK"};
    struct macro_use *uses = source_macro_uses(&header->source, wrappers, COUNT_OF(wrappers), scan->arena);
    for (size_t i = 0; i < arrlenu(uses); i++) {
        if (uses[i].line < line && line <= uses[i].last_line) {
            arrput(scan->spans, ((struct site_span){header->file, uses[i].line, uses[i].line, arrlenu(scan->sites)}));
        }
    }
    arrfree(uses);
}

static void add_sites(struct scan *scan, const struct header *header)
{
    struct macro_use *uses = source_macro_uses(&header->source, assert_macros, COUNT_OF(assert_macros), scan->arena);
    for (size_t i = 0; i < arrlenu(uses); i++) {
        const struct macro_use *use = &uses[i];
        if (header->is_shared && !is_for_chip(&header->source, use->line, scan->chip)) {
            continue;
        }
        const bool always_fails = strcmp(use->first_argument, "false") == 0 || strcmp(use->first_argument, "0") == 0;
        const struct site site = {
            .place = {header->file, use->line, use->holder},
            .last_line = use->last_line,
            .layer = header->layer,
            .text = use->text,
            .condition = use->first_argument,
            .traps_for_callers = always_fails && use->is_whole_body,
        };
        if (use->in_definition) {
            add_spans_of_macro(scan, use->holder, arrlenu(scan->sites));
        } else {
            arrput(scan->spans, ((struct site_span){header->file, use->line, use->last_line, arrlenu(scan->sites)}));
        }
        if (header->is_shared) {
            add_span_of_wrapper(scan, header, use->line);
        }
        arrput(scan->sites, site);
    }
    arrfree(uses);
}

static int compare_headers(const void *left, const void *right)
{
    return strcmp(((const struct header *)left)->file, ((const struct header *)right)->file);
}

static int compare_spans(const void *left, const void *right)
{
    const struct site_span *a = left, *b = right;
    const int order = strcmp(a->file, b->file);
    return order != 0 ? order : (a->line > b->line) - (a->line < b->line);
}

bool sites_scan(const struct tree *tree, enum chip chip, struct sites *sites, struct error *error)
{
    *sites = (struct sites){0};
    struct scan scan = {.root = tree_root(tree), .chip = chip, .arena = &sites->arena};
    const bool read = read_headers(&scan, tree, chip, error);
    if (read && scan.headers) {
        qsort(scan.headers, arrlenu(scan.headers), sizeof *scan.headers, compare_headers);
        for (size_t i = 0; i < arrlenu(scan.headers); i++) {
            add_sites(&scan, &scan.headers[i]);
        }
        sites->count = arrlenu(scan.sites);
        sites->items = arena_copy(scan.arena, scan.sites, sites->count, sizeof *scan.sites);
        sites->span_count = arrlenu(scan.spans);
        sites->spans = arena_copy(scan.arena, scan.spans, sites->span_count, sizeof *scan.spans);
        qsort(sites->spans, sites->span_count, sizeof *sites->spans, compare_spans);
    }
    for (size_t i = 0; i < arrlenu(scan.headers); i++) {
        source_free(&scan.headers[i].source);
    }
    arrfree(scan.headers);
    arrfree(scan.sites);
    arrfree(scan.spans);
    if (!read) {
        sites_free(sites);
    }
    return read;
}

void sites_free(struct sites *sites)
{
    arena_free(&sites->arena);
    *sites = (struct sites){0};
}
