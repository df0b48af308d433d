name: CI

on: [push, pull_request]

permissions:
  contents: read

jobs:
  ci:
    runs-on: ubuntu-latest
    # The release whose Verilator, clang-format and clang-tidy the checks are written for.
    container: debian:12
    timeout-minutes: 120
    steps:
      - run: apt-get update -qq && apt-get install -y -qq --no-install-recommends ca-certificates git bzip2
      - uses: actions/checkout@v7
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run

  # What a newcomer runs, on the next release, which has another Verilator and other compilers.
  debian-13:
    runs-on: ubuntu-latest
    container: debian:13
    timeout-minutes: 60
    steps:
      - run: apt-get update -qq && apt-get install -y -qq --no-install-recommends ca-certificates git
      - uses: actions/checkout@v7
      - run: ./run play --headless --frames 60 --trace build/play.fst
      - run: ./run test --all
      - run: ./run web
      - run: ./run prove
      - run: ./run view examples/course/square.sv --headless --frames 2
      - run: ./run bitstream icebreaker
