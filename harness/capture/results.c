#include "harness/capture/results.h"

#include <inttypes.h>
#include <string.h>

#include "harness/checks/noc_sync/unknowns.h"
#include "harness/runner/triage.h"
#include "oracles/results/comparison.h"

#define RECORD_AGAIN "run the script again to check them"

/* The first wrong byte of a read. */
struct difference {
    struct noc_span span; /* of the read */
    uint32_t at;
    const uint8_t *recorded;
    const struct contents_read *now;
    uint32_t source; /* the launch that wrote the read when it was recorded, or 0 */
};

/* What has an excuse is said in the run's note, and leaves the status alone. */
static void add_gap(struct results *results, const char *why, bool is_excused)
{
    const struct device *device = results->device;
    if (is_excused) {
        results->excuse = why;
    } else {
        report_add_gap(&results->part,
                       (struct report_gap){device->kernel_cache->chip, CHECK_RESULTS, device->name, why});
    }
}

/* With nothing to compare with, only kernels that nobody has edited can pass. */
static bool is_unedited(const struct results *results)
{
    return edits_match_release(&results->device->kernel_cache->edits, results->release);
}

void results_see_test(struct results *results)
{
    results->faulty = 0;
}

void results_see_outcome(struct results *results, const struct journal *journal, uint32_t launch, bool is_wanted)
{
    const struct device_played *played = device_find(results->device, launch);
    struct journal_outcome recorded;
    memcpy(&recorded, journal->bytes.bytes, sizeof recorded);
    results->faulty = recorded.is_faulty && !results->faulty ? launch : results->faulty;
    if (!played) {
        return;
    }
    results->has_stopped |= recorded.has_results && !played->outcome.has_results;
    if (is_wanted && played->outcome.has_results && !recorded.has_results && !results->lacking) {
        results->lacking = arena_format(
            &results->part.arena, "it holds no results for launch %u, which did not end when it was recorded", launch);
    }
    if (recorded.has_results && !results->has_stopped && recorded.outputs != played->outcome.outputs &&
        !results->first_different) {
        results->first_different = launch;
        results->faulty_at_first = results->faulty;
        results->differs = true;
        results->is_explained = false;
    }
}

uint32_t results_source(const struct journal *journal)
{
    uint32_t launch;
    memcpy(&launch, journal->bytes.bytes, sizeof launch);
    return launch;
}

static const char *name_value(const struct buffer_type *type, const uint8_t *bytes, struct arena *arena)
{
    uint32_t bits = 0;
    float real;
    memcpy(&bits, bytes, type->bits / 8);
    const uint32_t aligned = bits << (32 - type->bits);
    memcpy(&real, &aligned, sizeof real);
    return type->family == TYPE_FLOAT    ? arena_format(arena, "%.9g", real)
           : type->family == TYPE_SIGNED ? arena_format(arena, "%d", (int32_t)aligned >> (32 - type->bits))
                                         : arena_format(arena, "%u", bits);
}

/* "element [3, 17] of the tensor ('y', ...) is 2, and was 1 when recorded". */
static const char *name_datum(const struct results *results, const struct difference *wrong, struct arena *arena)
{
    const struct noc_span span = {wrong->span.memory, wrong->span.address + wrong->at, 1};
    const struct host *host = &results->device->contents.host;
    const struct host_buffer *buffer = host_buffer_at(host, span.memory, span.address);
    struct buffer_place place = {0};
    const char *element = buffer && buffer_locate(buffer, span.memory, span.address, &place)
                              ? buffer_name_element(buffer, place, arena)
                              : NULL;
    const uint32_t size = element && buffer->type->family != TYPE_BLOCK ? buffer->type->bits / 8 : 0;
    const uint32_t first = wrong->at - (size ? place.offset % size : 0);
    const bool is_whole = size > 0 && first <= wrong->at && first + size <= wrong->span.size;
    const char *memory =
        describe_memory(&(struct describer){&(struct program){host->grid}, .arena = arena}, span.memory);
    const char *datum = element ? arena_format(arena, "%selement %s", is_whole ? "" : "a byte of ", element)
                                : arena_format(arena, "the byte at 0x%X on %s", span.address, memory);
    const char *was = is_whole ? name_value(buffer->type, wrong->recorded + first, arena)
                               : arena_format(arena, "0x%02X", wrong->recorded[wrong->at]);
    const char *is = wrong->now->writers[wrong->at] == WRITER_NOBODY ? "never written"
                     : is_whole ? name_value(buffer->type, wrong->now->bytes + first, arena)
                                : arena_format(arena, "0x%02X", wrong->now->bytes[wrong->at]);
    return arena_format(arena, "%s%s is %s, and was %s when recorded", datum,
                        buffer ? arena_format(arena, " of the tensor (%s)", buffer_describe(buffer, arena)) : "", is,
                        was);
}

