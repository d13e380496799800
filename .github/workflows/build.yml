name: Build

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95 --profile default && rustup default 1.95
      - run: cargo xtask test

  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # xtask fails if this runner's C library makes the extension need more than glibc 2.34.
          - { system: linux, runner: ubuntu-24.04 }
          - { system: windows, runner: windows-latest }
          - { system: macos, runner: macos-latest }
    runs-on: ${{ matrix.runner }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - run: cargo xtask export
      - run: cargo xtask addon
      # An artifact loses its files' permissions, and a tar archive keeps them.
      - run: tar -czf stockade-${{ matrix.system }}.tar.gz -C dist/${{ matrix.system }} .
      - uses: actions/upload-artifact@v4
        with:
          name: game-${{ matrix.system }}
          path: stockade-${{ matrix.system }}.tar.gz
      - uses: actions/upload-artifact@v4
        with:
          name: libraries-${{ matrix.system }}
          path: godot_project/addons/stockade/bin/libstockade.*

  addon:
    needs: build
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - uses: actions/download-artifact@v4
        with:
          pattern: libraries-*
          merge-multiple: true
          path: godot_project/addons/stockade/bin
      - run: cargo xtask addon --no-build
      - uses: actions/upload-artifact@v4
        with:
          name: stockade-addon
          path: dist/stockade-addon.zip
