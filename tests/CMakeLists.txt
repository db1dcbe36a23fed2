option(HANOI_FETCH_CATCH2 "Download Catch2 if it is not installed" OFF)

set(CMAKE_CXX_STANDARD 17)

# Optimizing Catch2 and the test cases takes longer than running them. Custom flags, which
# MSVC always has, disable -O0, because _FORTIFY_SOURCE needs optimization. They also disable the
# precompiled header, because it hides missing includes.
if(CMAKE_CXX_FLAGS STREQUAL "")
  add_compile_options(-O0)
endif()

# Try the first Catch2 on the search path, then each major version: no version range spans both.
foreach(version "" 2.13 3)
  if(NOT TARGET hanoi_catch2)
    add_subdirectory(support/catch2 catch2${version})
  endif()
endforeach()
if(TARGET hanoi_catch2)
  include("${Catch2_DIR}/Catch.cmake")
elseif(HANOI_FETCH_CATCH2)
  include(FetchContent)
  FetchContent_Declare(Catch2 GIT_REPOSITORY https://github.com/catchorg/Catch2.git
                       GIT_TAG v3.7.1 GIT_SHALLOW ON)
  FetchContent_MakeAvailable(Catch2)
  add_library(hanoi_catch2 ALIAS Catch2WithMain)
  include("${catch2_SOURCE_DIR}/extras/Catch.cmake")
else()
  set(missing_catch2_message
      "The tests need a working Catch2, 2.13 or later. Install it, or let tests/run get it.")
  if(BUILD_TESTING)
    message(FATAL_ERROR "${missing_catch2_message}")
  endif()
  message(STATUS "${missing_catch2_message}")
  return()
endif()

add_executable(hanoi_tests
  manual/links_test.cpp
  solver/buffered_writer_test.cpp
  solver/format_test.cpp
  solver/hanoi_test.cpp
  solver/input_test.cpp
  solver/line_block_test.cpp
  solver/move_printer_test.cpp
  solver/options_test.cpp
  solver/pegs_test.cpp
  solver/solution_test.cpp
  solver/text_test.cpp
  submission/contest_edits_test.cpp
  submission/documented_examples_test.cpp
  submission/submission_test.cpp
  support/cli_assertions.cpp
  support/files.cpp
  support/shell.cpp
  support/solution_validator.cpp
  support/submission_assertions.cpp
  support/support_test.cpp
  support/text_diff.cpp)
# Without the extensions, the headers of Cygwin and MSYS2 hide POSIX.
set_target_properties(hanoi_tests PROPERTIES CXX_EXTENSIONS ON)
target_include_directories(hanoi_tests PRIVATE . ../src)
target_link_libraries(hanoi_tests PRIVATE hanoi_catch2)
if(CMAKE_CXX_FLAGS STREQUAL "")
  target_precompile_headers(hanoi_tests PRIVATE support/catch.hpp)
endif()
target_compile_definitions(hanoi_tests PRIVATE
  "HANOI_PROGRAM=\"$<TARGET_FILE:hanoi>\""
  "HANOI_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}/\""
  "HANOI_GOLDEN_DIR=\"${CMAKE_CURRENT_SOURCE_DIR}/golden/\""
  "HANOI_SUBMISSION_DIR=\"${PROJECT_BINARY_DIR}/submission/\"")
add_dependencies(hanoi_tests hanoi)

# The tests in judging/ and those named *_posix_test.cpp need POSIX.
if(UNIX)
  target_sources(hanoi_tests PRIVATE
    judging/comparator_test.cpp
    judging/documented_commands_test.cpp
    judging/judge_test.cpp
    judging/mismatch_report_test.cpp
    judging/stopwatch_test.cpp
    manual/golden_files_posix_test.cpp
    solver/stdout_posix_test.cpp
    submission/documented_examples_posix_test.cpp
    support/scripts_posix_test.cpp)
  target_compile_definitions(hanoi_tests PRIVATE
    "HANOI_JUDGE_PROGRAM=\"$<TARGET_FILE:hanoi_judge>\"")
endif()

# Removes -O0, so that the submission files are optimized, as on an online judge.
set_directory_properties(PROPERTIES COMPILE_OPTIONS "")
include(submission/source_patching.cmake)
include(submission/contest_edits.cmake)
include(submission/documented_examples.cmake)

catch_discover_tests(hanoi_tests EXTRA_ARGS --reporter=compact PROPERTIES TIMEOUT 120)
