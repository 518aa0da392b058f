#include "harness/debug/debug_index.h"

#include <dwarf.h>
#include <string.h>

#include "base/data.h"
#include "base/path.h"
#include "base/text.h"

bool debug_next_die(Dwarf_Die *die)
{
    return dwarf_siblingof(die, die) == 0;
}

bool debug_follow(Dwarf_Die *die, unsigned name, Dwarf_Die *target)
{
    Dwarf_Attribute attribute;
    return dwarf_formref_die(dwarf_attr_integrate(die, name, &attribute), target) != NULL;
}

uint32_t debug_number(Dwarf_Die *die, unsigned name)
{
    Dwarf_Attribute attribute;
    Dwarf_Word value;
    return dwarf_formudata(dwarf_attr_integrate(die, name, &attribute), &value) == 0 ? (uint32_t)value : 0;
}

bool debug_step_to_origin(Dwarf_Die *die)
{
    return debug_follow(die, DW_AT_abstract_origin, die) || debug_follow(die, DW_AT_specification, die);
}

Dwarf_Die debug_origin(Dwarf_Die *die)
{
    Dwarf_Die origin = *die;
    for (unsigned steps = 0; steps < NESTING_MAX && debug_step_to_origin(&origin);) {
        steps++;
    }
    return origin;
}

bool debug_is_assembly(Dwarf_Die *die)
{
    Dwarf_Die unit;
    return dwarf_diecu(die, &unit, NULL, NULL) && dwarf_srclang(&unit) == DW_LANG_Mips_Assembler;
}

/* The nearer root wins, since the cache may lie in the checkout. */
static const char *shorten_path(struct debug_index *index, const char *const roots[2], const char *path)
{
    const char *tidy = path_tidy(&index->arena, path);
    size_t skipped = 0;
    for (int i = 0; i < 2; i++) {
        const size_t length = strlen(roots[i]);
        if (length >= skipped && text_starts_with(tidy, roots[i]) && tidy[length] == '/') {
            skipped = length + 1;
        }
    }
    return tidy + skipped;
}

/* The files of one compilation unit, as a range of the index's. */
struct unit_files {
    uint32_t first;
    size_t count;
};

static struct unit_files add_files(struct debug_index *index, Dwarf_Die *unit)
{
    const char *const roots[] = {index->tree_root, path_tidy(&index->arena, data_folder())};
    struct unit_files added = {.first = (uint32_t)arrlenu(index->files)};
    Dwarf_Files *files;
    if (dwarf_getsrcfiles(unit, &files, &added.count) != 0) {
        added.count = 0;
    }
    for (size_t i = 0; i < added.count; i++) {
        const char *path = dwarf_filesrc(files, i, NULL, NULL);
        const char *name = path ? shorten_path(index, roots, path) : "";
        arrput(index->files, name);
    }
    return added;
}

static uint32_t file_number(struct unit_files files, uint64_t number)
{
    return number < files.count ? files.first + (uint32_t)number : 0;
}

/* The linker leaves what it discards at address 0, so that too is out of range. */
static bool in_code(const struct debug_index *index, Dwarf_Addr begin, Dwarf_Addr end)
{
    return index->base <= begin && begin <= end && end <= index->base + 4 * (Dwarf_Addr)index->word_count;
}

static void paint(const struct debug_index *index, uint32_t *words, Dwarf_Addr begin, Dwarf_Addr end, size_t value)
{
    for (Dwarf_Addr word = (begin - index->base) / 4; word < (end - index->base) / 4; word++) {
        words[word] = (uint32_t)value;
    }
}

static void add_row(struct debug_index *index, struct unit_files files, Dwarf_Line *line, Dwarf_Line *next)
{
    Dwarf_Addr begin, end;
    Dwarf_Files *table;
    size_t file;
    int number, column;
    bool ends_sequence;
    if (dwarf_lineendsequence(line, &ends_sequence) != 0 || ends_sequence || dwarf_lineaddr(line, &begin) != 0 ||
        dwarf_lineaddr(next, &end) != 0 || !in_code(index, begin, end) || dwarf_line_file(line, &table, &file) != 0 ||
        dwarf_lineno(line, &number) != 0 || dwarf_linecol(line, &column) != 0) {
        return;
    }
    const struct position position = {file_number(files, file), (uint32_t)number, (uint32_t)column};
    arrput(index->rows, ((struct line_row){(uint32_t)begin, (uint32_t)end, position}));
    paint(index, index->row_at, begin, end, arrlenu(index->rows));
}

