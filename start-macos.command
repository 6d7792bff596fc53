#!/bin/sh
# Starts Risuskit. Double-click it.
exec sh "$(dirname "$0")/start-linux.sh" "$@"
