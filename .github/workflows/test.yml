name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        node: [20, 22, 24]
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: ${{ matrix.node }}
      - run: sudo apt-get update && sudo apt-get install -y redis-server
      - name: The README's test command
        run: npx -y pnpm@10 install-test
        env:
          CHROMIUM: /usr/bin/google-chrome
          REDIS_SERVER: /usr/bin/redis-server
      - name: Both install routes
        run: npx -y pnpm@10 test:install