const char *results_place_finding(const struct writer *writer, const struct device_played *played,
                                  struct finding *finding, struct arena *arena)
{
    const struct kernel_image *image = writer ? writer->image : played->first_image;
    const char *kernel = writer || image ? image->recipe->path : "";
    finding->place = (struct place){kernel, 1, "kernel_main"};
    if (writer) {
        struct place *stack = arena_new(arena, NAMES_FRAMES_MAX, sizeof *stack);
        finding->stack = stack;
        finding->stack_count = describe_site_stack(image, &writer->site, stack);
        finding->place = describe_site(image, kernel, &writer->site);
        finding_add_detail(finding, "thread", processor_names[writer->image->recipe->processor], arena);
    }
    return kernel;
}

static void add_finding(struct results *results, const struct difference *wrong, const char *edited)
{
    struct device *device = results->device;
    struct arena arena = {0};
    struct text text = {0};
    const struct writer *writer = writers_kernel(&device->contents.writers, wrong->now->writers[wrong->at]);
    writer = writer && writer->launch >= wrong->source ? writer : NULL;
    const struct device_played *played = device_find(device, writer ? writer->launch : wrong->source);
    played = played ? played : &arrlast(device->played);
    struct finding finding = {.chip = device->kernel_cache->chip,
                              .check = CHECK_RESULTS,
                              .verdict = VERDICT_WRONG_RESULT,
                              .rule = RULE_RESULT_AS_RECORDED,
                              .cases = 1,
                              .fix = "mend the edit; or, if the new result is the right one, run the script again"};
    const char *kernel = results_place_finding(writer, played, &finding, &arena);
    finding.id = finding_id(&finding, arena_format(&arena, "%s|%d", writer ? kernel : "", writer != NULL), &arena);
    text_add(&text, "%s. ", name_datum(results, wrong, &arena));
    if (writer) {
        text_add(&text, "%s wrote it in %s.", basename(kernel), played->where);
    } else {
        text_add(&text, "It is not written by %s.", played->where);
    }
    if (results->first_different && results->first_different != played->number) {
        text_add(&text, " The first output to differ is that of %s.",
                 device_find(device, results->first_different)->where);
    }
    text_add(&text, " Changed since the recording: %s.", edited);
    if (results->faulty) {
        text_add(&text, " The recording had an error in launch %u, so it may be the one that is wrong.",
                 results->faulty);
    }
    finding.message = arena_string(&arena, text_string(&text));
    finding.reproducer = device->strict ? "strict: true\n" : "";
    device_label(device, played, &finding, &arena);
    report_add_finding(&results->part, &finding);
    text_free(&text);
    arena_free(&arena);
}

/* True if the difference is the edit's doing. If not, that has been dealt with. */
static bool blames_edit(struct results *results, const char *edited)
{
    if (!edited) {
        add_gap(results,
                "its results differ from those recorded although its sources do not: the schedule or the model is "
                "another; " RECORD_AGAIN,
                results->has_schedule);
        return false;
    }
    if (results->faulty && is_unedited(results)) {
        add_gap(results,
                arena_format(&results->part.arena,
                             "its results differ from those recorded, which came after an error in launch %u",
                             results->faulty),
                true);
        return false;
    }
    return true;
}

