#include "tests/bench/mutants/mutant.h"

#include <glob.h>
#include <inttypes.h>
#include <regex.h>
#include <string.h>
#include <xxhash.h>

#include "base/files.h"
#include "harness/source/source.h"

enum { GROUPS = 4, HEADER_BYTES_MAX = 16 << 20 };

static const char *const kinds[MUTANT_KIND_COUNT] = {"delete-assert", "loosen-assert", "tighten-assert", "drop-stall",
                                                     "narrow-stall",  "widen-write",   "drop-restore",   "handover",
                                                     "stride",        "dataflow",      "float",          "integer",
                                                     "comparison",    "operator",      "statement",      "register"};

#define CONDITION "LLK_ASSERT\\([^;\"]*"
#define ARGUMENTS "\\([^;{}]*\\);"
#define RESTORES "(cfg_reg_rmw_tensix<[^;]*>|cfg_rmw|TTI?_(WRCFG|SETC16|REG2FLOP|SETADC[A-Z]*))" ARGUMENTS
#define HANDS_OVER "(t6_semaphore_(post|get)(<[^;(]*>)?|TTI_(SETDVALID|CLEARDVALID)|\\bsemaphore_(post|get))" ARGUMENTS

/* Extended regular expressions, on the text without comments. In a replacement, & is the match and \N a group. */
static const struct {
    enum mutant_kind kind;
    const char *pattern, *replacement;
    const char *within; /* part of the function's name, or NULL */
} operators[] = {
    {MUTANT_DELETE, "LLK_ASSERT\\(", "&true || "},
    {MUTANT_LOOSEN, "(" CONDITION "[a-z_)] )<( )", "\\1<=\\2"},
    {MUTANT_LOOSEN, "(" CONDITION "[a-z_)] )<=( )", "\\1<= 1 +\\2"},
    {MUTANT_LOOSEN, "(" CONDITION "[a-z_)] )==( [0-9])", "\\1>=\\2"},
    {MUTANT_TIGHTEN, "(" CONDITION "[a-z_)] )<=( )", "\\1<\\2"},
    {MUTANT_TIGHTEN, "(" CONDITION "[a-z_)] )<( )", "\\1+ 1 <\\2"},
    {MUTANT_TIGHTEN, "(LLK_ASSERT\\([[:space:]]*)[a-zA-Z_.]+ == [A-Za-z0-9_:]+ \\|\\| ", "\\1"},
    {MUTANT_DROP_STALL, "TTI?_STALLWAIT" ARGUMENTS, ";"},
    {MUTANT_NARROW_STALL, "(TTI?_STALLWAIT\\([^;]*) \\| p_stall::[A-Z0-9_]+", "\\1"},
    {MUTANT_NARROW_STALL, "(TTI?_STALLWAIT\\([^;,]*, )p_stall::[A-Z0-9_]+ \\| ", "\\1"},
    {MUTANT_NARROW_STALL, "(TTI?_STALLWAIT\\([^;,]*, p_stall::UNPACK)\\)", "\\10)"},
    {MUTANT_NARROW_STALL, "(TTI?_STALLWAIT\\([^;,]*, [^;,]*, )p_stall::(MATH|WAIT_SFPU),", "\\10,"},
    {MUTANT_NARROW_STALL, "(TTI?_STALLWAIT\\([^;]*, p_stall::(MATH|WAIT_SFPU), )p_stall::[A-Z0-9_]+\\)", "\\10)"},
    {MUTANT_WIDEN, "(cfg_reg_rmw_tensix)<([A-Za-z0-9_]+)_RMW>", "\\1<\\2_ADDR32, \\2_SHAMT, 0xffffffff>"},
    {MUTANT_WIDEN, "(cfg_rmw)\\(([A-Z0-9_]+)_RMW,", "\\1(\\2_ADDR32, \\2_SHAMT, 0xffffffff,"},
    {MUTANT_DROP_RESTORE, RESTORES, ";", "uninit"},
    {MUTANT_DROP_RESTORE, RESTORES, ";", "_clear_"},
    {MUTANT_HANDOVER, HANDS_OVER, ";"},
    {MUTANT_HANDOVER, HANDS_OVER, "{ & & }"},
    {MUTANT_HANDOVER, "p_setrwc::CLR_(AB|A|B)\\b", "p_setrwc::CLR_NONE"},
    {MUTANT_STRIDE, "(\\.incr = )([1-9][0-9]*)", "\\12 * \\2"},
    {MUTANT_STRIDE, "(std::uint32_t (MOP_(OUTER|INNER)_LOOP|(outer|inner)_?loop) += )", "\\11 + "},
    {MUTANT_DATAFLOW, "noc_[a-z_]+(issued|acked)\\[noc\\] \\+= [^;]*;", ";"},
    {MUTANT_DATAFLOW, "(while \\(!)(ncrisc_[a-z_]+\\()", "\\1true && \\2"},
    {MUTANT_DATAFLOW, "(while \\(!ncrisc_noc_)nonposted_writes_flushed", "\\1nonposted_writes_sent"},
    {MUTANT_DATAFLOW, "(while \\(!ncrisc_(dynamic_)?noc_)reads_flushed", "\\1posted_writes_sent"},
    {MUTANT_DATAFLOW, "while \\(!noc_cmd_buf_ready" ARGUMENTS, ";"},
    {MUTANT_DATAFLOW, "(\\} while \\()([^;]*\\);)", "\\1false && \\2"},
    {MUTANT_DATAFLOW, "inc_noc_counter_val<[^;>]*>" ARGUMENTS, ";"},
    {MUTANT_DATAFLOW, "noc_nonposted_writes_acked(\\[noc\\] \\+=)", "noc_nonposted_atomics_acked\\1"},
    {MUTANT_DATAFLOW, "noc_(reads|nonposted_writes)(_num_issued\\[noc\\] \\+=)", "noc_posted_writes\\2"},
    {MUTANT_FLOAT, "\\b([0-9]+\\.[0-9]*[1-9][0-9]*|[1-9][0-9]*\\.[0-9]*)([eE][-+]?[0-9]+)?[fF]?", "(1.0625f * &)"},
    {MUTANT_FLOAT, "\\b0x[0-9a-fA-F.]+p[-+]?[0-9]+[fF]?", "(1.0625f * &)"},
    {MUTANT_INTEGER, "([(,=] ?)(0x[0-9a-fA-F]+|[1-9][0-9]*)([,;)])", "\\1\\2 + 1\\3"},
    {MUTANT_COMPARISON, " ([<>]) ", " \\1= "},
    {MUTANT_COMPARISON, " ([<>])= ", " \\1 "},
    {MUTANT_COMPARISON, " == ", " != "},
    {MUTANT_COMPARISON, " != ", " == "},
    {MUTANT_OPERATOR, " \\+(=?) ", " -\\1 "},
    {MUTANT_OPERATOR, " [-*](=?) ", " +\\1 "},
    {MUTANT_OPERATOR, " [&^](=?) ", " |\\1 "},
    {MUTANT_OPERATOR, " \\| ", " bitand "},
    {MUTANT_OPERATOR, " <<(=?) ", " >>\\1 "},
    {MUTANT_OPERATOR, " >>(=?) ", " <<\\1 "},
    {MUTANT_STATEMENT, "TTI?_SFP[A-Z0-9_]*(" ARGUMENTS "|;)", ";"},
    {MUTANT_STATEMENT, "([;{}][[:space:]]+)[a-zA-Z_][][a-zA-Z0-9_:]*( +[-+*&|^]?= [^;{}]*|\\+\\+);", "\\1;"},
    {MUTANT_REGISTER, "(ckernel::)?p_sfpu::LREG[0-7]\\b", "(& ^ 1)"},
};

