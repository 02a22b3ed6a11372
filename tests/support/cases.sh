# shellcheck shell=bash

# Calls the named functions in order, and reports them in TAP.
run_cases() {
  local name number=0 result
  echo "1..$#"
  for name in "$@"; do
    if "$name" >&2; then result=ok; else result="not ok"; fi
    echo "$result $((++number)) $name"
  done
}
