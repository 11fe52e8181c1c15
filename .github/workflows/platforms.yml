name: Platforms

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  package:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-22.04, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    env:
      # Nothing here is signed with a certificate.
      CSC_IDENTITY_AUTO_DISCOVERY: 'false'
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
          cache: npm
      - run: npm run test:quick
      - run: npm run package
      - run: node scripts/try-package.js
      - uses: actions/upload-artifact@v4
        with:
          name: dissensus-${{ matrix.os }}
          path: |
            dist/*.tar.gz
            dist/*.dmg
            dist/*.exe
