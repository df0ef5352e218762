#!/usr/bin/env bash
# Prints the WebAssembly module in the file $1 as plain JavaScript, whose export `instantiate` makes a new instance.
set -euo pipefail
here=$(dirname "$0")
PATH="$here/../node_modules/.bin:$PATH"
read -ra features <"$here/../wasm-features.txt"

# Inlining takes out the calls that floats-as-bits.ts puts in. Lowering leaves the oldest instructions, which wasm2js knows.
wasm-dis "$1" |
  tsx "$here/floats-as-bits.ts" |
  wasm-opt - "${features[@]}" \
    --always-inline-max-function-size=8 -Os --signext-lowering -S -o - |
  wasm2js - --enable-bulk-memory -O2 --emscripten
echo 'export { instantiate };'
