# shellcheck shell=bash

apt_get() {
  local as_root=()
  [ "$(id -u)" = 0 ] || as_root=(sudo)
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -qq "$@"
}

# Installs those of the packages that are missing.
# libasound2-dev must never be among these: the build has to work without it.
install_debian() {
  dpkg --status "$@" >/dev/null 2>&1 && return
  apt_get update
  apt_get install --no-install-recommends "$@"
}

# The same from the non-free part of the machine's mirror, which is left out of its own sources.
install_non_free() {
  dpkg --status "$@" >/dev/null 2>&1 && return
  local folder="$PWD/target/non-free"
  mkdir -p "$folder/partial"
  apt_get update
  # shellcheck disable=SC2016 # these are apt's own fields
  apt-get indextargets --format 'deb $(REPO_URI) $(RELEASE) non-free' 'Label: Debian' | sort -u >"$folder.list"
  local only=(-o Dir::Etc::SourceList="$folder.list" -o Dir::Etc::SourceParts=- -o Dir::State::Lists="$folder")
  apt_get "${only[@]}" update
  apt_get "${only[@]}" install --no-install-recommends "$@"
}
