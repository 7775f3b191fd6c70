#!/usr/bin/env bash
# Builds the game if need be, and runs it with these arguments.
set -euo pipefail
tools=$(dirname "${BASH_SOURCE[0]}")
"$tools/build.sh"
exec "$tools/../build/bin/castellan" "$@"
