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

  vcpkg:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    env:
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
      - uses: actions/cache@v4
        with:
          path: build-vcpkg-cache
          key: vcpkg-${{ matrix.os }}-${{ hashFiles('packaging/vcpkg.json') }}
      - if: runner.os == 'Windows'
        uses: ilammy/msvc-dev-cmd@v1
      - if: runner.os == 'Windows'
        run: choco install --no-progress ninja nsis
      - if: runner.os == 'macOS'
        run: brew install ninja autoconf autoconf-archive automake libtool
      - run: cmake --preset vcpkg
      - run: cmake --build build
      - run: ctest --test-dir build --output-on-failure
      - run: cmake --build build --target package
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: |
            build/Decant-*.exe
            build/Decant-*.dmg