/* Returns the new scope, or `parent` if the entry has no code. Children come later, and paint over it. */
static uint32_t add_scope(struct debug_index *index, struct unit_files files, Dwarf_Die *die, uint32_t parent)
{
    const size_t number = arrlenu(index->scopes);
    bool has_code = false;
    Dwarf_Addr base, begin, end;
    for (ptrdiff_t next = 0; (next = dwarf_ranges(die, next, &base, &begin, &end)) > 0;) {
        if (in_code(index, begin, end)) {
            paint(index, index->scope_at, begin, end, number);
            has_code = true;
        }
    }
    if (!has_code) {
        return parent;
    }
    struct scope scope = {.die = *die};
    if (dwarf_tag(die) == DW_TAG_inlined_subroutine) {
        scope.parent = parent;
        scope.call = (struct position){file_number(files, debug_number(die, DW_AT_call_file)),
                                       debug_number(die, DW_AT_call_line), debug_number(die, DW_AT_call_column)};
    }
    arrput(index->scopes, scope);
    return (uint32_t)number;
}

/* clang's assembler gives a function only as a label. It ends with its section. */
static void add_label(struct debug_index *index, Dwarf_Die *unit, Dwarf_Die *die)
{
    Dwarf_Addr entry, base, begin, end;
    for (ptrdiff_t next = 0;
         dwarf_lowpc(die, &entry) == 0 && (next = dwarf_ranges(unit, next, &base, &begin, &end)) > 0;) {
        if (begin <= entry && entry < end && in_code(index, entry, end)) {
            paint(index, index->scope_at, entry, end, arrlenu(index->scopes));
            arrput(index->scopes, ((struct scope){.die = *die}));
        }
    }
}

static void add_scopes(struct debug_index *index, struct unit_files files, Dwarf_Die *holder, uint32_t parent,
                       unsigned depth)
{
    Dwarf_Die die;
    if (depth == NESTING_MAX || dwarf_child(holder, &die) != 0) {
        return;
    }
    do {
        const int tag = dwarf_tag(&die);
        const bool is_function = tag == DW_TAG_subprogram || tag == DW_TAG_inlined_subroutine;
        if (tag == DW_TAG_label && depth == 0) {
            add_label(index, holder, &die);
        }
        add_scopes(index, files, &die, is_function ? add_scope(index, files, &die, parent) : parent, depth + 1);
    } while (debug_next_die(&die));
}

static void add_unit(struct debug_index *index, Dwarf_Die *unit)
{
    const struct unit_files files = add_files(index, unit);
    Dwarf_Lines *lines;
    size_t count;
    if (dwarf_getsrclines(unit, &lines, &count) == 0) {
        for (size_t i = 1; i < count; i++) {
            add_row(index, files, dwarf_onesrcline(lines, i - 1), dwarf_onesrcline(lines, i));
        }
    }
    add_scopes(index, files, unit, 0, 0);
}

void debug_index_init(struct debug_index *index, Dwarf *dwarf, uint32_t base, uint32_t code_bytes,
                      const char *tree_root)
{
    *index = (struct debug_index){.dwarf = dwarf, .word_count = code_bytes / 4};
    index->base = base;
    index->tree_root = path_tidy(&index->arena, tree_root);
    index->row_at = arena_new(&index->arena, index->word_count, sizeof *index->row_at);
    index->scope_at = arena_new(&index->arena, index->word_count, sizeof *index->scope_at);
    arrput(index->files, "");
    arrput(index->scopes, (struct scope){.function = ""});
    Dwarf_Die unit;
    for (Dwarf_CU *cu = NULL; dwarf && dwarf_get_units(dwarf, cu, &cu, NULL, NULL, &unit, NULL) == 0;) {
        add_unit(index, &unit);
    }
}

void debug_index_free(struct debug_index *index)
{
    arrfree(index->files);
    arrfree(index->rows);
    arrfree(index->scopes);
    arena_free(&index->arena);
}

static const char *function_of(struct debug_index *index, struct scope *scope)
{
    const char *name = scope->function ? NULL : dwarf_diename(&scope->die);
    if (name) {
        /* GCC writes "operator< <int>" where an operator's own brackets would run into its arguments'. */
        const size_t length = strcspn(name, text_starts_with(name, "operator<") ? " " : "<");
        scope->function = arena_format(&index->arena, "%.*s", (int)length, name);
    }
    return scope->function ? scope->function : "";
}

size_t debug_index_frames(struct debug_index *index, uint32_t pc, struct frame *frames, size_t frames_max)
{
    const uint32_t word = (pc - index->base) / 4;
    if (word >= index->word_count || (index->row_at[word] == 0 && index->scope_at[word] == 0)) {
        return 0;
    }
    struct position at = index->row_at[word] ? index->rows[index->row_at[word] - 1].position : (struct position){0};
    size_t count = 0;
    for (uint32_t number = index->scope_at[word]; count < frames_max && (count == 0 || number != 0);) {
        struct scope *scope = &index->scopes[number];
        frames[count++] =
            (struct frame){{index->files[at.file], at.line, function_of(index, scope)}, at.column, number};
        at = scope->call;
        number = scope->parent;
    }
    return count;
}
