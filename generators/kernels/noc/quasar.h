// quasar.h: the steps of a handshake that Quasar takes in its own way. tt1xx.h has the same names.
#pragma once

#include "api/dataflow/dataflow_buffer.h"

static volatile uint32_t *words_at(uintptr_t address)
{
    return reinterpret_cast<volatile uint32_t *>(address + MEM_L1_UNCACHED_BASE);
}

// For a payload that the NoC has delivered.
static volatile uint32_t *view_payload(uint32_t address, uint32_t bytes, uint32_t view)
{
    if (view == VIEW_UNCACHED) {
        return words_at(address);
    }
    if (view != VIEW_WITHOUT_INVALIDATING) {
        invalidate_l2_cache_range(address, bytes);
    }
    return reinterpret_cast<volatile uint32_t *>(uintptr_t{address});
}

// Changes a payload's first word before it is sent on.
STEP void stamp_payload(uint32_t address, uint32_t view)
{
    if (view == VIEW_CACHED || view == VIEW_WITHOUT_FLUSHING) {
        *view_payload(address, sizeof(uint32_t), view) = HANDSHAKE_STAMP;
    }
    if (view == VIEW_CACHED) {
        flush_l2_cache_line(address);
    }
}

static void refresh(volatile uint32_t *word)
{
    invalidate_l2_cache_line(reinterpret_cast<uintptr_t>(word));
}

// The plain barriers would miss whatever took an id over from an earlier transfer.
static void clear_transaction_ids()
{
    noc_async_read_set_trid(0);
    noc_async_write_set_trid(0);
}

// The library's multicast atomic always includes its sender.
static bool increments_itself(Box box)
{
    return my_x[0] >= box.x0 && my_x[0] <= box.x1 && my_y[0] >= box.y0 && my_y[0] <= box.y1;
}

// It is a template only in some releases.
using Pages = decltype(DataflowBuffer(uint16_t{0}));
static Pages *pages;

// There is one object for all rounds, since its destructor waits until the buffer is empty.
template <class Body>
static void with_pages(bool are_used, Body body)
{
    if (!are_used) {
        return body();
    }
    Pages buffer(0);
    pages = &buffer;
    body();
}

// clang-format off
STEP uint32_t reserve_page() { pages->reserve_back(1); return pages->get_write_ptr() - MEM_L1_UNCACHED_BASE; }
STEP void push_page() { pages->push_back(1); }
STEP uint32_t await_page() { pages->wait_front(1); return pages->get_read_ptr() - MEM_L1_UNCACHED_BASE; }
STEP void pop_page() { pages->pop_front(1); }
// clang-format on
