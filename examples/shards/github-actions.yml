# Copy to .github/workflows/ in the repository of your workspace.
# The runners must reach the lab and have idmtest on their PATH.
name: Identity tests

on:
  workflow_dispatch:

permissions:
  contents: read

# Locks hold only within one run of the suite.
concurrency: identity-lab

jobs:
  shard:
    runs-on: [self-hosted, linux]
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    env:
      # Whatever the profile writes as ${NAME}.
      LDAP_PASSWORD: ${{ secrets.LDAP_PASSWORD }}
    steps:
      - uses: actions/checkout@v4
      # With exec, cancelling the job reaches idmtest, which then cleans up.
      - run: exec idmtest run --profile lab --jobs 16 --shard ${{ matrix.shard }}/${{ strategy.job-total }}
      - if: always()
        run: idmtest cleanup --profile lab --yes
      - if: always()
        uses: actions/upload-artifact@v4
        with:
          name: shard-${{ matrix.shard }}
          path: reports/
          # The journal of any cleanup that is still owed.
          include-hidden-files: true

  report:
    needs: shard
    if: ${{ !cancelled() }}
    runs-on: [self-hosted, linux]
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          pattern: shard-*
          path: shards
      - run: idmtest merge shards/*/*/
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with:
          name: report
          path: reports/
