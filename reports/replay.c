#include "reports/replay.h"

static void add_path(const char *folder, const char *name, struct arena *arena, struct text *text)
{
    text_add_quoted(text, folder ? arena_format(arena, "%s%s/%s", *folder == '-' ? "./" : "", folder, name) : name);
}

void replay_format(const struct report *report, const struct finding *finding, const char *folder, struct text *text)
{
    struct arena arena = {0};
    text_add(text, "llkfuzz run ");
    add_path(folder, arena_format(&arena, "reproducers/%s.yaml", finding->id), &arena, text);
    text_add(text, "%s%s", report->replay && *report->replay ? " " : "", report->replay ? report->replay : "");
    text_add(text, "%s", verdict_severity(finding->verdict) == SEVERITY_WARNING ? " --fail-on warning" : "");
    text_add(text, " --out ");
    add_path(folder, "replay", &arena, text);
    arena_free(&arena);
}
