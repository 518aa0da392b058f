// The host's libstdc++ configuration, less what a bare 32-bit core with newlib's headers does not have.
#pragma once

#include_next <bits/c++config.h>

#undef _GLIBCXX_HAS_GTHREADS
#undef _GLIBCXX_HAVE_AT_QUICK_EXIT
#undef _GLIBCXX_HAVE_LINUX_FUTEX
#undef _GLIBCXX_HAVE_QUICK_EXIT
#undef _GLIBCXX_HAVE_TLS
#undef _GLIBCXX_USE_FLOAT128
#undef _GLIBCXX_USE_WCHAR_T
