# The engines' programs. They link the engines' run-time libraries and instrument nothing, so any compiler will do.
# An engine that is not installed is left out, and `llkfuzz doctor` says so.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

file(GLOB CLANG_RUNTIMES /usr/lib/llvm-*/lib/clang/*/lib/linux)
# ClusterFuzzLite sets this to its own engine.
find_library(LIBFUZZER clang_rt.fuzzer-${CMAKE_SYSTEM_PROCESSOR} PATHS ${CLANG_RUNTIMES})
if(LIBFUZZER)
    add_executable(llkfuzz-libfuzzer libfuzzer.c adapter.c)
    target_link_libraries(llkfuzz-libfuzzer PRIVATE libllkfuzz ${LIBFUZZER} stdc++)
    add_dependencies(llkfuzz llkfuzz-libfuzzer)
endif()

find_file(AFL_RUNTIME afl-compiler-rt.o PATHS /usr/lib/afl /usr/local/lib/afl)
if(AFL_RUNTIME)
    add_executable(llkfuzz-afl afl.c adapter.c)
    target_link_libraries(llkfuzz-afl PRIVATE ${AFL_RUNTIME} libllkfuzz ${CMAKE_DL_LIBS})
    add_library(llkfuzz-afl-mutator MODULE afl_mutator.c)
    set_target_properties(llkfuzz-afl-mutator PROPERTIES PREFIX "")
    target_link_libraries(llkfuzz-afl-mutator PRIVATE libllkfuzz)
    add_dependencies(llkfuzz llkfuzz-afl llkfuzz-afl-mutator)
endif()
