# docs/releasing.md says what to set up before the first tag.
name: Release

on:
  push:
    tags: ["v*"]

permissions: {}

concurrency: release

jobs:
  test:
    # actionlint does not accept the `$/` form that zizmor prefers.
    uses: ./.github/workflows/ci.yml # zizmor: ignore[self-repository]
    permissions:
      contents: read

  build:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: read # To learn the manual's address.
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: actions/setup-python@5fda3b95a4ea91299a34e894583c3862153e4b97 # v7.0.0
        with:
          python-version: "3.11"
      - id: pages
        uses: actions/configure-pages@45bfe0192ca1faeb007ade9deae92b16b8254a0d # v6.0.0
      - run: scripts/build && scripts/build-manual
        env:
          TAG: ${{ github.ref_name }}
          REPOSITORY_URL: ${{ github.server_url }}/${{ github.repository }}
          MANUAL_URL: ${{ steps.pages.outputs.base_url }}/
      - uses: actions/upload-artifact@043fb46d1a93c77aae656e7c1c64a875d1fc6a0a # v7.0.1
        with:
          name: dist
          path: dist
          if-no-files-found: error
      - uses: actions/upload-pages-artifact@fc324d3547104276b827a68afc52ff2a11cc49c9 # v5.0.0
        with:
          path: site

  pypi:
    needs: [test, build]
    strategy:
      fail-fast: false
      matrix:
        package: [core, api, client, rooms]
    runs-on: ubuntu-latest
    # PyPI lets one environment create only one new project.
    environment: pypi-${{ matrix.package }}
    permissions:
      id-token: write # For trusted publishing.
    steps:
      - uses: actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1
        with:
          name: dist
          path: built
      - run: mkdir dist && mv built/byzantium_"$PACKAGE"-* dist
        env:
          PACKAGE: ${{ matrix.package }}
      - uses: pypa/gh-action-pypi-publish@dc37677b2e1c63e2034f94d8a5b11f265b73ba33 # v1.14.2

  image:
    needs: [test, build]
    runs-on: ubuntu-latest
    permissions:
      contents: read
      packages: write # To push the image.
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - run: docker login ghcr.io --username "$GITHUB_ACTOR" --password-stdin <<<"$TOKEN"
        env:
          TOKEN: ${{ github.token }}
      - run: scripts/push-image "ghcr.io/$GITHUB_REPOSITORY" "${GITHUB_REF_NAME#v}"
        env:
          REPOSITORY_URL: ${{ github.server_url }}/${{ github.repository }}

  manual:
    needs: [test, build]
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    permissions:
      pages: write # To deploy the manual.
      id-token: write # To prove where the deployment came from.
    steps:
      - id: deploy
        uses: actions/deploy-pages@368f82528645a54fb793d4d04e342629a3f51346 # v5.0.1
