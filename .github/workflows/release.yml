name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  release:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: bash .ci/run
      - run: npm run build
        env:
          RELEASE: "1"
      - run: gh release create "$GITHUB_REF_NAME" dist/system.json build/season-of-gates.zip --notes-file CHANGELOG.md
        env:
          GH_TOKEN: ${{ github.token }}
