# Functions that patch the variable `source_text`, which was loaded from `current_file`, and build
# the result. A failed lookup becomes an #error, which fails the tests but not the target hanoi.
set(submission_binary_directory "${CMAKE_CURRENT_BINARY_DIR}/submission_binaries/$<CONFIG>")
target_compile_definitions(hanoi_tests PRIVATE
  "HANOI_PATCHED_SOURCE_DIR=\"${CMAKE_CURRENT_BINARY_DIR}/\""
  "HANOI_SUBMISSION_BINARY_DIR=\"${submission_binary_directory}/\"")

function(make_not_found_error result file substring)
  string(STRIP "${substring}" substring)
  set(${result} "\n#error substring not found in ${file}: ${substring}\n" PARENT_SCOPE)
endfunction()

function(read_file_or_error result path)
  if(EXISTS "${path}")
    file(READ "${path}" content)
  else()
    set(content "\n#error file not found: ${path}\n")
  endif()
  set(${result} "${content}" PARENT_SCOPE)
endfunction()

macro(load_submission name)
  set(current_file ${name}.cpp)
  read_file_or_error(source_text "${PROJECT_BINARY_DIR}/submission/${current_file}")
endmacro()

function(escape_regex result substring)
  string(REGEX REPLACE "[][().*+?^$|\\]" "\\\\\\0" regex "${substring}")
  set(${result} "${regex}" PARENT_SCOPE)
endfunction()

# Finds the first `literal_prefix` followed by `suffix_regex`, and replaces each copy of that match.
function(replace_match literal_prefix suffix_regex replacement)
  escape_regex(prefix_regex "${literal_prefix}")
  if(source_text MATCHES "${prefix_regex}${suffix_regex}")
    string(REPLACE "${CMAKE_MATCH_0}" "${replacement}" source_text "${source_text}")
  else()
    make_not_found_error(error ${current_file} "${literal_prefix}")
    string(PREPEND source_text "${error}")
  endif()
  set(source_text "${source_text}" PARENT_SCOPE)
endfunction()

function(replace_all substring replacement)
  replace_match("${substring}" "" "${replacement}")
  set(source_text "${source_text}" PARENT_SCOPE)
endfunction()

# Sets `result` to the first fenced C++ block of the manual's `page` that contains `substring`.
function(extract_snippet result page substring)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/${page}")
  read_file_or_error(page_text "${PROJECT_SOURCE_DIR}/${page}")
  escape_regex(regex "${substring}")
  if(page_text MATCHES "```cpp\n([^`]*${regex}[^`]*)```")
    set(snippet "${CMAKE_MATCH_1}")
  else()
    make_not_found_error(snippet ${page} "${substring}")
  endif()
  set(${result} "${snippet}" PARENT_SCOPE)
endfunction()

function(write_source_file name)
  file(CONFIGURE OUTPUT ${name}.cpp CONTENT "@source_text@" @ONLY)
endfunction()

# Builds `source_text` as an online judge does: a single file, with no include path.
function(add_submission_executable name)
  write_source_file(${name})
  add_executable(submission_${name} "${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp")
  set_target_properties(submission_${name} PROPERTIES
    CXX_STANDARD 11 OUTPUT_NAME ${name} RUNTIME_OUTPUT_DIRECTORY "${submission_binary_directory}")
  add_dependencies(hanoi_tests submission_${name})
endfunction()

function(add_fast_variant name format_definition)
  load_submission(fast)
  replace_match("#define HANOI_FORMAT {" "[^\n]*" "${format_definition}")
  add_submission_executable(${name})
endfunction()
