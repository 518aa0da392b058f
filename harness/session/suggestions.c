#include "harness/session/suggestions.h"

#include <string.h>
#include <sys/stat.h>

#include "base/files.h"

bool suggestions_check_path(const char *path, struct error *error)
{
    struct stat status;
    const bool is_taken = stat(path, &status) == 0 && strcmp(path, "/dev/stdout") != 0 &&
                          (S_ISDIR(status.st_mode) || (S_ISREG(status.st_mode) && status.st_size > 0));
    return (*path && !is_taken) ||
           error_fail(error, "--suggest-waivers", "name a new file; --add-waivers can then be given both",
                      *path ? "'%s' is there already, and would be lost" : "the path is empty%s", path);
}

static void add_waiver(const struct report *report, const struct finding *finding, struct text *text)
{
    text_add(text, "  - reason: not triaged yet\n    tracked: reproducers/%s.yaml\n    covers:\n", finding->id);
    const size_t start = text->size;
    for (size_t i = 0; i < arrlenu(report->suggestions); i++) {
        if (strcmp(report->suggestions[i].finding, finding->id) == 0 &&
            !strstr(text->bytes + start, report->suggestions[i].cover)) {
            text_add(text, "%s", report->suggestions[i].cover);
        }
    }
    if (text->size == start) {
        cover_format_finding(finding, text);
    }
}

bool suggestions_write(const struct session *session, struct error *error)
{
    const struct report *report = &session->report;
    struct text text = {0};
    text_add(&text, "llkfuzz: 1\n# A waiver for each finding that had none. Triage each, and give its reason.\n"
                    "waivers:\n");
    for (const struct finding *finding = report->findings; finding < report->findings + arrlenu(report->findings);
         finding++) {
        if (!finding->waiver && !finding_is_aside(finding)) {
            add_waiver(report, finding, &text);
        }
    }
    const char *path = session->options.suggest_waivers;
    const bool ok = suggestions_check_path(path, error) && file_write(path, text.bytes, text.size, error);
    text_free(&text);
    return ok;
}
