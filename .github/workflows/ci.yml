name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  # The extension-host suite runs under @vscode/test-electron here.
  desktop:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 20
    env:
      KEII_SKIP_INTERFACE_TESTS: 'true'
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 26
          cache: npm
      - if: runner.os == 'Linux'
        run: xvfb-run -a npm test
      - if: runner.os != 'Linux'
        run: npm test

  interface:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 26
          cache: npm
      - uses: mamba-org/setup-micromamba@v2
      - run: micromamba create -y -q -p "$RUNNER_TEMP/editor" -c conda-forge code-server
      - run: npm ci --ignore-scripts
      - run: npm run lint && npm run typecheck
      - run: PATH="$PATH:$RUNNER_TEMP/editor/bin" npm test -- editor
      - if: failure()
        uses: actions/upload-artifact@v6
        with:
          name: screenshots
          path: test-results

  packages:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 26
          cache: npm
      - run: |
          for target in {linux,darwin,win32}-{x64,arm64}; do
            KEII_TARGET=$target npm run package
          done
      - run: npm pack
      - run: npm run test:install
      - uses: actions/upload-artifact@v6
        with:
          name: packages
          path: |
            *.vsix
            *.tgz
