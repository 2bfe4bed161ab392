# A tag such as v0.1.0 makes a GitHub release of the command, the wheels and the npm archive, and
# publishes the page. For that, set the repository's Pages source to GitHub Actions, and let tags
# deploy to its github-pages environment. A run started by hand only builds.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  native:
    strategy:
      matrix:
        # A build needs a C library as new as its builder's, so Linux builds where that is glibc 2.28.
        include:
          - os: ubuntu-24.04
            container: quay.io/pypa/manylinux_2_28_x86_64
          - os: ubuntu-24.04-arm
            container: quay.io/pypa/manylinux_2_28_aarch64
          - os: macos-latest
          - os: windows-latest
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    steps:
      - uses: actions/checkout@v6
      - name: Install Rust, and choose the container's Python
        if: matrix.container
        run: |
          curl --proto '=https' --silent --show-error --fail https://sh.rustup.rs | sh -s -- -y --profile minimal
          printf '%s\n' "$HOME/.cargo/bin" /opt/python/cp312-cp312/bin >>"$GITHUB_PATH"
      - uses: actions/setup-python@v6
        if: ${{ !matrix.container }}
        with:
          python-version: "3.12"
      - run: .ci/package-command
      - run: bindings/python/build
        env:
          PYTHON: python
      - run: cp bindings/python/dist/*.whl dist
      - uses: actions/upload-artifact@v7
        with:
          name: release-${{ matrix.os }}
          path: |
            dist/*.tar.gz
            dist/*.whl

  javascript:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - run: bindings/js/build
      - run: zip --junk-paths bindings/js/boardmath-page.zip web/dist/*
      - uses: actions/upload-artifact@v7
        with:
          name: release-javascript
          path: bindings/js/boardmath-*
      - uses: actions/upload-pages-artifact@v5
        with:
          path: web/dist

  release:
    if: github.ref_type == 'tag'
    needs: [native, javascript]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: release-*
          merge-multiple: true
          path: dist
      - run: gh release create "$GITHUB_REF_NAME" dist/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}

  page:
    if: github.ref_type == 'tag'
    needs: release
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
