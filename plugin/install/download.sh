#!/bin/sh
# Makes bin/helm-milvus the released program of the clone in the current folder. Exits with 100 if there is no such
# program for this machine, and with 1 if there may be one but it could not be fetched and verified.
#
# The program and its libraries go into a new folder, bin/release.*, and bin/helm-milvus becomes a link into it. So one
# rename replaces them all, and until then nothing that was installed has changed.
set -eu

no_release() {
  printf '%s\n' "$*"
  exit 100
}
fail() {
  printf 'helm-milvus: %s\n' "$*" >&2
  exit 1
}

version=$(sed -n 's/^version: *//p' plugin.yaml)
tag=v$version
platform=$(plugin/install/platform.sh)
archive=helm-milvus-$version-$platform.tgz

# Without a .git of its own, git would answer for a repository further up.
[ -e .git ] || no_release "These sources are not a git clone, so they are not known to be a release."
released=$(git rev-parse -q --verify "refs/tags/$tag^{commit}") || no_release "There is no release $tag yet."
[ "$released" = "$(git rev-parse HEAD)" ] ||
  no_release "These sources are not release $tag. To get that without compiling, install with --version $tag."
edits=$(git -c core.fileMode=false status --porcelain --untracked-files=normal)
[ -z "$edits" ] || no_release "These sources have been edited since release $tag."

releases=$(plugin/install/releases-url.sh)
[ -n "$releases" ] || no_release "This clone's origin is no URL, and HELM_MILVUS_MIRROR is not set."
shown=$(printf '%s\n' "$releases/$tag" | sed -E 's|^(https?://).*@|\1|')
alternatives="HELM_MILVUS_MIRROR can name another place. To compile instead, clone the repository and install that folder."
command -v curl >/dev/null || fail "curl is needed to download $shown/$archive. Install it."

mkdir -p bin
new=$(mktemp -d bin/release.XXXXXX)
trap '[ "$(readlink bin/helm-milvus)" = "${new#bin/}/bin/helm-milvus" ] || rm -rf "$new"' EXIT
trap 'exit 1' HUP INT TERM

# fetch FILE: returns 1 only if the server says that there is no such file. Any other failure ends the script.
fetch() {
  redirects='=https,http'
  [ "${releases%%:*}" != https ] || redirects='=https'
  code=0
  # The URL goes through standard input, since every user can read a program's arguments.
  answer=$(printf '%s\n' "$releases/$tag/$1" | sed 's/[\\"]/\\&/g; s/ /%20/g; s/.*/url = "&"/' |
    curl --disable --config - --globoff --silent --show-error --fail --location --proto-redir "$redirects" \
      --retry 1 --connect-timeout 20 --speed-limit 1 --speed-time 60 \
      --write-out '%{http_code}' --output "$new/$1" 2>"$new/error") || code=$?
  case $code:$answer in
    0:*) ;;
    *:404 | 37:*) return 1 ;; # 37 is curl's 404 for a file:// URL
    *) fail "could not download $shown/$1: $(grep '^curl:' "$new/error" | tail -n 1)
$alternatives" ;;
  esac
}

echo "Downloading $shown/$archive"
fetch "$archive" || no_release "Release $tag has no archive for $platform there."
fetch "$archive.sha256" || fail "$shown/$archive.sha256 is missing, so the archive cannot be verified.
$alternatives"

expected=$(awk '{ print tolower($1); exit }' "$new/$archive.sha256" | grep -Ex '[0-9a-f]{64}') ||
  fail "$shown/$archive.sha256 does not begin with a SHA-256 checksum, so the archive cannot be verified.
$alternatives"
case $platform in
  darwin-*) actual=$(shasum -a 256 <"$new/$archive") ;;
  *) actual=$(sha256sum <"$new/$archive") ;;
esac
[ "${actual%% *}" = "$expected" ] ||
  fail "wrong checksum: $archive has ${actual%% *}, but its .sha256 file says $expected. It is damaged or was altered.
$alternatives"

tar -xzof "$new/$archive" -C "$new" bin lib licenses || fail "$shown/$archive is not an archive of this plugin."
rm "$new/$archive" "$new/$archive.sha256" "$new/error"
runs_as=$("$new/bin/helm-milvus" version) ||
  no_release "The program of release $tag does not run here. It needs a newer system, or on Linux one with glibc."
[ "$runs_as" = "$version" ] || fail "$shown/$archive holds version $runs_as, not $version."

chmod +rx "$new" # mktemp made it private, and other users may share the plugins folder
ln -s "${new#bin/}/bin/helm-milvus" "$new/link"
mv -f "$new/link" bin/helm-milvus
for folder in bin/release.*; do
  [ "$folder" = "$new" ] || rm -rf "$folder"
done
echo "Verified its checksum, and installed helm-milvus $version."
