// call_graph.h: for a source that clang has refused, and only to learn which functions reach each static_assert that
// fails (harness/toolchain/call_graph.h). The assert becomes a type, which is as good in any scope. If its condition is
// false, the type's size is a call, whose symbol names the file and the line.
#pragma once

template <unsigned file, unsigned line>
int llkfuzz_refused();

constexpr bool llkfuzz_holds(const auto &condition, const char * = nullptr)
{
    return bool(condition);
}

constexpr unsigned llkfuzz_hash(const char *name)
{
    unsigned hash = 0;
    for (; *name; name++) {
        hash = hash * 31 + (unsigned char)*name;
    }
    return hash;
}

#define LLKFUZZ_JOIN(a, b) a##b
#define LLKFUZZ_CHECK(number) LLKFUZZ_JOIN(llkfuzz_check_, number)
#define static_assert(...)                                                                                             \
    typedef char LLKFUZZ_CHECK(                                                                                        \
        __COUNTER__)[llkfuzz_holds(__VA_ARGS__) ? 1 : llkfuzz_refused<llkfuzz_hash(__FILE_NAME__), __LINE__>()]
