#include "harness/checks/sequences/rows.h"

#include <string.h>

#include "harness/checks/sequences/describe.h"
#include "reports/audit.h"

enum { FIELDS_NAMED = 4 };

static const char *const stall_grades[STALL_GRADE_COUNT] = {"SAFE", "HARDENING-GAP", "OPEN", "LIVE-BUG"};
static const char *const word_grades[WORD_GRADE_COUNT] = {"", "SAFE-FRAGILE", "LATENT", "RACE"};

static const char *const stall_columns[] = {"place",   "function", "thread", "fields",         "read by", "guard",
                                            "verdict", "rule",     "speed",  "on other chips", "fix"};
static const char *const word_columns[] = {"word",    "fields", "writers", "overlap", "mutex or handshake",
                                           "verdict", "fix"};

struct listing {
    const struct session *session;
    const struct chip_rows *chips;
    const struct chip_rows *own;
    struct audit_row *rows; /* stb_ds array */
    struct arena arena;
};

static bool is_in_scope(const struct listing *listing, const struct call_stack *call_stack)
{
    bool touched = false;
    for (size_t i = 0; i < call_stack->frame_count; i++) {
        touched |= call_stack->frames[i].file && session_touches(listing->session, &call_stack->frames[i].file, 1);
    }
    return call_stack->in_library && touched;
}

static const char *name_fields(const struct field *const *fields, size_t count, struct arena *arena)
{
    const char *names = "";
    for (size_t i = 0; i < count && i < FIELDS_NAMED; i++) {
        names = arena_format(arena, "%s%s%s", names, i ? ", " : "", fields[i]->name);
    }
    return count > FIELDS_NAMED ? arena_format(arena, "%s and %zu more", names, count - FIELDS_NAMED) : names;
}

static const char *name_guard(const struct site_record *site, enum timing timing, unsigned units, struct arena *arena)
{
    const struct guard *guard = &site->guard;
    if (guard->kind == GUARD_NONE) {
        return site->grade != STALL_SAFE  ? "none"
               : !units                   ? "none needed: no unit reads it"
               : site->changed            ? "none needed: latched"
               : timing == TIMING_LATCHED ? "none needed: latched"
                                          : "none needed: no sequence changes its value";
    }
    return arena_format(arena, "%s%s at %s",
                        guard->kind == GUARD_WAIT   ? "a wait on "
                        : guard->kind == GUARD_SYNC ? "tensix_sync"
                                                    : "a poll or a mailbox",
                        describe_hazard_conditions(guard->conditions, arena),
                        describe_hazard_place(guard->call_stack->site, arena));
}

/* Whether the function of the same name guards itself on each of the other chips that were run. */
static const char *compare_with_siblings(struct listing *listing, const char *function)
{
    const char *text = "";
    for (enum chip chip = 0; chip < CHIP_COUNT; chip++) {
        const struct chip_rows *other = &listing->chips[chip];
        const struct site_record *sites = other->site_stats && other != listing->own ? other->site_stats->sites : NULL;
        int worst = -1;
        for (size_t i = 0; i < arrlenu(sites); i++) {
            if (sites[i].call_stack && strcmp(sites[i].call_stack->site.function, function) == 0 &&
                (int)sites[i].grade > worst) {
                worst = (int)sites[i].grade;
            }
        }
        if (worst >= 0) {
            text = arena_format(&listing->arena, "%s%s%s: %s", text, *text ? "; " : "", chip_name(chip),
                                worst == STALL_SAFE ? "guards itself" : stall_grades[worst]);
        }
    }
    return text;
}

static void add_row(struct listing *listing, struct audit_row row, const char *const *cells, size_t count)
{
    row.cells = arena_copy(&listing->arena, cells, count, sizeof *cells);
    arrput(listing->rows, row);
}

