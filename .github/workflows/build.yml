# Tests and packages on the three systems. It signs whatever it has the keys for: see docs/packaging.md.
name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: build-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

defaults:
  run:
    shell: bash

env:
  RUSTUP_TOOLCHAIN: "1.95.0"

jobs:
  linux:
    runs-on: ubuntu-24.04
    # The system that the tests are run on, whose C library is old enough for Ubuntu 22.04 too.
    container:
      image: rust:1.95.0-bookworm
      options: --init
    steps:
      - uses: actions/checkout@v4
      - uses: Swatinem/rust-cache@v2
      - run: CARGO_TARGET_DIR="$PWD/target" .ci/run
      - if: github.event_name != 'pull_request'
        run: cargo xtask dist --test
      - name: Sign the checksums
        if: github.event_name != 'pull_request'
        env:
          KEY: ${{ secrets.GPG_PRIVATE_KEY }}
        run: |
          if [ -n "$KEY" ]; then
            gpg --batch --import <<< "$KEY"
            gpg --batch --armor --detach-sign dist/SHA256SUMS
          fi
      - uses: actions/upload-artifact@v4
        if: github.event_name != 'pull_request'
        with:
          name: linux
          path: dist/

  licences:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: EmbarkStudios/cargo-deny-action@v2
        with:
          rust-version: ${{ env.RUSTUP_TOOLCHAIN }}
          arguments: --workspace

  windows:
    runs-on: windows-2022
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - uses: Swatinem/rust-cache@v2
      - name: Install NSIS and NASM
        shell: pwsh
        run: |
          choco install nsis nasm --yes --no-progress
          "${env:ProgramFiles(x86)}\NSIS", "$env:ProgramFiles\NASM" >> $env:GITHUB_PATH
      - run: cargo xtask test --portable
        # Git's bash has a `link` of its own.
        shell: pwsh
      - name: Package, and sign if there is a certificate
        if: github.event_name != 'pull_request'
        shell: pwsh
        env:
          CERTIFICATE: ${{ secrets.WINDOWS_CERTIFICATE }}
          CERTIFICATE_PASSWORD: ${{ secrets.WINDOWS_CERTIFICATE_PASSWORD }}
        run: |
          if ($env:CERTIFICATE) {
            $file = "$env:RUNNER_TEMP\signing.pfx"
            [IO.File]::WriteAllBytes($file, [Convert]::FromBase64String($env:CERTIFICATE))
            $password = ConvertTo-SecureString $env:CERTIFICATE_PASSWORD -AsPlainText -Force
            $key = Import-PfxCertificate $file Cert:\CurrentUser\My -Password $password | Where-Object HasPrivateKey
            $tool = Get-Item "${env:ProgramFiles(x86)}\Windows Kits\10\bin\10.*\x64\signtool.exe" | Select-Object -Last 1
            $env:IDMTEST_SIGN_WITH = "$env:RUNNER_TEMP\sign.cmd"
            "@`"$tool`" sign /sha1 $($key.Thumbprint) /fd SHA256 /td SHA256 /tr http://timestamp.digicert.com %1" > $env:IDMTEST_SIGN_WITH
          }
          cargo xtask dist
      - name: Install it and run the demo
        if: github.event_name != 'pull_request'
        shell: pwsh
        run: |
          Start-Process (Get-Item dist\*-setup.exe) /S -Wait
          & "$env:LOCALAPPDATA\Programs\idmtest\idmtest.exe" demo
      - uses: actions/upload-artifact@v4
        if: github.event_name != 'pull_request'
        with:
          name: windows
          path: dist/

  macos:
    strategy:
      fail-fast: false
      matrix:
        runner: [macos-15, macos-15-intel]
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - uses: Swatinem/rust-cache@v2
      - run: cargo xtask test --portable
      - name: Package, and sign and notarise if there are keys
        if: github.event_name != 'pull_request'
        env:
          APPLE_CERTIFICATE: ${{ secrets.APPLE_CERTIFICATE }}
          APPLE_CERTIFICATE_PASSWORD: ${{ secrets.APPLE_CERTIFICATE_PASSWORD }}
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_PASSWORD: ${{ secrets.APPLE_PASSWORD }}
          APPLE_TEAM_ID: ${{ secrets.APPLE_TEAM_ID }}
        # The bundler takes an empty variable for a key.
        run: |
          [ -n "$APPLE_CERTIFICATE" ] || unset APPLE_CERTIFICATE APPLE_CERTIFICATE_PASSWORD
          [ -n "$APPLE_ID" ] || unset APPLE_ID APPLE_PASSWORD APPLE_TEAM_ID
          cargo xtask dist
      - name: Mount it and run the demo
        if: github.event_name != 'pull_request'
        run: |
          hdiutil attach dist/*.dmg -mountpoint "$RUNNER_TEMP/image" -nobrowse
          "$RUNNER_TEMP/image/idmtest.app/Contents/MacOS/idmtest" demo
      - uses: actions/upload-artifact@v4
        if: github.event_name != 'pull_request'
        with:
          name: ${{ matrix.runner }}
          path: dist/
