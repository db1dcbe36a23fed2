# Generates the single-file submissions, and lists the short ones in HANOI_SUBMISSIONS.

# Writes `text` to submission/<name>.cpp, expanding the first #include of each header in src/
# and removing later ones.
function(bundle_submission name text)
  set(included_headers "")
  while(text MATCHES "\n#include \"(\\.\\./)?([^\"]+)\"[^\n]*")
    set(include_line "${CMAKE_MATCH_0}")
    set(header "src/${CMAKE_MATCH_2}")
    string(FIND "${text}" "${include_line}" include_offset)
    string(SUBSTRING "${text}" 0 ${include_offset} prefix)
    string(SUBSTRING "${text}" ${include_offset} -1 suffix)
    string(REPLACE "${include_line}" "" suffix "${suffix}")
    if(NOT header IN_LIST included_headers)
      list(APPEND included_headers "${header}")
      file(READ "${header}" header_text)
      string(APPEND prefix "\n${header_text}")
    endif()
    set(text "${prefix}${suffix}")
  endwhile()
  if(NOT name STREQUAL "fast")
    string(REGEX REPLACE "// CUT:.*\n}  // namespace" "}  // namespace" text "${text}")
  endif()
  string(REGEX REPLACE "\n\n\n+" "\n\n" text "${text}")
  file(CONFIGURE OUTPUT "submission/${name}.cpp" CONTENT "@text@" @ONLY)
endfunction()

# Escape glob metacharacters in the path.
string(REGEX REPLACE "[][*?]" "[\\0]" escaped_source_directory "${PROJECT_SOURCE_DIR}/src")
# [!.] excludes hidden files, such as the dangling symlink .#cses.cpp that Emacs uses as a lock.
file(GLOB sources CONFIGURE_DEPENDS "${escaped_source_directory}/[!.]*.?pp"
                                    "${escaped_source_directory}/submission/[!.]*.cpp")
# The files are generated at configure time, so an edit of any source must trigger a reconfigure.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${sources})
file(GLOB submission_sources "${escaped_source_directory}/submission/[!.]*.cpp")
foreach(path IN LISTS submission_sources)
  cmake_path(GET path STEM name)
  file(READ "${path}" text)
  bundle_submission(${name} "${text}")
  list(APPEND HANOI_SUBMISSIONS ${name})
endforeach()
bundle_submission(fast [[
// hanoi, bundled into a single file. MIT licence, copyright The hanoi authors.
#define HANOI_FORMAT {"{disk} from {from} to {to}", "ABC", true}  // EDIT: template, pegs, count line
#include "main.cpp"
]])
