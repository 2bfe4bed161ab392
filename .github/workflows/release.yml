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
        # The oldest Ubuntu, since a build needs a C library as new as its builder's.
        os: [ubuntu-22.04, ubuntu-22.04-arm, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: .ci/package-command
      - run: bindings/python/build
        env:
          PYTHON: python
      - run: cp bindings/python/dist/*.whl dist
      - uses: actions/upload-artifact@v4
        with:
          name: release-${{ matrix.os }}
          path: |
            dist/*.tar.gz
            dist/*.whl

  javascript:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - run: bindings/js/build
      - uses: actions/upload-artifact@v4
        with:
          name: release-javascript
          path: bindings/js/boardmath-*.tgz
      - uses: actions/upload-pages-artifact@v4
        with:
          path: web/dist

  release:
    if: github.ref_type == 'tag'
    needs: [native, javascript]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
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
        uses: actions/deploy-pages@v4
