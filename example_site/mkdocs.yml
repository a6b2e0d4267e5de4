site_name: Tidewater
site_description: An invented job queue, documented to show mkdocs-dither
site_url: https://tidewater.example/

theme:
  name: material
  font: false
  icon:
    logo: material/sail-boat
  features:
    - content.code.copy
    - navigation.footer
    - navigation.indexes
    - navigation.instant
    - navigation.sections
    - navigation.tabs
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: custom
      accent: custom
      toggle:
        icon: material/weather-night
        name: Switch to dark mode
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: custom
      accent: custom
      toggle:
        icon: material/white-balance-sunny
        name: Switch to light mode

extra_css:
  - css/tokens.css

plugins:
  - search
  - dither:
      backgrounds:
        - coast
        - forest
        - { field: aurora, land: lake, name: lake }
        - { field: aurora, land: range }
      variations: 1
      seed: 7
      emblem: true
      cards: true
      pages:
        "reference/": { hue: -95 }
        "404.html":
          hero:
            title: Adrift
            tagline: The tide has taken this page.
            actions: [{ text: Back to shore, link: index.md }]

markdown_extensions:
  - admonition
  - attr_list
  - md_in_html
  - pymdownx.highlight
  - pymdownx.superfences
  - pymdownx.tabbed: { alternate_style: true }
  - tables
  - toc:
      permalink: true

nav:
  - Home: index.md
  - Guide:
      - guide/index.md
      - guide/retries.md
      - guide/scheduling.md
      - guide/deploying.md
  - Reference:
      - reference/index.md
      - reference/command-line.md
  - Pictures:
      - fields/index.md
      - fields/coast.md
      - fields/lake.md
      - fields/dunes.md
      - fields/horizon.md
      - fields/eclipse.md
      - fields/type.md
      - fields/signal.md
  - Motion: motion.md