static void add_write_site(struct listing *listing, const struct site_record *site,
                           const struct redundant_sync *redundant_sync)
{
    struct arena *arena = &listing->arena;
    const struct place place = site->call_stack->site;
    const uint32_t guard_id = site->guard.kind == GUARD_SYNC ? site->guard.call_stack->site_id : UINT32_MAX;
    unsigned units = 0;
    enum timing timing = TIMING_LATCHED;
    for (size_t i = 0; i < arrlenu(site->fields); i++) {
        units |= site->fields[i]->units;
        timing =
            site->fields[i]->units && site->fields[i]->rule->timing < timing ? site->fields[i]->rule->timing : timing;
    }
    const char *cells[] = {
        describe_hazard_place(place, arena),
        place.function,
        thread_name(site->thread),
        site->fields ? name_fields(site->fields, arrlenu(site->fields), arena) : "a source bank",
        units ? arena_format(arena, "%s, %s", units_name(units), timing_name(timing)) : "",
        name_guard(site, timing, units, arena),
        stall_grades[site->grade],
        site->rule ? site->rule : "",
        guard_id < arrlenu(redundant_sync->sites) ? sync_grade_name(redundant_sync->sites[guard_id].grade) : "",
        compare_with_siblings(listing, place.function),
        site->rule ? describe_hazard_fix(site->rule, units, arena) : ""};
    add_row(listing,
            (struct audit_row){place, "config_write", site->rule ? site->rule : "SAFE", stall_grades[site->grade]},
            cells, COUNT_OF(cells));
}

static void add_sync_site(struct listing *listing, const struct site_record *site, enum sync_grade grade)
{
    struct arena *arena = &listing->arena;
    const struct place place = site->sync->site;
    const char *fix =
        grade == SYNC_REDUNDANT   ? "No sequence that was run needs it. Remove it if they stand for all callers."
        : grade == SYNC_OVER_SYNC ? arena_format(arena, "Use %s.", redundant_sync_replacement(site->thread, arena))
                                  : "";
    const char *cells[] = {describe_hazard_place(place, arena),
                           place.function,
                           thread_name(site->thread),
                           "",
                           "",
                           site->syncs_all ? "tensix_sync" : "mop_sync",
                           "",
                           "",
                           sync_grade_name(grade),
                           "",
                           fix};
    add_row(listing, (struct audit_row){place, "blocking_guard", sync_grade_name(grade), sync_grade_name(grade)}, cells,
            COUNT_OF(cells));
}

static int by_place(const void *left, const void *right)
{
    const struct audit_row *a = left, *b = right;
    const int order = strcmp(a->place.file, b->place.file);
    return order                            ? order
           : a->place.line != b->place.line ? (a->place.line < b->place.line ? -1 : 1)
                                            : strcmp(a->cells[2], b->cells[2]);
}

static void list_sites(struct listing *listing, const struct redundant_sync *redundant_sync)
{
    const struct site_record *sites = listing->own->site_stats->sites;
    for (size_t id = 0; id < arrlenu(sites); id++) {
        if (sites[id].call_stack && is_in_scope(listing, sites[id].call_stack)) {
            add_write_site(listing, &sites[id], redundant_sync);
        }
        if (id < arrlenu(redundant_sync->sites) && redundant_sync->sites[id].grade &&
            is_in_scope(listing, sites[id].sync)) {
            add_sync_site(listing, &sites[id], redundant_sync->sites[id].grade);
        }
    }
    if (listing->rows) {
        qsort(listing->rows, arrlenu(listing->rows), sizeof *listing->rows, by_place);
    }
}

static const char *name_protection(const struct word_record *word, struct arena *arena)
{
    uint32_t mutexes = UINT32_MAX;
    for (size_t i = 0; i < arrlenu(word->writers); i++) {
        mutexes &= word->writers[i].mutexes;
    }
    const char *handshake = describe_hazard_handshake(word->handshake, arena);
    return handshake ? handshake
           : mutexes ? arena_format(arena, "mutex %d", __builtin_ctz(mutexes))
                     : "none that all writers take";
}

