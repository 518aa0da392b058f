#include "harness/capture/replay.h"

#include <libgen.h>
#include <string.h>

#include "base/path.h"
#include "harness/capture/device.h"

struct range {
    uint32_t first, last;
};

/* Which launches to run. The list is an stb_ds array, and NULL for all. */
struct selection {
    struct range *ranges;
    const struct node *schedule; /* of the last one */
    const struct node *digest;   /* that the journal must have there; may be NULL */
    bool only_last;              /* the others are there only for their results */
};

static bool read_ranges(const struct node *list, struct selection *selection, struct arena *arena, struct error *error)
{
    for (size_t i = 0; i < node_length(list); i++) {
        const struct node *item = node_at(list, i);
        char *first = arena_string(arena, item->scalar ? item->scalar : ""), *dots = strstr(first, "..");
        struct range range = {0};
        if (dots) {
            *dots = '\0';
        }
        if (!yaml_parse_number(first, &range.first) || !yaml_parse_number(dots ? dots + 2 : first, &range.last) ||
            range.first <= (i > 0 ? arrlast(selection->ranges).last : 0) || range.last < range.first) {
            return node_fail(item, error, "write rising numbers and ranges, from 1: [2, 5..9]",
                             "this is not the next launch to run");
        }
        arrput(selection->ranges, range);
    }
    return !list || selection->ranges || node_fail(list, error, "leave it out to run them all", "no launch is named");
}

static bool is_selected(const struct selection *selection, uint32_t number)
{
    for (size_t i = 0; i < arrlenu(selection->ranges); i++) {
        if (number >= selection->ranges[i].first && number <= selection->ranges[i].last) {
            return true;
        }
    }
    return !selection->ranges;
}

/* A later script may have replaced the capture that a reproducer refers to. */
static bool check_digest(const struct node *wanted, uint32_t digest, struct error *error)
{
    uint32_t value = digest;
    return (!wanted || node_number(wanted, &value, error)) &&
           (value == digest || node_fail(wanted, error, "point `capture` at the right folder, or run the script again",
                                         "the capture is not the one that this case was made from"));
}

/* `*count` is how many launches were read. After one that does not end, the rest of its test has nothing to work on. */
static bool play_journal(struct device *device, const struct selection *selection, uint32_t *count, struct error *error)
{
    const uint32_t last = selection->ranges ? arrlast(selection->ranges).last : UINT32_MAX;
    struct arena arena = {0};
    struct journal journal;
    const char *test = "";
    bool ended = true;
    bool ok = journal_open(&journal, arena_format(&arena, "%s/" CAPTURE_JOURNAL, device->shelf->capture), error);
    for (*count = 0; ok && *count < last;) {
        ok = journal_next(&journal, noc_grid(device->shelf->chip), error);
        if (!ok || journal.record.kind == JOURNAL_END) {
            break;
        }
        if (journal.record.kind == JOURNAL_WRITE) {
            noc_storage_write(&device->memory, journal.record.span, journal.bytes.bytes);
        } else if (journal.record.kind == JOURNAL_TEST) {
            test = arena_string(&arena, text_string(&journal.bytes));
            ended = true;
        } else if (is_selected(selection, ++*count) && !ended) {
            device_skip(device);
        } else if (is_selected(selection, *count)) {
            const struct device_launch launch = {*count,
                                                 test,
                                                 (const void *)journal.bytes.bytes,
                                                 journal.bytes.size / sizeof(struct journal_core),
                                                 *count == last ? selection->schedule : NULL,
                                                 journal.digest,
                                                 *count != last && selection->only_last};
            session_status(device->shelf->session, "%s: launch %u", device->name, *count);
            ok = (*count != last || check_digest(selection->digest, journal.digest, error)) &&
                 device_run(device, &launch, &ended, error);
        }
    }
    journal_close(&journal);
    arena_free(&arena);
    return ok;
}

/* Whether the finding shows when only these launches run. */
static bool still_shows(const struct device *whole, const uint32_t *numbers, const char *id, bool *shows,
                        struct error *error)
{
    struct selection selection = {.only_last = true};
    struct device device;
    uint32_t count;
    for (size_t i = 0; i < arrlenu(numbers); i++) {
        arrput(selection.ranges, ((struct range){numbers[i], numbers[i]}));
    }
    bool ok = device_init(&device, whole->shelf, whole->name, whole->reference, error);
    device.strict = whole->strict;
    ok = ok && play_journal(&device, &selection, &count, error);
    *shows = false;
    for (size_t i = 0; ok && device.tasks && i < arrlenu(arrlast(device.tasks).part.findings); i++) {
        *shows |= strcmp(arrlast(device.tasks).part.findings[i].id, id) == 0;
    }
    device_free(&device);
    arrfree(selection.ranges);
    return ok;
}

