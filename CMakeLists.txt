cmake_minimum_required(VERSION 3.21)
project(hanoi LANGUAGES CXX)

# Copied, so that the consumer's include path contains hanoi.hpp but not the internal headers.
configure_file(src/hanoi.hpp include/hanoi.hpp COPYONLY)
add_library(hanoi_header INTERFACE)
add_library(hanoi::hanoi ALIAS hanoi_header)
set_target_properties(hanoi_header PROPERTIES EXPORT_NAME hanoi)
target_include_directories(hanoi_header INTERFACE "$<BUILD_INTERFACE:${PROJECT_BINARY_DIR}/include>")
target_compile_features(hanoi_header INTERFACE cxx_std_11)

if(NOT PROJECT_IS_TOP_LEVEL)
  return()
endif()

# The executable.
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Debug, Release, RelWithDebInfo or MinSizeRel" FORCE)
endif()
set(CMAKE_CXX_STANDARD 11)
set(CMAKE_CXX_EXTENSIONS OFF)
add_executable(hanoi src/main.cpp)
# A multi-config generator defaults to build/Release/. Only Release is redirected: if all
# configurations shared one directory, the wrong one could be installed.
# With Ninja Multi-Config, the Release output path then equals the target name, so
# `--config Debug --target hanoi` builds no Debug executable. Use `--target hanoi:Debug`.
set_target_properties(hanoi PROPERTIES RUNTIME_OUTPUT_DIRECTORY_RELEASE "${PROJECT_BINARY_DIR}")

# A successful link is insufficient: with Clang's sanitizers, a static executable links but crashes.
# The result is not cached, because the flags may change between configure runs.
include(CheckCXXSourceRuns)
function(check_source_runs source result)
  unset(HANOI_SOURCE_RUNS CACHE)
  if(CMAKE_CROSSCOMPILING_EMULATOR OR NOT CMAKE_CROSSCOMPILING)
    string(TOUPPER "${CMAKE_BUILD_TYPE}" config)
    set(CMAKE_REQUIRED_FLAGS "${CMAKE_CXX_FLAGS_${config}}")
    set(CMAKE_REQUIRED_QUIET ON)
    check_cxx_source_runs("${source}" HANOI_SOURCE_RUNS)
  endif()
  set(${result} "${HANOI_SOURCE_RUNS}" PARENT_SCOPE)
endfunction()

option(HANOI_STATIC "Link statically if supported; it halves the run time for small n" ON)
if(HANOI_STATIC)
  set(CMAKE_REQUIRED_LINK_OPTIONS -static)
  check_source_runs("int main() { try { throw 0; } catch (int status) { return status; } }"
                    static_link_works)
  unset(CMAKE_REQUIRED_LINK_OPTIONS)
  if(static_link_works)
    target_link_options(hanoi PRIVATE -static)
  endif()
endif()

include(src/submission/bundle.cmake)

# Installing and packaging.
file(STRINGS src/options.hpp version_line REGEX "^constexpr const char\\* version = ")
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" CPACK_PACKAGE_VERSION "${version_line}")
set(CPACK_GENERATOR TGZ)
include(CMakePackageConfigHelpers)
# hanoiConfig.cmake includes every hanoiConfig-*.cmake, so this name must not match that pattern.
write_basic_package_version_file(hanoiConfigVersion.cmake VERSION ${CPACK_PACKAGE_VERSION}
                                 COMPATIBILITY SameMajorVersion ARCH_INDEPENDENT)
install(TARGETS hanoi)
install(TARGETS hanoi_header EXPORT hanoiConfig INCLUDES DESTINATION include)
install(EXPORT hanoiConfig NAMESPACE hanoi:: DESTINATION share/cmake/hanoi)
install(FILES "${PROJECT_BINARY_DIR}/hanoiConfigVersion.cmake" DESTINATION share/cmake/hanoi)
install(FILES src/hanoi.hpp DESTINATION include)
install(FILES LICENSE DESTINATION share/doc/hanoi)
include(CPack)
# No source package: it would include every build directory. Use git archive instead.
file(REMOVE "${PROJECT_BINARY_DIR}/CPackSourceConfig.cmake")

# tests/judge requires POSIX. A source copy built with BUILD_TESTING=OFF may lack tests/.
if(UNIX AND EXISTS "${PROJECT_SOURCE_DIR}/tests/judging")
  add_subdirectory(tests/judging judging)
endif()

# Tests are required if BUILD_TESTING is ON, and are built if possible when it is undefined.
if(BUILD_TESTING OR NOT DEFINED BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()
