#include "reports/sarif.h"

#include <ctype.h>
#include <string.h>

#include "reports/json.h"

/* A reader takes braces for placeholders, and "[text](target)" for a link. */
static json_t *message_json(const char *string)
{
    struct text text = {0};
    bool like_link = strstr(string, "](");
    for (const char *at = string; *at; at++) {
        if (*at == '{' || *at == '}') {
            text_add_bytes(&text, at, 1);
        } else if (like_link && strchr("[]\\", *at)) {
            text_add_bytes(&text, "\\", 1);
        }
        text_add_bytes(&text, at, 1);
    }
    json_t *message = json_pack("{so}", "text", json_text(text_string(&text)));
    text_free(&text);
    return message;
}

static json_t *uri_json(const char *path)
{
    struct text uri = {0};
    text_add(&uri, "%s", *path == '/' ? "file://" : "");
    for (const unsigned char *at = (const unsigned char *)path; *at; at++) {
        if (isalnum(*at) || strchr("/-._~", *at)) {
            text_add_bytes(&uri, at, 1);
        } else {
            text_add(&uri, "%%%02X", *at);
        }
    }
    json_t *string = json_string(text_string(&uri));
    text_free(&uri);
    return string;
}

static bool has_file(struct place place)
{
    return place.file && *place.file;
}

/* What concerns a whole file is shown at its first line. No column is known. */
static json_t *location_json(struct place place)
{
    json_t *location = json_object();
    if (has_file(place)) {
        const json_int_t line = place.line ? place.line : 1;
        json_object_set_new(location, "physicalLocation",
                            json_pack("{s{so} s{sI si sI si}}", "artifactLocation", "uri", uri_json(place.file),
                                      "region", "startLine", line, "startColumn", 1, "endLine", line, "endColumn", 2));
    }
    if (place.function && *place.function) {
        json_object_set_new(location, "logicalLocations",
                            json_pack("[{so ss}]", "name", json_text(place.function), "kind", "function"));
    }
    return location;
}

/* A result and each related location must have a file. */
static void set_places(json_t *result, const struct finding *finding)
{
    const struct place place = has_file(finding->place) ? finding->place : (struct place){"report.html"};
    json_t *frames = finding->stack_count ? json_array() : NULL, *related = json_array();
    for (size_t i = 0; i < finding->stack_count; i++) {
        json_array_append_new(frames, json_pack("{so}", "location", location_json(finding->stack[i])));
    }
    for (size_t i = 0; i < finding->related_count; i++) {
        if (!has_file(finding->related[i].place)) {
            continue;
        }
        json_t *location = location_json(finding->related[i].place);
        json_object_update_new(
            location, json_pack("{sI so}", "id", (json_int_t)i + 1, "message", message_json(finding->related[i].role)));
        json_array_append_new(related, location);
    }
    json_object_update_new(result, json_pack("{s[o] so so*}", "locations", location_json(place), "relatedLocations",
                                             related, "stacks", frames ? json_pack("[{so}]", "frames", frames) : NULL));
}

/* Adds the finding's rule unless it is there. Returns its index. */
static size_t add_rule(json_t *rules, const char *id, const struct finding *finding, struct arena *arena)
{
    size_t index;
    json_t *rule;
    json_array_foreach(rules, index, rule)
    {
        if (strcmp(json_string_value(json_object_get(rule, "id")), id) == 0) {
            return index;
        }
    }
    const char *title = arena_format(arena, "%s under rule %s", verdict_name(finding->verdict), finding->rule);
    const char *help = arena_format(arena, "`llkfuzz explain %s` shows the rule and its source.", finding->rule);
    json_array_append_new(rules,
                          json_pack("{so so so so s{ss}}", "id", json_text(id), "shortDescription", message_json(title),
                                    "fullDescription", message_json(arena_format(arena, "%s. %s", title, help)), "help",
                                    message_json(help), "defaultConfiguration", "level",
                                    severity_name(verdict_severity(finding->verdict))));
    return index;
}

static json_t *result_json(const struct finding *finding, json_t *rules, struct arena *arena)
{
    const char *rule = arena_format(arena, "%s/%s", verdict_name(finding->verdict), finding->rule);
    const char *message = arena_format(arena, "On %s: %s\nFix: %s", chip_name(finding->chip), finding->message,
                                       finding->fix ? finding->fix : "");
    json_t *properties =
        json_pack("{ss ss ss ss*}", "arch", chip_name(finding->chip), "check", check_name(finding->check), "confidence",
                  finding->assumed ? "assumed" : "documented", "reproducer",
                  finding->reproducer ? arena_format(arena, "reproducers/%s.yaml", finding->id) : NULL);
    json_t *result = json_pack("{so sI ss so s{ss ss} so}", "ruleId", json_text(rule), "ruleIndex",
                               (json_int_t)add_rule(rules, rule, finding, arena), "level",
                               severity_name(verdict_severity(finding->verdict)), "message", message_json(message),
                               "partialFingerprints", "primaryLocationLineHash", finding->id, "llkfuzzId/v1",
                               finding->id, "properties", properties);
    set_places(result, finding);
    return result;
}

static json_t *invocation_json(const struct report *report, struct arena *arena)
{
    json_t *notifications = json_array();
    bool complete = true;
    for (size_t i = 0; i < arrlenu(report->gaps); i++) {
        const struct report_gap *gap = &report->gaps[i];
        const char *message = arena_format(arena, "Not checked on %s, by %s: %s: %s", chip_name(gap->chip),
                                           check_name(gap->check), gap->what, gap->why);
        json_array_append_new(notifications, json_pack("{ss so}", "level", gap->tolerated ? "note" : "error", "message",
                                                       message_json(message)));
        complete = complete && gap->tolerated;
    }
    return json_pack("{sb so}", "executionSuccessful", complete, "toolExecutionNotifications", notifications);
}

void sarif_format(const struct report *report, struct text *json)
{
    struct arena arena = {0};
    json_t *rules = json_array(), *results = json_array();
    for (size_t i = 0; i < arrlenu(report->findings); i++) {
        if (!report->findings[i].waiver) {
            json_array_append_new(results, result_json(&report->findings[i], rules, &arena));
        }
    }
    json_t *run = json_pack("{s{s{ss ss so}} s[o] so s{ss so so sI}}", "tool", "driver", "name", "llkfuzz", "version",
                            LLKFUZZ_VERSION, "rules", rules, "invocations", invocation_json(report, &arena), "results",
                            results, "properties", "verdict", report_verdict_name(report_verdict(report, 0, 0)),
                            "release", json_text(report->release), "sha256", json_text(report->sha256), "waived",
                            (json_int_t)(arrlenu(report->findings) - json_array_size(results)));
    json_add_document(json, json_pack("{ss ss s[o]}", "$schema", "https://json.schemastore.org/sarif-2.1.0.json",
                                      "version", "2.1.0", "runs", run));
    arena_free(&arena);
}
