name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  packages:
    runs-on: ubuntu-latest
    container:
      image: debian:12
      options: --init
    timeout-minutes: 60
    steps:
      - name: Install what the actions need
        run: apt-get update && apt-get install --yes --no-install-recommends bzip2 ca-certificates git
      - uses: actions/checkout@v5
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - run: ./dev package deb tar windows
      - name: Refuse a tag that is not the program's version
        run: test -f "build-package/footfall-${GITHUB_REF_NAME#v}-Linux-x86_64.tar.gz"
      - uses: actions/upload-artifact@v6
        with:
          name: packages
          path: build-package/footfall*

  publish:
    needs: packages
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: packages
      - run: gh release create "$GITHUB_REF_NAME" footfall* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