static void add_word(struct listing *listing, uint32_t slot)
{
    struct arena *arena = &listing->arena;
    const struct word_record *word = &listing->own->site_stats->words[slot];
    const struct field_list named = fields_in_word(listing->own->fields, slot % BANK_SLOTS);
    const char *writers = "", *fields = "";
    bool in_scope = false;
    for (const struct word_writer *writer = word->writers; writer < word->writers + arrlenu(word->writers); writer++) {
        in_scope |= is_in_scope(listing, writer->call_stack);
        writers = arena_format(arena, "%s%s%s %s %s 0x%08x%s", writers, *writers ? "; " : "",
                               thread_name(writer->thread), describe_hazard_place(writer->call_stack->site, arena),
                               route_name(writer->route), writer->mask, writer->mutexes ? " under a mutex" : "");
    }
    for (size_t i = 0; i < named.count; i++) {
        fields = arena_format(arena, "%s%s%s", fields, i ? ", " : "", named.items[i]->name);
    }
    const char *cells[] = {arena_format(arena, "%u%s", slot % BANK_SLOTS, slot >= BANK_SLOTS ? " of bank 1" : ""),
                           fields,
                           writers,
                           word->overlap ? arena_format(arena, "0x%08x", word->overlap) : "none",
                           name_protection(word, arena),
                           word_grades[word->grade],
                           word->rule ? describe_hazard_fix(word->rule, 0, arena) : "Keep every write of it masked."};
    const struct call_stack *blamed = word->blamed ? word->blamed : word->writers[0].call_stack;
    if (in_scope) {
        add_row(listing,
                (struct audit_row){blamed->site, "shared_word", word->rule ? word->rule : "DISJOINT_MASKS",
                                   word_grades[word->grade]},
                cells, COUNT_OF(cells));
    }
}

static void publish(struct session *session, const struct chip_rows *chips, enum chip chip, enum check check,
                    bool is_audit)
{
    static const char *const stall_verdicts[] = {"SAFE", "HARDENING-GAP", "OPEN",      "LIVE-BUG",
                                                 "OK",   "OVER-SYNC",     "REDUNDANT", NULL};
    static const char *const word_verdicts[] = {"SAFE-FRAGILE", "LATENT", "RACE", NULL};
    static const struct audit_form forms[] = {
        {"Writes of config, and guards that block a RISC", stall_columns, COUNT_OF(stall_columns), stall_verdicts,
         "Only what the generated sequences run. Stores to GPRs, and the instruction that must follow a WRCFG, are not "
         "checked."},
        {"Config words with several writers", word_columns, COUNT_OF(word_columns), word_verdicts,
         "Only what the generated sequences run. The data-movement cores, the mover and STREAMWRCFG are not among the "
         "writers."},
    };
    struct listing listing = {session, chips, &chips[chip]};
    if (check == CHECK_RECONFIG_STALL) {
        list_sites(&listing, chips[chip].redundant_sync);
    }
    for (uint32_t slot = 0; check == CHECK_CFG_WORD_OVERLAP && slot < COUNT_OF(listing.own->site_stats->words);
         slot++) {
        if (listing.own->site_stats->words[slot].grade != WORD_UNSHARED) {
            add_word(&listing, slot);
        }
    }
    const struct audit audit = {chip,
                                check,
                                &forms[check == CHECK_CFG_WORD_OVERLAP],
                                listing.rows,
                                arrlenu(listing.rows),
                                session->options.changed != NULL,
                                session->changes.paths,
                                arrlenu(session->changes.paths)};
    audit_add_table(&audit, &session->report);
    if (is_audit) {
        struct text text = {0};
        audit_add_json(&audit, &session->report);
        audit_format(&audit, &text);
        session_print(session, text_string(&text));
        text_free(&text);
    }
    arrfree(listing.rows);
    arena_free(&listing.arena);
}

void rows_publish(struct session *session, const struct chip_rows chips[CHIP_COUNT], bool is_audit)
{
    for (enum chip chip = 0; chip < CHIP_COUNT; chip++) {
        for (enum check check = CHECK_RECONFIG_STALL; chips[chip].site_stats && check <= CHECK_CFG_WORD_OVERLAP;
             check++) {
            if (session_checks(&session->options) >> check & 1) {
                publish(session, chips, chip, check, is_audit);
            }
        }
    }
}
