#!/bin/sh
# Install whichever of the named programs are missing, where apt can be used without asking.
# Debian has no geckodriver, so that one comes from conda-forge, where micromamba is present.
# This never fails: whatever needs a program that is still missing says so itself.

present() {
    case $1 in
        postgresql) command -v initdb || ls /usr/lib/postgresql/*/bin/initdb ;;
        pgbouncer) command -v pgbouncer || ls /usr/sbin/pgbouncer ;;
        chromium-headless-shell) command -v "${CHROMIUM:-chromium-headless-shell}" ;;
        firefox-esr) command -v "${FIREFOX:-firefox-esr}" || command -v firefox ;;
        geckodriver) command -v "${GECKODRIVER:-geckodriver}" || ls .tools/geckodriver/bin/geckodriver ;;
        webkit2gtk-driver) command -v WebKitWebDriver ;;
        xvfb) command -v Xvfb ;;
    esac >/dev/null 2>&1
}

as_root() {
    if [ "$(id -u)" = 0 ]; then "$@"; else sudo -n "$@"; fi
}

for program in "$@"; do
    present "$program" && continue
    if [ "$program" = geckodriver ]; then
        command -v micromamba >/dev/null && micromamba create -y -q -p "$PWD/.tools/geckodriver" -c conda-forge geckodriver
        present geckodriver || echo "Going on without geckodriver. Put it on PATH, or install micromamba." >&2
        continue
    fi
    if command -v apt-get >/dev/null && as_root true 2>/dev/null; then
        echo "Installing $program"
        as_root apt-get update -qq
        as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$program" >/dev/null
    fi
    present "$program" || echo "Going on without $program. To get it: sudo apt-get install $program" >&2
done
