name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        # Only Linux has the tests that open a real window.
        os: [ubuntu-24.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install 1.95.0 --component clippy,rustfmt --no-self-update && rustup default 1.95.0
      - uses: actions/cache@v5
        with:
          path: |
            ~/.cargo/registry
            ~/.cache/snowball-wumpus
          key: test-${{ matrix.os }}-${{ hashFiles('Cargo.lock', 'Cargo.toml') }}
      - run: .ci/run
