#!/usr/bin/env bash
# Builds dist/ from the engine's source. README.md says what it needs.
set -euo pipefail
cd "$(dirname "$0")"
PATH="$PWD/node_modules/.bin:$PATH"
rm -rf dist src/generated
mkdir -p dist src/generated

work=../target/js
cargo build --locked --package boneyard-binding --profile wasm --target wasm32-unknown-unknown --target-dir $work
read -ra features <wasm-features.txt
wasm-opt "${features[@]}" -Os $work/wasm32-unknown-unknown/wasm/boneyard_binding.wasm -o $work/boneyard.wasm

# It is compressed before it becomes text, since base64 compresses badly.
gzip -9 --no-name <$work/boneyard.wasm >src/generated/boneyard.wasm.gz
echo 'declare const bytes: Uint8Array; export default bytes;' >src/generated/boneyard.wasm.gz.d.ts

translate/run.sh $work/boneyard.wasm >src/generated/translated.js
echo 'export function instantiate(imports: object): import("../instance.js").Exports;' >src/generated/translated.d.ts

openapi-typescript ../openapi/openapi.json -o src/generated/api.ts
cp ../src/playground/shared/drop.js src/generated
cp ../src/playground/shared/drop.js dist
tsc --project tsconfig.build.json
esbuild src/webassembly.ts src/plain.ts --bundle --format=esm --target=es2020 --minify --loader:.gz=binary --outdir=dist --log-level=warning
