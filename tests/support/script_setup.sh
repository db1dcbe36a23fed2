# shellcheck shell=sh
# Sourced by each script that takes no arguments, before its first side effect.

unset CDPATH # Otherwise `cd tests` may enter another clone, and prints the directory.

# Returns only if there is no ARGUMENT.
exit_on_arguments() { # SCRIPT_NAME DESCRIPTION [ARGUMENT...]
  if [ $# -eq 2 ]; then return; fi
  case $3 in
    -h | --help)
      printf 'Usage: %s [-h]\n%s\n' "$1" "$2"
      exit
      ;;
  esac
  printf '%s: unrecognized argument "%s"; use -h, --help or no argument\n' "$1" \
    "$(printf %s "$3" | tr '[:cntrl:]' '?')" >&2
  exit 2
}
