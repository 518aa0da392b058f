# Each test_*.c is one Check suite and one program, named after its path: base/test_text.c is base_test_text.
# Suites under e2e/ need the pinned release and compiler. Each bench/bench_*.c is one benchmark.
pkg_check_modules(CHECK REQUIRED IMPORTED_TARGET check)

set(UNICORN ${PROJECT_BINARY_DIR}/unicorn/unicorn)
add_custom_command(OUTPUT ${UNICORN}/lib/libunicorn.so.2 ${UNICORN}/include/unicorn/unicorn.h DEPENDS unicorn.txt
                   COMMAND ${CMAKE_COMMAND} -E env PIP_ROOT_USER_ACTION=ignore
                           python3 -m pip install --quiet --no-compile --no-deps --only-binary :all: --require-hashes
                           --upgrade --target ${UNICORN}/.. --requirement ${CMAKE_CURRENT_SOURCE_DIR}/unicorn.txt)
add_custom_target(unicorn DEPENDS ${UNICORN}/lib/libunicorn.so.2)

file(GLOB_RECURSE TEST_SOURCES CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.c)
set(SUITES ${TEST_SOURCES})
set(BENCHMARKS ${TEST_SOURCES})
set(SUPPORT ${TEST_SOURCES})
list(FILTER SUITES INCLUDE REGEX "/test_[^/]*$")
list(FILTER BENCHMARKS INCLUDE REGEX "/bench_[^/]*$")
list(FILTER SUPPORT EXCLUDE REGEX "/(test|bench|fuzz)_[^/]*$")

add_library(test_support STATIC ${SUPPORT})
target_link_libraries(test_support PUBLIC libllkfuzz PkgConfig::CHECK ${UNICORN}/lib/libunicorn.so.2)
target_include_directories(test_support SYSTEM PUBLIC ${UNICORN}/include)
add_dependencies(test_support unicorn)
target_compile_definitions(test_support PUBLIC LLKFUZZ_PROGRAM="$<TARGET_FILE:llkfuzz>"
                           LLKFUZZ_BUILD_DIR="${PROJECT_BINARY_DIR}")
target_link_options(test_support INTERFACE -Wl,--as-needed)

add_custom_target(unit_tests)
add_custom_target(benchmarks)
foreach(source IN LISTS SUITES BENCHMARKS)
    string(REGEX REPLACE "\\.c$" "" name ${source})
    string(REPLACE "/" "_" name ${name})
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE test_support)
    if(source IN_LIST BENCHMARKS)
        add_dependencies(benchmarks ${name})
    elseif(source MATCHES "^e2e/")
        add_dependencies(${name} llkfuzz)
        add_test(NAME ${name} COMMAND ${name})
        set_tests_properties(${name} PROPERTIES LABELS e2e SKIP_RETURN_CODE 77)
    else()
        add_dependencies(unit_tests ${name})
        add_test(NAME ${name} COMMAND ${name})
        set_tests_properties(${name} PROPERTIES LABELS unit)
    endif()
endforeach()
# The model needs no oracle and no harness, so its own suite is linked without them.
set_property(TARGET arch_test_system PROPERTY LINK_LIBRARIES
             PkgConfig::DEPS PkgConfig::CHECK Threads::Threads m ${UNICORN}/lib/libunicorn.so.2)
target_sources(arch_test_system PRIVATE
               "$<FILTER:$<TARGET_OBJECTS:libllkfuzz>,INCLUDE,libllkfuzz\\.dir/(\\./)?(arch|base)/>"
               "$<FILTER:$<TARGET_OBJECTS:test_support>,INCLUDE,/support/(suite|riscv)\\.c>")
target_include_directories(arch_test_system PRIVATE ${PROJECT_SOURCE_DIR})
target_include_directories(arch_test_system SYSTEM PRIVATE ${UNICORN}/include)
add_dependencies(arch_test_system test_support)
# The manual's one block of C.
set(EXTENDING ${PROJECT_SOURCE_DIR}/docs/extending.md)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${EXTENDING})
file(READ ${EXTENDING} page)
string(REGEX MATCH "```c\n([^`]*)```" block "${page}")
file(CONFIGURE OUTPUT example_check.inc CONTENT "${CMAKE_MATCH_1}" @ONLY)
target_include_directories(e2e_test_example_check PRIVATE ${CMAKE_CURRENT_BINARY_DIR})

# Each fuzz/fuzz_*.c is a libFuzzer target for one of our parsers. Its test is a short, seeded run from the files in
# fuzz/seeds/<name>/. Without the sanitizers it is only compiled, for the linter.
file(GLOB PARSER_FUZZERS CONFIGURE_DEPENDS fuzz/fuzz_*.c)
foreach(source IN LISTS PARSER_FUZZERS)
    get_filename_component(name ${source} NAME_WE)
    string(REPLACE "fuzz_" "" parser ${name})
    if(NOT LLKFUZZ_SANITIZE)
        add_library(${name} OBJECT EXCLUDE_FROM_ALL ${source})
        target_link_libraries(${name} PRIVATE libllkfuzz)
        continue()
    endif()
    add_executable(${name} ${source} fuzz/input.c)
    target_link_libraries(${name} PRIVATE libllkfuzz -fsanitize=fuzzer)
    add_dependencies(unit_tests ${name})
    file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/corpus/${parser})
    add_test(NAME ${name} COMMAND ${name} -seed=1 -runs=10000 -max_len=2048 corpus/${parser}
                                  ${CMAKE_CURRENT_SOURCE_DIR}/fuzz/seeds/${parser})
    set_tests_properties(${name} PROPERTIES LABELS unit)
endforeach()