const char *mutant_kind_name(enum mutant_kind kind)
{
    return kinds[kind];
}

static const char *expand(const char *replacement, const char *text, const regmatch_t *groups, struct arena *arena)
{
    struct text expanded = {0};
    for (const char *at = replacement; *at; at++) {
        if (*at == '\\' || (*at == '&' && at[1] != '&' && (at == replacement || at[-1] != '&'))) {
            regmatch_t group = groups[*at == '&' ? 0 : *++at - '0'];
            text_add_bytes(&expanded, text + group.rm_so, (size_t)(group.rm_eo - group.rm_so));
        } else {
            text_add_bytes(&expanded, at, 1);
        }
    }
    const char *kept = arena_string(arena, text_string(&expanded));
    text_free(&expanded);
    return kept;
}

/* NULL outside any function, and in a macro. */
static const char *function_at(const struct definition_span *spans, const char *at, struct arena *arena)
{
    for (const struct definition_span *span = spans; span < spans + arrlenu(spans); span++) {
        if (span->body <= at && at < span->end) {
            const int length = (int)strcspn(span->name, " (<");
            return span->is_macro ? NULL : arena_format(arena, "%.*s", length, span->name);
        }
    }
    return NULL;
}

/* In a directive, or in an assert of either kind, which the other operators see to. */
static bool is_inert(const char *code, const char *at)
{
    const char *line = at, *statement = at;
    while (line > code && line[-1] != '\n') {
        line--;
    }
    while (statement > code && !strchr(";{}", statement[-1])) {
        statement--;
    }
    return line[strspn(line, " ")] == '#' ||
           memmem(statement, (size_t)(at - statement), "LLK_ASSERT", strlen("LLK_ASSERT")) ||
           memmem(statement, (size_t)(at - statement), "static_assert", strlen("static_assert"));
}

