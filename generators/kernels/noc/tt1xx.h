// tt1xx.h: the steps of a handshake that Wormhole and Blackhole take in their own way. quasar.h has the same names.
#pragma once

#if OBJECT_API
#include "api/dataflow/circular_buffer.h"
#endif

// clang-format off
static volatile uint32_t *words_at(uintptr_t address) { return reinterpret_cast<volatile uint32_t *>(address); }
static volatile uint32_t *view_payload(uint32_t address, uint32_t, uint32_t) { return words_at(address); }
static void stamp_payload(uint32_t, uint32_t) {}
static void refresh(volatile uint32_t *) { invalidate_l1_cache(); }
static void clear_transaction_ids() { noc_async_write_set_trid(0); } // or the wrapper's assert fires at exit
static bool increments_itself(Box) { return false; }
template <class Body> static void with_pages(bool, Body body) { body(); }

#if OBJECT_API
STEP uint32_t reserve_page() { CircularBuffer cb(0); cb.reserve_back(1); return cb.get_write_ptr(); }
STEP void push_page() { CircularBuffer(0).push_back(1); }
STEP uint32_t await_page() { CircularBuffer cb(0); cb.wait_front(1); return cb.get_read_ptr(); }
STEP void pop_page() { CircularBuffer(0).pop_front(1); }
#else
STEP uint32_t reserve_page() { cb_reserve_back(0, 1); return get_write_ptr(0); }
STEP void push_page() { cb_push_back(0, 1); }
STEP uint32_t await_page() { cb_wait_front(0, 1); return get_read_ptr(0); }
STEP void pop_page() { cb_pop_front(0, 1); }
#endif
// clang-format on
