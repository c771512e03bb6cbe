# What the launchers share. Set $root to the top of the checkout, then source this.

# build_if_stale MODULE JAR [FOLDER...]: builds MODULE unless its JAR is newer than its sources and those in the FOLDERs.
build_if_stale() {
  local module=$1 jar=$2
  shift 2
  local stamp=$root/$module/target/built lock=$root/.build-lock
  is_fresh "$stamp" "$jar" "$module" "$@" && return
  command -v mvn >/dev/null || { echo "karakuri: building needs Maven, but mvn is not on the PATH" >&2; exit 1; }

  # Two launchers must not build at once. A lock whose owner has died is taken over.
  until ln -sn "$$" "$lock" 2>/dev/null; do
    [ -w "$root" ] || { echo "karakuri: cannot build, since $root is not writable" >&2; exit 1; }
    if kill -0 "$(readlink "$lock")" 2>/dev/null; then sleep 1; else rm -f "$lock"; fi
  done
  local status=0
  if ! is_fresh "$stamp" "$jar" "$module" "$@"; then
    echo "karakuri: building $module..." >&2
    mkdir -p "$(dirname "$stamp")"
    touch "$stamp.new" # Dated before the build, so that a change made meanwhile is not missed.
    (cd "$root" && mvn -B -q -Dmaven.test.skip -pl "$module" -am package) </dev/null >"$stamp.log" 2>&1 || status=$?
    if [ $status = 0 ]; then mv "$stamp.new" "$stamp"; else cat "$stamp.log" >&2; fi
  fi
  rm -f "$lock"
  [ $status = 0 ] || exit $status
}

is_fresh() {
  local stamp=$1 jar=$2
  shift 2
  [ -f "$stamp" ] && [ -f "$(dirname "$stamp")/$jar" ] &&
    [ -z "$(cd "$root" && find pom.xml "$@" -name target -prune -o \
      \( -name pom.xml -o -path '*/src/main/*' -o -path '*/assets/*' \) -newer "$stamp" -print -quit)" ]
}

# launch ARG...: becomes the JVM, with the Vector API on and without the notice that the JVM prints about that.
launch() {
  # In the C locale the JVM cannot open a file whose name is not ASCII.
  case ${LC_ALL:-${LC_CTYPE:-${LANG:-C}}} in C | POSIX) export LC_ALL=C.UTF-8 ;; esac
  # shellcheck disable=SC2086 # JAVA_OPTS holds several words.
  exec "${JAVA_HOME:+$JAVA_HOME/bin/}java" --add-modules jdk.incubator.vector ${JAVA_OPTS:-} "$@" 2> >(
    if IFS= read -r first || [ -n "$first" ]; then
      [[ $first = "WARNING: Using incubator modules"* ]] || printf '%s\n' "$first"
    fi >&2
    exec cat >&2
  )
}
