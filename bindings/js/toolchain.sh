# Sourced by the scripts that need Node.js or a Rust that targets WebAssembly. It takes from
# conda-forge whatever the machine lacks, and installs the npm packages.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
tools=$root/target/tools

from_conda() {
  local prefix=$tools/$1
  shift
  if [ ! -d "$prefix/bin" ]; then
    command -v micromamba >/dev/null || { echo "install $*, or micromamba to fetch it" >&2; exit 1; }
    micromamba create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge "$@"
  fi
  PATH=$prefix/bin:$PATH
}

use_wasm_rust() {
  if [ ! -d "$(rustc --print target-libdir --target wasm32-unknown-unknown)" ]; then
    { [ ! -d "$tools/rust" ] && rustup target add wasm32-unknown-unknown; } ||
      from_conda rust rust=1.96.0 rust-std-wasm32-unknown-unknown=1.96.0
  fi
}

node -e 'process.exit(Number(process.versions.node.split(".")[0] < 20))' 2>/dev/null || from_conda node nodejs=22
[ "$root/node_modules/.package-lock.json" -nt "$root/package-lock.json" ] ||
  (cd "$root" && npm ci --no-audit --no-fund --loglevel=error)
