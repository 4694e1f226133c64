# Every change must pass .ci/run. A tag such as v0.1.0 also drafts a release, with an archive for each platform.
name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    runs-on: ubuntu-latest
    container: rust:1.95-bookworm
    steps:
      - uses: actions/checkout@v4
      - run: rustup component add clippy rustfmt
      - run: .ci/run

  desktop:
    if: github.ref_type == 'tag' || github.event_name == 'workflow_dispatch'
    strategy:
      fail-fast: false
      matrix:
        include:
          # An old Linux, so that the binary asks for an old C library.
          - { runner: ubuntu-22.04, platform: linux-x86_64 }
          # With the C library inside it, so that nobody needs Visual C++'s redistributable.
          - { runner: windows-latest, platform: windows-x86_64, flags: -C target-feature=+crt-static }
          - { runner: macos-latest, platform: macos-arm64 }
    runs-on: ${{ matrix.runner }}
    env:
      NAME: emberwatch-${{ matrix.platform }}
      RUSTFLAGS: ${{ matrix.flags }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup default 1.95
      - run: cargo install --locked --path . --root target/installed
      - run: target/installed/bin/emberwatch check levels/*.ron
      - name: Pack
        run: |
          mkdir "$NAME" archives
          cp -R target/installed/bin/* README.md CHANGELOG.md LICENSE-* assets/font/OFL.txt docs mods "$NAME"
          scripts/notices >"$NAME/LICENSE-crates.txt"
          if [[ $RUNNER_OS == Windows ]]; then
            7z a "archives/$NAME.zip" "$NAME"
          else
            tar -czf "archives/$NAME.tar.gz" "$NAME"
          fi
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ env.NAME }}
          path: archives

  site:
    if: github.ref_type == 'tag' || github.event_name == 'workflow_dispatch'
    runs-on: ubuntu-latest
    container: rust:1.95-bookworm
    steps:
      - uses: actions/checkout@v4
      - run: scripts/web
      - run: scripts/test-web
      - name: Pack
        run: |
          scripts/need zip
          cd target/web
          zip -r ../emberwatch-web.zip .
      - uses: actions/upload-artifact@v4
        with:
          name: emberwatch-web
          path: target/emberwatch-web.zip

  release:
    if: github.ref_type == 'tag'
    needs: [test, desktop, site]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          path: archives
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --draft --notes-file CHANGELOG.md archives/*
        env:
          GH_TOKEN: ${{ github.token }}
