#!/bin/sh
# Starts Risuskit. start-macos.command runs this too.

stop() {
  printf '%s\n' "" "$@" ""
  if [ -t 0 ]; then  # or the window would close before this was read
    printf 'Press Enter to close this window. '
    read -r _
  fi
  exit 1
}

cd "$(dirname "$0")" || exit

# Some file managers run a script with no window, where nothing that it said would be seen.
if [ ! -t 0 ] && [ ! -t 1 ] && [ $# = 0 ] && [ -n "$DISPLAY$WAYLAND_DISPLAY" ]; then
  for terminal in "ptyxis --" "gnome-terminal --" "konsole -e" "xfce4-terminal -x" "x-terminal-emulator -e" "xterm -e"; do
    command -v "${terminal% *}" >/dev/null && exec $terminal sh "$PWD/start-linux.sh" serve
  done
fi

# A double-click may not get the PATH that a terminal has.
PATH="$PATH:$HOME/.local/bin:$HOME/.cargo/bin:/opt/homebrew/bin:/usr/local/bin"
command -v uv >/dev/null || stop \
  "Risuskit needs uv, a small free program that fetches everything else." \
  "This page has one line to paste into a terminal, which installs it:" "" \
  "    https://docs.astral.sh/uv/getting-started/installation/" "" \
  "Then double-click this file again."
uv run start.py "$@" || stop "Risuskit has stopped, for the reason above. Its first start needs the internet."