static void name(struct mutant *mutant, const char *function, const struct mutant *earlier, struct arena *arena)
{
    const char *all = arena_format(arena, "%s|%s|%s|%s", mutant->file, function, mutant->before, mutant->after);
    const char *stem = arena_format(arena, "%s-%s-%s-%06" PRIx32, chip_short_name(mutant->chip), kinds[mutant->kind],
                                    function, XXH32(all, strlen(all), 0) >> 8);
    size_t twins = 0;
    for (size_t i = arrlenu(earlier); i-- > 0 && earlier[i].file == mutant->file;) {
        twins += text_starts_with(earlier[i].id, stem);
    }
    mutant->id = arena_format(arena, "%s.%zu", stem, twins);
}

bool mutants_find_in(const char *root, const char *file, enum chip chip, struct arena *arena, struct mutant **mutants,
                     struct error *error)
{
    struct source source;
    struct text original = {0};
    const char *path = arena_format(arena, "%s/%s", root, file);
    if (!file_read(path, HEADER_BYTES_MAX, &original, error) || !source_read(path, &source, error)) {
        text_free(&original);
        return false;
    }
    struct definition_span *spans = source_definitions(&source);
    const bool is_sfpus = strstr(file, "sfpu/") != NULL;
    for (size_t i = 0; i < COUNT_OF(operators); i++) {
        if ((operators[i].kind == MUTANT_DATAFLOW && strstr(file, "tt_llk_")) ||
            (operators[i].kind >= MUTANT_FLOAT) != is_sfpus) {
            continue;
        }
        regex_t pattern;
        regmatch_t groups[GROUPS];
        if (regcomp(&pattern, operators[i].pattern, REG_EXTENDED) != 0) {
            abort();
        }
        for (size_t at = 0; regexec(&pattern, source.code + at, GROUPS, groups, 0) == 0;
             at += (size_t)groups[0].rm_eo) {
            struct mutant mutant = {.chip = chip,
                                    .kind = operators[i].kind,
                                    .file = file,
                                    .line = 1,
                                    .start = at + (size_t)groups[0].rm_so,
                                    .size = (size_t)(groups[0].rm_eo - groups[0].rm_so)};
            const char *function = function_at(spans, source.code + mutant.start, arena), *line = original.bytes;
            for (const char *end; (end = memchr(line, '\n', (size_t)(original.bytes + mutant.start - line)));
                 line = end + 1) {
                mutant.line++;
            }
            mutant.column = 1 + (unsigned)(original.bytes + mutant.start - line);
            if (!function || (operators[i].within && !strstr(function, operators[i].within)) ||
                (is_sfpus && is_inert(source.code, source.code + mutant.start + mutant.size - 1))) {
                continue;
            }
            mutant.before = expand("&", source.code + at, groups, arena);
            mutant.after = expand(operators[i].replacement, source.code + at, groups, arena);
            name(&mutant, function, *mutants, arena);
            arrput(*mutants, mutant);
        }
        regfree(&pattern);
    }
    arrfree(spans);
    text_free(&original);
    source_free(&source);
    return true;
}

static bool find_matching(const char *root, const char *const *patterns, size_t count, enum chip chip,
                          struct arena *arena, struct mutant **mutants, struct error *error)
{
    glob_t found = {0};
    for (size_t i = 0; i < count; i++) {
        glob(patterns[i], i ? GLOB_APPEND : 0, NULL, &found);
    }
    bool ok = true;
    for (size_t i = 0; ok && i < found.gl_pathc; i++) {
        ok = mutants_find_in(root, arena_string(arena, found.gl_pathv[i] + strlen(root) + 1), chip, arena, mutants,
                             error);
    }
    globfree(&found);
    return ok;
}

bool mutants_find(const struct tree *tree, enum chip chip, struct arena *arena, struct mutant **mutants,
                  struct error *error)
{
    const char *root = tree_root(tree), *library = tree_llk_folder(tree, chip);
    const char *const patterns[] = {
        arena_format(arena, "%s/%s/llk_lib/*.h", root, library),
        arena_format(arena, "%s/%s/common/inc/*.h", root, library),
        arena_format(arena, "%s/tt_metal/hw/inc/internal/tt-*/%s/noc_nonblocking_api*.h", root, chip_name(chip)),
        arena_format(arena, "%s/tt_metal/hw/inc/api/dataflow/dataflow_api.h", root),
    };
    return find_matching(root, patterns, COUNT_OF(patterns), chip, arena, mutants, error);
}

bool mutants_find_sfpu(const struct tree *tree, enum chip chip, struct arena *arena, struct mutant **mutants,
                       struct error *error)
{
    const char *root = tree_root(tree);
    const char *const patterns[] = {
        arena_format(arena, "%s/%s/llk_api/llk_sfpu/*.h", root, tree_api_folder(tree, chip)),
        arena_format(arena, "%s/%s/common/inc/sfpu/*.h", root, tree_llk_folder(tree, chip)),
    };
    return find_matching(root, patterns, COUNT_OF(patterns), chip, arena, mutants, error);
}

void mutant_apply(const struct mutant *mutant, const char *original, struct text *mutated)
{
    text_clear(mutated);
    text_add_bytes(mutated, original, mutant->start);
    text_add(mutated, "%s%s", mutant->after, original + mutant->start + mutant->size);
}
