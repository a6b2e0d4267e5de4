# The manual in docs/.
site_name: mkdocs-dither
site_description: Dithered landscapes for MkDocs, in your site's own colours

theme:
  name: material
  font: false
  icon:
    logo: material/blur
  features: [content.code.copy, navigation.footer, navigation.sections]
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: deep purple
      accent: purple
      toggle: { icon: material/weather-night, name: Switch to dark mode }
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: deep purple
      accent: purple
      toggle: { icon: material/white-balance-sunny, name: Switch to light mode }

plugins:
  - search
  - dither:
      seed: 2
      pages:
        "404.html":
          hero:
            title: Nothing but sand
            tagline: This page does not exist.
            actions: [{ text: Back to the manual, link: index.md }]

markdown_extensions:
  - pymdownx.highlight
  - pymdownx.superfences
  - toc: { permalink: true }

validation:
  omitted_files: warn
  anchors: warn

nav:
  - Getting started: index.md
  - gallery.md
  - Use:
      - layouts.md
      - landing.md
      - your-mark.md
      - pages.md
      - colours.md
      - motion.md
      - own-field.md
      - options.md
  - Tools:
      - command-line.md
      - preview.md
      - apply.md
      - export.md
  - Run:
      - themes.md
      - hosts.md
      - troubleshooting.md
      - performance.md
  - architecture.md
