# Defines hanoi_catch2 if the Catch2 found for `version` is usable. Imported targets have directory
# scope, so an unusable one does not conflict with the next candidate.
find_package(Catch2 ${version} QUIET)
if(NOT Catch2_FOUND OR Catch2_VERSION VERSION_LESS 2.13)
  return()
endif()

if(Catch2_VERSION VERSION_LESS 3)
  add_library(hanoi_catch2 STATIC ../catch_main.cpp)
  target_link_libraries(hanoi_catch2 PUBLIC Catch2::Catch2)
  return()
endif()

# 3.x is precompiled, possibly against a different standard library.
set(CMAKE_REQUIRED_LIBRARIES Catch2::Catch2WithMain)
check_source_runs("#include <catch2/catch_test_macros.hpp>\nTEST_CASE() { REQUIRE(1 + 1 == 2); }"
                  catch2_works)
if(catch2_works)
  add_library(hanoi_catch2 INTERFACE)
  target_link_libraries(hanoi_catch2 INTERFACE Catch2::Catch2WithMain)
endif()
