# Builds the manual's C++ examples for the tests, from its fenced code blocks.
# Its sed commands are not run here, so that no page is executed during a build.
# documented_examples_posix_test.cpp checks that they produce the same sources as these functions.
set(recipes_page src/submission/README.md)
extract_snippet(openjudge_main ${recipes_page} "goal >> spare")
extract_snippet(string_pegs_call ${recipes_page} "const char* from")
extract_snippet(multi_case_main ${recipes_page} "cin >> cases")
extract_snippet(until_eof_main ${recipes_page} "while (std::cin >> n)")
extract_snippet(function_snippet ${recipes_page} "void hanoi(")
extract_snippet(cses_format_definition ${recipes_page} "#define HANOI_FORMAT")
set(grader_main [[
int main() {
  int n;
  char start, spare, goal;
  while (scanf("%d %c %c %c", &n, &start, &spare, &goal) == 4) {
    printf("Case %d\n", n);
    hanoi(n, start, spare, goal);
  }
}
]])

function(replace_main replacement)
  replace_match("\nint main" ".*" "\n${replacement}")
  set(source_text "${source_text}" PARENT_SCOPE)
endfunction()

function(load_submission_with_full_header name)
  set(current_file src/submission/${name}.cpp)
  read_file_or_error(source_text "${PROJECT_SOURCE_DIR}/${current_file}")
  read_file_or_error(header_text "${PROJECT_SOURCE_DIR}/src/hanoi.hpp")
  replace_all("#include \"../hanoi.hpp\"\n" "${header_text}")
  set(current_file ${current_file} PARENT_SCOPE)
  set(source_text "${source_text}" PARENT_SCOPE)
endfunction()

# Both solvers print the same output, so the recursive one aborts to prove that it is not called.
function(disable_recursive_solver)
  replace_all("sink(n, from, to);" "std::abort();")
  set(source_text "${source_text}" PARENT_SCOPE)
endfunction()

function(switch_to_iterative_solver)
  replace_all("::solve(n, " "::solve_iterative(n, ")
  set(source_text "${source_text}" PARENT_SCOPE)
endfunction()

function(rename_namespace)
  replace_all("namespace hanoi" "namespace towers")
  replace_all("hanoi::" "towers::")
  set(source_text "${source_text}" PARENT_SCOPE)
endfunction()

# A recipe that replaces the whole main is built only from codevs.cpp. submission_test.cpp checks
# that the short files have the same code before main.
foreach(variant openjudge multi_case until_eof)
  load_submission(codevs)
  replace_main("${${variant}_main}")
  add_submission_executable(codevs_${variant})
endforeach()

load_submission(codevs)
replace_main("${function_snippet}${grader_main}")
rename_namespace()
add_submission_executable(codevs_function)

foreach(name IN LISTS HANOI_SUBMISSIONS)
  load_submission(${name})
  replace_match("  hanoi::solve(n, " "[^}]*}\\);\n" "${string_pegs_call}")
  if(name STREQUAL "numbered") # Restores this format's text, which needs the captured `step`.
    replace_all("<< disk" [[<< ++step << ": Move Disk " << disk]])
  endif()
  add_submission_executable(${name}_string_pegs)

  load_submission_with_full_header(${name})
  add_submission_executable(${name}_full_header)
  disable_recursive_solver()
  switch_to_iterative_solver()
  add_submission_executable(${name}_iterative)

  load_submission_with_full_header(${name})
  disable_recursive_solver()
  replace_main("${function_snippet}${grader_main}")
  write_source_file(${name}_before_sed)
  switch_to_iterative_solver()
  rename_namespace()
  write_source_file(${name}_iterative_function)
  if(name STREQUAL "codevs")
    add_submission_executable(codevs_iterative_function)
  endif()
endforeach()

add_fast_variant(fast_cses "${cses_format_definition}")

# The example prints nothing, so the exit status reports the final contents of the stacks.
set(current_file README.md)
extract_snippet(source_text README.md "std::vector<int> a")
replace_all("\n}" "\n  return a.empty() && b.empty() && c == std::vector<int>{2, 1, 0} ? 0 : 1;\n}")
add_submission_executable(stacks)
target_link_libraries(submission_stacks PRIVATE hanoi::hanoi)
