name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        command:
          - .ci/run
          - scripts/test-platforms --debug windows-32 windows-cases web macos-android
    runs-on: ubuntu-24.04
    # The recorded results are those of Debian 12's Mesa, Wine and Chromium.
    container: rust:1-bookworm
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0 # The packaging tests clone the repository.
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - name: Prepare the container
        run: |
          git config --global --add safe.directory '*'
          rustup component add clippy rustfmt
          apt-get -qq update
      - run: ${{ matrix.command }}

  build:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-2022, macos-14]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable --no-self-update
      - run: cmake -S . -B build
      - run: cmake --build build --config Release
      - run: cmake --install build --config Release --prefix installed
      - uses: actions/upload-artifact@v4
        with:
          name: d3d9-wgpu-${{ matrix.os }}
          path: installed
