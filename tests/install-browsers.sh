#!/bin/sh
# Makes sure that the tests have Chromium, and Firefox where Debian's packages can supply it.
set -u

has() {
  for program; do command -v "$program" >/dev/null && return; done
}

debian_install() {
  has apt-get || return
  if [ "$(id -u)" = 0 ]; then as_root=; else as_root="sudo -n"; fi
  $as_root apt-get update -qq || return
  # Ubuntu has no package of these names that works without snap.
  apt-cache policy "$1" | grep -q 'Candidate: [0-9]' &&
    $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "$1"
}

[ -n "${CHROMIUM:-}" ] || has chromium chromium-browser google-chrome ||
  debian_install chromium || .venv/bin/playwright install chromium || exit

# The tests run faster in this one.
[ -n "${CHROMIUM:-}" ] || has chromium-headless-shell || debian_install chromium-headless-shell

[ -n "${FIREFOX:-}" ] || has firefox-esr firefox || debian_install firefox-esr ||
  echo "No Firefox was found, so its test is skipped. Set FIREFOX to its path."
