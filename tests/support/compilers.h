/* compilers.h: the cross compilers that end-to-end tests give to --compiler. A mock is a shell script, in the test
 * program's scratch folder, that starts a real compiler. */
#ifndef LLKFUZZ_TESTS_SUPPORT_COMPILERS_H
#define LLKFUZZ_TESTS_SUPPORT_COMPILERS_H

/* The pinned compiler's folder, which is downloaded if the cache does not have it. */
const char *pinned_compiler_folder(void);
/* A copy of that folder, which runs `script` in place of each compilation of main.cpp. $REAL is the real program. */
const char *mock_pinned_compiler(const char *script);

/* The path of the system's GCC for RISC-V, whether or not it is on $PATH. NULL if there is none that llkfuzz takes. */
const char *system_gcc(void);
/* A folder laid out as SFPI's, over that GCC. It turns SFPI's processor names into the extensions that SFPI emits, and
 * keeps SFPI's optimisation levels. It has no Tensix support, so it builds data-movement kernels only. */
const char *mock_sfpi(void);

#endif
