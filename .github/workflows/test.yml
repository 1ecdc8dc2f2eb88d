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

  # Needs the repository's Pages source to be "GitHub Actions".
  site:
    if: github.event_name == 'push'
    needs: test
    runs-on: ubuntu-latest
    timeout-minutes: 10
    concurrency: site
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.publish.outputs.page_url }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - name: Build the ready-made page
        run: |
          npx -y pnpm@10 install
          mkdir site
          cp dist/waldo.html site/index.html
          cp dist/waldo.html site/waldo.html
      - uses: actions/upload-pages-artifact@v4
        with:
          path: site
      - id: publish
        uses: actions/deploy-pages@v4
