# See "On GitHub Pages" in docs/hosting.md.
name: Publish the site
on: workflow_dispatch

permissions:
  contents: read
  pages: write
  id-token: write

concurrency: pages

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: pip install .
      - name: Write the site
        shell: bash
        run: |
          shopt -s nullglob
          files=(lessons/*.toml)
          bfs-lab site -o public "${files[@]/#/--lesson=}"
      - uses: actions/upload-pages-artifact@v3
        with:
          path: public
      - id: deployment
        uses: actions/deploy-pages@v4
