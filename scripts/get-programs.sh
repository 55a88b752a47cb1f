#!/bin/sh
# Install whichever of the named programs (postgresql, chromium) are missing, where apt can be used without asking.
# This never fails: whatever needs a program that is still missing says so itself.

present() {
    case $1 in
        postgresql) command -v initdb || ls /usr/lib/postgresql/*/bin/initdb ;;
        chromium) command -v "${CHROMIUM:-chromium}" || command -v chromium-browser || command -v google-chrome ;;
    esac >/dev/null 2>&1
}

as_root() {
    if [ "$(id -u)" = 0 ]; then "$@"; else sudo -n "$@"; fi
}

for program in "$@"; do
    present "$program" && continue
    if command -v apt-get >/dev/null && as_root true 2>/dev/null; then
        echo "Installing $program"
        as_root apt-get update -qq
        as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$program" >/dev/null
    fi
    present "$program" || echo "Going on without $program. To get it: sudo apt-get install $program" >&2
done
