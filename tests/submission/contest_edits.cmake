# Builds the submission files for the tests, unmodified and with typical contest edits.
foreach(name IN LISTS HANOI_SUBMISSIONS ITEMS fast)
  load_submission(${name})
  add_submission_executable(${name})
endforeach()

add_fast_variant(fast_named
  [[#define HANOI_FORMAT {"move {disk}: {from}->{to}", "left,middle,right", false}]])

# Some online judges rename main. Only a function named main returns 0 implicitly.
load_submission(fast)
set(source_text "#define main solver_main
${source_text}#undef main
int main(int argc, char** argv) { return solver_main(argc, argv); }\n")
add_submission_executable(fast_renamed_main)

# Inserted after the file's includes, because `#define int` would break a standard header.
set(preamble [[
#if __has_include(<bits/stdc++.h>)
#include <bits/stdc++.h>
#endif
using namespace std;
#define int long long
#define endl '\n'
]])
set(unsync_statement "std::ios::sync_with_stdio(false), std::cin.tie(nullptr);")
extract_snippet(freopen_snippet src/submission/README.md "std::freopen")

# The original expression still formats each line, so that this applies to every format.
function(convert_to_printf)
  replace_all("#include <iostream>" "#include <iostream>\n#include <sstream>")
  string(REGEX MATCH "hanoi::solve\\([^;]*{[ \n]*" call_prefix "${source_text}")
  replace_all("${call_prefix}std::cout" "${call_prefix}std::ostringstream line;\nline")
  replace_all("});" [[printf("%s", line.str().c_str()); });]])
  set(source_text "${source_text}" PARENT_SCOPE)
endfunction()

# The generated main disables stdio synchronization if it has an argument, to test both modes.
function(wrap_in_multi_case_main)
  replace_all("int main" "void solve")
  replace_all("  return 0;\n" "")
  set(source_text "${source_text}
signed main(signed argc, char**) {
  if (argc > 1) ${unsync_statement}
  int cases = 0;
  std::cin >> cases;
  while (cases-- > 0) solve();
}\n" PARENT_SCOPE)
endfunction()

foreach(name IN LISTS HANOI_SUBMISSIONS)
  load_submission(${name})
  convert_to_printf()
  replace_all("int main() {" "${preamble}signed main() {")
  add_submission_executable(${name}_printf)
  replace_all("signed main() {" "signed main() {\n${unsync_statement}\n${freopen_snippet}")
  add_submission_executable(${name}_all_edits)

  load_submission(${name})
  wrap_in_multi_case_main()
  add_submission_executable(${name}_cases)
endforeach()

load_submission(codevs)
replace_match("std::cout << disk" "[^;]*"
              [[printf("%lld from %c to %c\n", disk, from, to)]])
wrap_in_multi_case_main()
replace_all("namespace hanoi {" "${preamble}namespace hanoi {")
add_submission_executable(codevs_printf_cases)
