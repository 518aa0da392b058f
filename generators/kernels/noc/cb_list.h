/* cb_list.h: the run-time arguments of cbs.cpp. The generator (C) and the kernel (C++) both include it. */
#ifndef LLKFUZZ_GENERATORS_KERNELS_NOC_CB_LIST_H
#define LLKFUZZ_GENERATORS_KERNELS_NOC_CB_LIST_H

/* Which calls reserve, push, wait and pop. Quasar has only the first. */
enum cb_form {
    CB_DATAFLOW_BUFFER,
    CB_CIRCULAR_BUFFER,
    CB_FUNCTIONS,
    CB_POLLS,        /* cb_pages_reservable_at_back and cb_pages_available_at_front, in a loop */
    CB_PAGE_BY_PAGE, /* it waits for one more page each time, and uses that one */
    CB_FORM_COUNT
};

/* `block` pages move at a time, and `pages` in all, going round the tensor. */
#define CB_ARGUMENTS(X) X(produces) X(form) X(index) X(block) X(pages) X(page_bytes) X(tensor) X(tensor_pages) X(x) X(y)

#endif
