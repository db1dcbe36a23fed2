# A consumer of hanoi. README_SNIPPET is the path of one of the README's CMake examples.
cmake_minimum_required(VERSION 3.21)
project(consumer LANGUAGES CXX)
include(CTest)

add_executable(app consumer.cpp)

set(PACKAGE_VERSION 7.7)
set(settings_before "${CMAKE_BUILD_TYPE}|${CMAKE_CXX_FLAGS}|${CMAKE_PROJECT_VERSION}")
include("${README_SNIPPET}")

if(NOT settings_before STREQUAL "${CMAKE_BUILD_TYPE}|${CMAKE_CXX_FLAGS}|${CMAKE_PROJECT_VERSION}")
  message(FATAL_ERROR "hanoi changed this project's settings")
endif()

if(hanoi_SOURCE_DIR) # Set only by FetchContent.
  get_directory_property(targets DIRECTORY "${hanoi_SOURCE_DIR}" BUILDSYSTEM_TARGETS)
  get_directory_property(subdirectories DIRECTORY "${hanoi_SOURCE_DIR}" SUBDIRECTORIES)
  if(NOT targets STREQUAL "hanoi_header" OR subdirectories
     OR EXISTS "${hanoi_BINARY_DIR}/submission" OR EXISTS "${PROJECT_BINARY_DIR}/CPackConfig.cmake")
    message(FATAL_ERROR "hanoi added more than its header")
  endif()
else()
  find_package(hanoi 2 REQUIRED) # Tests the version file.
endif()

if(NOT PACKAGE_VERSION STREQUAL "7.7")
  message(FATAL_ERROR "hanoi changed this project's PACKAGE_VERSION")
endif()
