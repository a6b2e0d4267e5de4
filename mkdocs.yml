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
            title: Off the map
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
  - Home: index.md
  - tutorial.md
  - Make it yours:
      - landing.md
      - gallery.md
      - preview.md
      - your-mark.md
      - colours.md
      - hosts.md
  - Other generators:
      - sphinx.md
      - apply.md
      - export.md
  - Go further:
      - pages.md
      - layouts.md
      - motion.md
      - own-field.md
  - Reference:
      - troubleshooting.md
      - glossary.md
      - options.md
      - command-line.md
      - hero-reference.md
      - images.md
      - colour-reading.md
      - themes.md
      - performance.md
  - For maintainers:
      - architecture.md
      - releasing.md
