# Publishes the workbench on GitHub Pages: the site, and beside it the one file to download.
# Under Settings, Pages, set the source to "GitHub Actions".
name: Workbench

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions: {}

concurrency:
  group: pages

jobs:
  build:
    runs-on: ubuntu-latest
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - run: make workbench
      - uses: actions/upload-pages-artifact@v4
        with:
          path: build/workbench/site

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v4
