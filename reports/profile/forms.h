/* forms.h: an analysed profile, written out. Each function adds to the text that it is given. */
#ifndef LLKFUZZ_REPORTS_PROFILE_FORMS_H
#define LLKFUZZ_REPORTS_PROFILE_FORMS_H

#include "reports/profile/profile.h"

/* profile_log_device.csv, in the layout of 15 columns. A marker's run is its `run host ID`. */
void profile_format_log(const struct profile *profile, struct text *text);
/* The statistics of each zone on each core and RISC, as CSV. */
void profile_format_statistics(const struct profile *profile, struct text *text);
/* For a terminal. Long lists are cut short unless `verbose`. */
void profile_format_summary(const struct profile *profile, bool verbose, struct text *text);
/* Chrome's trace event format, with only what both Perfetto and Tracy's importer read. */
void profile_format_trace(const struct profile *profile, struct text *text);
/* A page with a timeline and the statistics. */
void profile_format_page(const struct profile *profile, struct text *html);

#endif