static void note_difference(struct results *results, const struct difference *wrong)
{
    /* The pages of one tensor, and the elements of one page, are one difference. */
    const uint64_t key = (uint64_t)wrong->source << 32 | wrong->now->launch;
    results->differs = results->is_explained = true;
    if (key + 1 != results->last_difference) {
        const char *edited = edits_since_recording(&results->device->kernel_cache->edits, &results->part.arena);
        results->last_difference = key + 1;
        if (blames_edit(results, edited)) {
            add_finding(results, wrong, edited);
        }
    }
}

void results_see_read(struct results *results, const struct journal *journal)
{
    const struct noc_span span = journal->record.span;
    const uint8_t *recorded = (const uint8_t *)journal->bytes.bytes + sizeof(uint32_t);
    if (results->has_stopped || !results->device->played) {
        return;
    }
    const struct contents_read *now = contents_read(&results->device->contents, span);
    uint8_t unknown = 0;
    bool is_junk = false;
    for (uint32_t i = 0; i < span.size; i++) {
        const uint8_t was = journal->record.kind == JOURNAL_READ_UNKNOWN ? recorded[span.size + i] : 0,
                      is = now->unknown_flags[i];
        const bool equal = recorded[i] == now->bytes[i];
        if (now->padding[i]) {
            continue;
        }
        if (was == 0 && !(is & UNKNOWN_NOT_COMPUTED) && (!equal || now->writers[i] == WRITER_NOBODY)) {
            note_difference(results, &(struct difference){span, i, recorded, now, results_source(journal)});
            return;
        }
        unknown |= (was | is) & UNKNOWN_NOT_COMPUTED;
        is_junk |= !((was | is) & UNKNOWN_NOT_COMPUTED) && (was ? !equal : is != 0);
        results->compared_bytes += (was | is) == 0;
    }
    results->differs |= is_junk;
    if (unknown) {
        unknowns_add_gaps(&results->part, results->device->kernel_cache->chip, unknown,
                          arena_format(&results->part.arena, "%s has results that cannot be compared, since they are",
                                       results->device->name));
    }
    if (is_junk) {
        add_gap(results, "results that come from memory that nothing wrote are not as recorded, and cannot be judged",
                false);
    }
}

void results_finish(struct results *results, uint32_t version)
{
    struct arena *arena = &results->part.arena;
    if (version == 1) {
        results->lacking = "it is a version 1 capture, and holds no results";
    }
    if (results->lacking) {
        const bool unedited = is_unedited(results);
        add_gap(results,
                arena_format(arena,
                             unedited ? "%s; its kernels are those of release %s"
                                      : "%s, and its kernels are not known to be those of release %s; " RECORD_AGAIN,
                             results->lacking, results->release),
                unedited);
    }
    if (results->has_stopped) {
        add_gap(results, "a launch did not end, so the results from there on were not compared", false);
    }
    if (results->first_different && !results->is_explained) {
        results->faulty = results->faulty_at_first;
        if (blames_edit(results, edits_since_recording(&results->device->kernel_cache->edits, arena))) {
            add_gap(results,
                    arena_format(arena, "the output of %s is not as recorded, but it holds no result that shows how",
                                 device_find(results->device, results->first_different)->where),
                    false);
        }
    }
}

void results_report(struct results *results, struct session *session, size_t launches)
{
    struct report *part = &results->part;
    for (size_t i = 0; i < arrlenu(part->findings); i++) {
        triage_finding(session, &part->findings[i], true, NULL);
    }
    const char *verdict = part->findings ? verdict_name(VERDICT_WRONG_RESULT)
                                         : report_verdict_name(part->gaps ? REPORT_INCOMPLETE : REPORT_PASS);
    const char *note =
        arena_format(&part->arena, "%" PRIu64 " bytes that the script read back are as recorded%s%s",
                     results->compared_bytes, results->excuse ? "; " : "", results->excuse ? results->excuse : "");
    if (part->findings) {
        note = "held against what the script read back";
    } else if (results->compared_bytes == 0) {
        note = results->excuse ? results->excuse : "nothing that the script read back was compared";
    }
    report_absorb(&session->report, part);
    report_add_run(&session->report, (struct report_run){results->device->kernel_cache->chip, CHECK_RESULTS,
                                                         results->device->name, verdict, launches, false, 0, note,
                                                         part->findings ? part->findings[0].id : NULL});
}
