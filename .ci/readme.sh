# Takes commands from the README, so that CI runs what a reader would type.

# readme_commands TREE [REGEX]: prints the README's indented lines that match, and fails if there is none.
readme_commands() {
  awk '/^```/ { fenced = !fenced } !fenced && sub(/^    /, "")' "$1/README.md" | grep -E "${2:-.}" ||
    { echo "The README has no command that matches ${2:-.}" >&2; return 1; }
}

# readme_block TREE LANGUAGE: prints the README's fenced code in that language, and fails if there is none.
readme_block() {
  awk -v fence="\`\`\`$2" '/^```/ { inside = $0 == fence; next } inside' "$1/README.md" | grep . ||
    { echo "The README has no block of $2" >&2; return 1; }
}

# run_as_written TREE REPOSITORY COMMAND: runs it with that folder as Maven's repository, and shows its log if it fails.
run_as_written() {
  echo "\$ $3"
  (cd "$1" && MAVEN_OPTS="${MAVEN_OPTS:-} -Dmaven.repo.local=$2" bash -c "$3") </dev/null >"$2.log" 2>&1 ||
    { tail -n 100 "$2.log" >&2; return 1; }
}
