# What llkfuzz puts into a user's process tree. They link only the C library, so that nothing of ours can clash with a
# library that ttnn brings, and they are never sanitized, since Python is not.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
add_compile_options(-fno-sanitize=all)
add_link_options(-fno-sanitize=all)
add_compile_definitions(_GNU_SOURCE)
include_directories(${PROJECT_SOURCE_DIR})

add_library(llkfuzz-card MODULE library.c)
set_target_properties(llkfuzz-card PROPERTIES PREFIX "")
add_executable(llkfuzz-jit compiler.c)
add_executable(script-keeper keeper.c)
add_dependencies(llkfuzz llkfuzz-card llkfuzz-jit script-keeper)
