# Finds or installs what .ci/run needs, and sets JDK17 and JDK25.

# apt_install PACKAGE...: installs those that are missing.
apt_install() {
  dpkg -s "$@" >/dev/null 2>&1 && return
  local sudo=
  [ "$(id -u)" = 0 ] || sudo=sudo
  $sudo apt-get update -qq
  $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@"
}

# find_jdk VERSION: prints the home of that JDK, fetching it from conda-forge if need be.
find_jdk() {
  local fetched=$HOME/.cache/karakuri/jdk$1 home
  for home in /usr/lib/jvm/* "$fetched/lib/jvm"; do
    if [ -x "$home/bin/javac" ] && grep -qs "^JAVA_VERSION=\"$1[.\"]" "$home/release"; then
      echo "$home"
      return
    fi
  done
  command -v micromamba >/dev/null || { echo "JDK $1 was not found; set JDK$1 to its home" >&2; return 1; }
  micromamba create -y -q -p "$fetched" -c conda-forge "openjdk=$1" >&2 && echo "$fetched/lib/jvm"
}

command -v mvn >/dev/null || apt_install maven
command -v python3 >/dev/null || apt_install python3
command -v npm >/dev/null || apt_install nodejs npm
# A virtual display, a way to list its windows, Mesa's software OpenGL, and what AWT and GLFW load.
apt_install xvfb xauth x11-utils libgl1 libgl1-mesa-dri libglx-mesa0 libxtst6 libxi6 libxrender1 libxcursor1 libxrandr2 \
  libxinerama1 libxxf86vm1 fontconfig fonts-dejavu-core
JDK17=${JDK17:-$(find_jdk 17)}
JDK25=${JDK25:-$(find_jdk 25)}
