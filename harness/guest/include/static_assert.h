// static_assert.h: Tenstorrent's compiler judges a static_assert in a template only when the template is instantiated.
// GCC 12 refuses `static_assert(false)` on sight. In a function template __PRETTY_FUNCTION__ depends on the template's
// arguments, so naming it puts the verdict off in the same way, and changes no verdict.
#pragma once

#if __GNUC__ < 13 && !defined(__clang__)
#define static_assert(...) static_assert(sizeof(__PRETTY_FUNCTION__) != 0 && __VA_ARGS__)
#endif
