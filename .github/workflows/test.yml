name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
        node: [20, 22, 24]
        # Named outright, so that the tests which need them cannot be skipped. Windows has no Redis.
        include:
          - os: ubuntu-latest
            chromium: /usr/bin/google-chrome
            redis: /usr/bin/redis-server
            install-redis: sudo apt-get update && sudo apt-get install -y redis-server
          - os: macos-latest
            chromium: /Applications/Google Chrome.app/Contents/MacOS/Google Chrome
            redis: /opt/homebrew/bin/redis-server
            install-redis: brew install redis
          - os: windows-latest
            chromium: C:\Program Files\Google\Chrome\Application\chrome.exe
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: ${{ matrix.node }}
      - if: matrix.redis
        run: ${{ matrix.install-redis }}
      - name: The README's test command
        run: npx -y pnpm@10 install-test
        env:
          CHROMIUM: ${{ matrix.chromium }}
          REDIS_SERVER: ${{ matrix.redis }}
      - name: Both install routes
        run: npx -y pnpm@10 test:install
