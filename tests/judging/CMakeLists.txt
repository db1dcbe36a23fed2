# The executable behind tests/judge. Users run it, so it requires neither Catch2 nor BUILD_TESTING.
set(CMAKE_CXX_EXTENSIONS ON) # Without them, Cygwin's headers hide POSIX.

add_executable(hanoi_judge judge_main.cpp)
target_include_directories(hanoi_judge PRIVATE ../../src)
# Its run time counts against the solver's time limit, so it is optimized in every build type.
target_compile_options(hanoi_judge PRIVATE -O3)
set_target_properties(hanoi_judge PROPERTIES
                      RUNTIME_OUTPUT_DIRECTORY_RELEASE "${CMAKE_CURRENT_BINARY_DIR}")
# The README's build command names only the target hanoi, and must also build the judge.
add_dependencies(hanoi hanoi_judge)
