/* contents.h: compares the bytes that transfers deliver with those that a case expects. Each landing is compared as it
 * comes about, so a buffer may be used many times, and a wrong byte is pinned on the transfer that brought it. At the
 * end, each expected byte must have come at least once. The contents borrow the deliveries, and own the rest. */
#ifndef LLKFUZZ_ORACLES_NOC_CONTENTS_H
#define LLKFUZZ_ORACLES_NOC_CONTENTS_H

#include "oracles/noc/violation.h"

/* Bytes that must arrive. Several may share a span, one for each use of it. */
struct noc_delivery {
    struct noc_span span;
    const uint8_t *bytes;
    uint32_t entry; /* the caller's own */
};

/* The first wrong or missing byte behind a violation. */
struct noc_mismatch {
    uint32_t event;
    const struct noc_delivery *delivery; /* that was due there, or NULL */
    bool arrived;
    uint8_t got;
};

struct noc_contents {
    const struct noc_delivery *deliveries;
    size_t count;
    struct noc_mismatch *mismatches; /* stb_ds array */
    /* The rest is private. */
    uint32_t longest;
    struct noc_arrival {
        uint32_t delivery, start, end;
    } * arrivals;
};

/* Puts them in the order that noc_contents_start needs. */
void noc_deliveries_sort(struct noc_delivery *deliveries, size_t count);
/* The contents must be all zero, or have been used before. */
void noc_contents_start(struct noc_contents *contents, const struct noc_delivery *deliveries, size_t count);
void noc_contents_free(struct noc_contents *contents);

/* The stage `event` has left `bytes` in the span. If the span is `guarded`, no byte may land there unless it is
 * expected. These two return true if they find a violation. */
bool noc_contents_land(struct noc_contents *contents, uint32_t event, struct noc_span span, const uint8_t *bytes,
                       bool guarded, struct noc_violation *violation);
/* Once all has landed. A missing byte is blamed on the nearest landing, or with no transfer at all on `exit`. */
bool noc_contents_end(struct noc_contents *contents, const struct noc_trace *trace, uint32_t exit,
                      struct noc_violation *violation);
/* For a request whose address is in no memory that a buffer could be in. */
struct noc_violation noc_astray_violation(uint32_t event, struct noc_span span);

#endif
