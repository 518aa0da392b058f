cmake_minimum_required(VERSION 3.22)
project(llkfuzz VERSION 0.1.0 LANGUAGES C)

option(LLKFUZZ_TESTS "Build the tests and benchmarks" ON)
option(LLKFUZZ_SANITIZE "Build with ASan and UBSan, and the fuzzers of our own parsers; needs clang" OFF)

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release)
endif()

# Assertions guard our own invariants, so no build type turns them off.
set(CMAKE_C_FLAGS_RELEASE "-O2 -g1")
add_compile_options(-Wall -Wextra -Wshadow -Wconversion -Wstrict-prototypes -Wmissing-prototypes -Wvla
                    -Wno-missing-field-initializers $<$<C_COMPILER_ID:GNU>:-Wno-format-truncation>)
# Nothing replaces our functions at load time, and vectorising the filling of small structs only stalls the loads after.
add_compile_options(-fno-semantic-interposition -fno-tree-slp-vectorize)
if(LLKFUZZ_SANITIZE)
    add_compile_options(-O1 -gline-tables-only -fsanitize=address,undefined,fuzzer-no-link -fno-sanitize-recover=all
                        -fno-omit-frame-pointer)
    # An empty stb_ds array is NULL, and loops add its length of 0 to it.
    add_compile_options(-fno-sanitize=pointer-overflow)
    # Each interpreter is one function, which takes minutes to optimise once instrumented.
    set_source_files_properties(arch/riscv/rv32.c arch/riscv/rv64.c PROPERTIES COMPILE_OPTIONS -O0)
    add_link_options(-fsanitize=address,undefined)
endif()

find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(DEPS REQUIRED IMPORTED_TARGET yaml-0.1 jansson libelf libdw libzip libzstd libxxhash libmd stb)

file(GLOB_RECURSE LIBRARY_SOURCES CONFIGURE_DEPENDS
     base/*.c arch/*.c generators/*.c oracles/*.c reports/*.c harness/*.c)
list(FILTER LIBRARY_SOURCES EXCLUDE REGEX "/harness/(guest/.*|fuzz/engines/.*|(simulator|suite)/programs/.*|cli/main\\.c)$")

file(GLOB ASSETS CONFIGURE_DEPENDS reports/assets/*)
add_custom_command(OUTPUT assets.c DEPENDS ${ASSETS}
                   COMMAND ${CMAKE_COMMAND} -DOUTPUT=assets.c -P ${PROJECT_SOURCE_DIR}/reports/assets/embed.cmake)

add_library(libllkfuzz STATIC ${LIBRARY_SOURCES} assets.c)
set_target_properties(libllkfuzz PROPERTIES OUTPUT_NAME llkfuzz POSITION_INDEPENDENT_CODE ON)
target_include_directories(libllkfuzz PUBLIC ${PROJECT_SOURCE_DIR})
target_compile_definitions(libllkfuzz PUBLIC _GNU_SOURCE LLKFUZZ_VERSION="${PROJECT_VERSION}")
set_source_files_properties(base/data.c PROPERTIES COMPILE_DEFINITIONS LLKFUZZ_DATA_DIR="${PROJECT_SOURCE_DIR}")
# Rows of datums are the only loops that gain from the vectoriser's full effort.
file(GLOB_RECURSE ROW_SOURCES CONFIGURE_DEPENDS arch/tensix/data/*.c oracles/results/*.c)
if(NOT LLKFUZZ_SANITIZE)
    set_source_files_properties(${ROW_SOURCES} PROPERTIES COMPILE_OPTIONS "$<$<CONFIG:Release>:-O3;-fno-trapping-math>")
endif()
target_link_libraries(libllkfuzz PUBLIC PkgConfig::DEPS Threads::Threads m)

add_executable(llkfuzz harness/cli/main.c)
target_link_libraries(llkfuzz PRIVATE libllkfuzz)

add_subdirectory(harness/fuzz/engines)
add_subdirectory(harness/simulator/programs)
add_subdirectory(harness/suite/programs)
add_subdirectory(packaging)

if(LLKFUZZ_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
