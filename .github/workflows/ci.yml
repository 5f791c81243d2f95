name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  dev:
    name: dev ${{ matrix.command }}
    runs-on: ubuntu-latest
    # The system that the matrix's cross compilers and arm64 packages come from.
    container:
      image: debian:12
      options: --init
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        command: [test, lint, matrix, sanitize address, sanitize thread, fuzz 60, package]
    env:
      FOOTFALL_WERROR: "ON"
    steps:
      - name: Install what the actions need
        run: apt-get update && apt-get install --yes --no-install-recommends bzip2 ca-certificates git
      - uses: actions/checkout@v5
      - name: Trust the checkout, which another user owns
        run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - run: ./dev ${{ matrix.command }}
      - if: matrix.command == 'package'
        uses: actions/upload-artifact@v6
        with:
          name: packages
          path: |
            build-package/*.deb
            build-package/*.tar.gz
