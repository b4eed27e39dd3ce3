#!/usr/bin/env bash
# What sound costs at rest with a PulseAudio server of its own, and after that server stops.
# usage: benches/sound.sh [PROGRAM]
set -euo pipefail
cd "$(dirname "$0")/.."
if [[ ${1:-} != --on-display ]]; then
  scripts/needs bench
  (($#)) || cargo build --locked
  exec xvfb-run --auto-servernum --server-args "-screen 0 1280x800x24" \
    benches/sound.sh --on-display "${1:-${CARGO_TARGET_DIR:-target}/debug/snowball-wumpus}"
fi

home=$(mktemp -d)
export HOME=$home XDG_RUNTIME_DIR=$home PULSE_SERVER=unix:$home/pulse.socket
trap 'kill $(jobs -p); wait; rm -r "$home"' EXIT
echo 'pcm.!default { type pulse }' >"$home/.asoundrc"
printf "version = 1\nintroduced = ['wumpus']\n" >"$home/settings.toml"

serve() {
  pulseaudio -n --exit-idle-time=-1 -L "module-null-sink norewinds=1" \
    -L "module-native-protocol-unix socket=$home/pulse.socket" 2>/dev/null &
  server=$!
  sleep 2
}

# Takes a step, and prints the loudest sample that reaches the server.
step() {
  timeout 2 parec --device null.monitor --latency-msec 50 >"$home/heard" &
  xdotool sleep 0.5 key "$1"
  wait $! || true
  od -An -v -td2 -w2 "$home/heard" | sort -n | tail -n 1 | xargs
}

ticks() { awk '{ print $14 + $15 }' "/proc/$game/stat"; }

# usage: report WHEN SECONDS
report() {
  local before streams
  before=$(ticks)
  sleep "$2"
  streams=$(pactl list short sink-inputs 2>/dev/null | wc -l) || true
  # A tick is a hundredth of a second.
  awk "BEGIN { printf \"| $1 | %.1f%% | $streams |\\n\", ($(ticks) - $before) / $2 }"
}

openbox >/dev/null 2>&1 &
serve
"$2" --data-dir "$home" play W00-000-034 --name Kit &
game=$!
sleep 4
printf '| When | CPU | Open streams |\n|---|---|---|\n'
report "Before any sound" 10
first=$(step l)
report "Just after a sound" 1
sleep 2
report "At rest after a sound" 10
xdotool key j sleep 1
kill $server
report "The server stops with the stream open" 2
sleep 1
report "At rest with no server" 10
serve
echo "Loudest sample of 32,767: $first, and $(step l) from a new server."
