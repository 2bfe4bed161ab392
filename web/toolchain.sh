# Sourced by `build`, `test` and `lint` from this folder. It finds Node.js and a Rust that targets
# WebAssembly, taking from conda-forge whatever the machine lacks, and installs the npm packages.

from_conda() {
  local prefix=$PWD/.tools/$1
  shift
  if [ ! -d "$prefix/bin" ]; then
    command -v micromamba >/dev/null || { echo "web: install $*, or micromamba to fetch it" >&2; exit 1; }
    micromamba create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge "$@"
  fi
  PATH=$prefix/bin:$PATH
}

if [ ! -d "$(rustc --print target-libdir --target wasm32-unknown-unknown)" ]; then
  { [ ! -d .tools/rust ] && rustup target add wasm32-unknown-unknown; } ||
    from_conda rust rust=1.96.0 rust-std-wasm32-unknown-unknown=1.96.0
fi
node -e 'process.exit(Number(process.versions.node.split(".")[0] < 20))' 2>/dev/null || from_conda node nodejs=22

[ node_modules/.package-lock.json -nt package-lock.json ] || npm ci --no-audit --no-fund --loglevel=error