/* Drops runs of earlier launches, the longest first. */
static bool shrink(const struct device *device, size_t task, struct finding *finding, struct error *error)
{
    uint32_t *kept = NULL, *tried = NULL;
    bool ok = true;
    memcpy(arraddnptr(kept, task + 1), device->numbers, (task + 1) * sizeof *kept);
    for (size_t run = task; ok && run > 0; run /= 2) {
        for (size_t at = 0; ok && at + run < arrlenu(kept);) {
            bool shows;
            ARRAY_CLEAR(tried);
            memcpy(arraddnptr(tried, arrlenu(kept)), kept, arrlenu(kept) * sizeof *kept);
            arrdeln(tried, at, run);
            ok = still_shows(device, tried, finding->id, &shows, error);
            if (shows) {
                arrdeln(kept, at, run);
            } else {
                at += run;
            }
        }
    }
    struct text text = {0};
    device_write_case(device, kept, arrlenu(kept), device->digests[task], &text);
    text_add(&text, "%s", device->strict ? "strict: true\n" : "");
    finding->reproducer = arena_string(&device->tasks[task].part.arena, text_string(&text));
    text_free(&text);
    arrfree(kept);
    arrfree(tried);
    return ok;
}

/* Only where each finding first shows, which is what the report keeps. */
static bool shrink_all(const struct device *device, struct error *error)
{
    struct {
        const char *key;
        bool value;
    } *seen = NULL;
    bool ok = true;
    for (size_t task = 0; task < arrlenu(device->tasks); task++) {
        struct finding *findings = device->tasks[task].part.findings;
        for (size_t i = 0; ok && i < arrlenu(findings); i++) {
            ok = shgeti(seen, findings[i].id) >= 0 || shrink(device, task, &findings[i], error);
            shput(seen, findings[i].id, true);
        }
    }
    shfree(seen);
    return ok;
}

static bool read_head(struct shelf *shelf, const struct node *root, bool *strict, struct arena *arena,
                      struct error *error)
{
    static const char *const keys[] = {"llkfuzz", "arch", "capture", "launches", "strict", "schedule", "digest", NULL};
    const struct node *arch, *capture = node_get(root, "capture");
    const char *chip, *folder;
    if (!node_check_version(root, 1, error) || !node_check_keys(root, keys, error) ||
        !node_require(root, "arch", &arch, error) || !node_string(arch, &chip, error) ||
        !node_string(capture, &folder, error) ||
        (node_get(root, "strict") && !node_flag(node_get(root, "strict"), strict, error))) {
        return false;
    }
    if (!chip_parse(chip, &shelf->chip) || !chip_in(shelf->chip, ON_TT1XX)) {
        return node_fail(arch, error, "write wormhole or blackhole", "no capture can be of '%s'", chip);
    }
    if (shelf->session->options.chips & ~(1U << shelf->chip)) {
        return node_fail(arch, error, "leave out --arch, or record the script again on the other chip",
                         "this capture runs only on %s", chip_name(shelf->chip));
    }
    shelf->capture = path_real(
        arena,
        *folder == '/' ? folder : arena_format(arena, "%s/%s", dirname(arena_string(arena, root->file)), folder));
    return shelf->capture || node_fail(capture, error, "give the recording's folder, from this file's",
                                       "there is no folder '%s'", folder);
}

/* A reproducer lies in the output folder, and moves with it if the capture is there too. */
static const char *reference_to(const struct shelf *shelf, struct arena *arena)
{
    const struct session_options *options = &shelf->session->options;
    const char *beside = path_real(arena, arena_format(arena, "%s/capture", options->out));
    return !options->shrink && beside && strcmp(beside, shelf->capture) == 0 ? "../capture" : shelf->capture;
}

bool capture_replay(struct session *session, const struct node *root, struct noc_audit *audits, struct error *error)
{
    const double start = session_clock();
    const struct node *launches = node_get(root, "launches");
    struct arena arena = {0};
    struct shelf shelf = {session};
    struct device device = {0};
    struct selection selection = {.schedule = node_get(root, "schedule"), .digest = node_get(root, "digest")};
    uint32_t count = 0;
    bool strict = false;
    bool ok = read_head(&shelf, root, &strict, &arena, error) && read_ranges(launches, &selection, &arena, error) &&
              device_init(&device, &shelf, root->file, reference_to(&shelf, &arena), error);
    device.strict |= strict;
    device.audits = audits != NULL;
    ok = ok && play_journal(&device, &selection, &count, error);
    if (ok && count < (selection.ranges ? arrlast(selection.ranges).last : 1)) {
        ok = node_fail(launches ? launches : root, error, "name launches that it has, or record it again",
                       "the capture has %u launch%s", count, count == 1 ? "" : "es");
    }
    ok = ok && (!session->options.shrink || shrink_all(&device, error));
    if (ok) {
        device_report(&device, session_clock() - start, audits);
    }
    device_free(&device);
    shelf_free(&shelf);
    arrfree(selection.ranges);
    arena_free(&arena);
    return ok;
}
