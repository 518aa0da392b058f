/* read.h: an output folder, read back into a report. */
#ifndef LLKFUZZ_REPORTS_READ_H
#define LLKFUZZ_REPORTS_READ_H

#include <jansson.h>

#include "reports/report.h"

/* `report` must be empty, and is the caller's to free either way. */
bool report_read_folder(const char *folder, struct report *report, struct error *error);
/* The same from the document alone. `folder` holds its reproducers; NULL leaves them out. */
bool report_from_json(const json_t *root, const char *path, const char *folder, struct report *report,
                      struct error *error);
/* A report.json alone, or the one in a folder. Its findings have no reproducers. */
bool report_read_file(const char *path, struct report *report, struct error *error);

#endif
