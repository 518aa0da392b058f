/* assets.h: the files of reports/assets/, which the build turns into strings so that a page needs no other file. */
#ifndef LLKFUZZ_REPORTS_ASSETS_H
#define LLKFUZZ_REPORTS_ASSETS_H

extern const char asset_page_css[], asset_report_js[], asset_timeline_js[];

#endif
