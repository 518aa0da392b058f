/* data.h: where the files that ship with llkfuzz are: guest sources and corpora. */
#ifndef LLKFUZZ_BASE_DATA_H
#define LLKFUZZ_BASE_DATA_H

/* The folder that holds corpora/, generators/kernels/ and harness/guest/: $LLKFUZZ_DATA, or else the checkout that
 * was built. */
const char *data_folder(void);

#endif
