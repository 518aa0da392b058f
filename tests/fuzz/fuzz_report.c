#include "reports/json.h"
#include "reports/merge.h"
#include "reports/read.h"
#include "reports/summary.h"
#include "tests/fuzz/input.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    json_t *root = json_loadb((const char *)bytes, size, 0, NULL);
    struct report report = {.sources = ""}, merged = {0};
    struct error error = {0};
    struct text text = {0};
    bool ok = report_from_json(root, "report.json", NULL, &report, &error) &&
              report_merge(&report, (const char *[]){"folder"}, 1, &merged, &error);
    input_check_outcome(ok, &error);
    if (ok) {
        summary_format(&merged, "folder", false, &text);
        json_add_document(&text, report_to_json(&merged));
    }
    text_free(&text);
    report_free(&report);
    report_free(&merged);
    json_decref(root);
    return 0;
}
