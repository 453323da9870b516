name: Build, test and package

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - run: packaging/decant.sh test
      - run: packaging/decant.sh package
      - uses: actions/upload-artifact@v4
        with:
          name: linux
          path: |
            build/*.deb
            build/*.tar.gz

  windows:
    runs-on: ubuntu-24.04
    container: debian:12
    env:
      XDG_CACHE_HOME: /cache
    steps:
      - uses: actions/checkout@v4
      - run: apt-get update && apt-get install -y --no-install-recommends zstd
      # Each run saves the cache anew, since a library is built again when Debian updates its source.
      - uses: actions/cache/restore@v4
        with:
          path: /cache/decant
          key: windows-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: windows-
      - run: packaging/decant.sh windows
      - if: ${{ !cancelled() }}
        uses: actions/cache/save@v4
        with:
          path: /cache/decant
          key: windows-${{ github.run_id }}-${{ github.run_attempt }}
      - run: packaging/decant.sh test-windows
      - uses: actions/upload-artifact@v4
        with:
          name: windows
          path: build-windows/Decant-*.exe

  arm:
    runs-on: ubuntu-24.04
    container: debian:12
    steps:
      - uses: actions/checkout@v4
      - run: packaging/decant.sh test-arm

  macos:
    # The Qt of the pinned vcpkg links to AGL, which the SDK of macOS 26 lacks.
    runs-on: macos-15
    env:
      DEVELOPER_DIR: /Applications/Xcode_16.4.app/Contents/Developer
      VCPKG_ROOT: ${{ github.workspace }}/build-vcpkg
      VCPKG_BINARY_SOURCES: clear;files,${{ github.workspace }}/build-vcpkg-cache,readwrite
    steps:
      - uses: actions/checkout@v4
      - uses: actions/checkout@v4
        with:
          repository: microsoft/vcpkg
          ref: "2025.09.17"
          path: build-vcpkg
          fetch-depth: 0
      - uses: actions/cache/restore@v4
        with:
          path: build-vcpkg-cache
          key: macos-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: macos-
      - run: brew install ninja autoconf autoconf-archive automake libtool
      - run: cmake --preset vcpkg
      # The libraries that were built are kept even if a later one fails.
      - if: ${{ !cancelled() }}
        uses: actions/cache/save@v4
        with:
          path: build-vcpkg-cache
          key: macos-${{ github.run_id }}-${{ github.run_attempt }}
      - run: cmake --build build
      - run: ctest --test-dir build --output-on-failure
      - run: cmake --build build --target package
      - uses: actions/upload-artifact@v4
        with:
          name: macos
          path: build/Decant-*.dmg
