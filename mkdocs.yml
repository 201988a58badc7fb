# Read by `pokerrules build`, which supplies the pages, the nav, the address and the overrides in generator/theme/.
site_name: Dealer's Choice
site_description: The illustrated rulebook of dealer's-choice poker.

theme:
  name: material
  font: false
  favicon: assets/art/emblem.svg

extra:
  chapters: [Learn, Games, Hands, Rules, Table, House, Print]
  read_in_order: [Rules, Manual]
  colophon:
    Keep this on my phone: offline/
    Sources and credits: rules/credits/
    Notices: notices/
    The manual: manual/

extra_css:
  - assets/css/site.css

plugins:
  - search

markdown_extensions:
  - admonition
  - attr_list
  - def_list
  - md_in_html
  - pymdownx.details
  - pymdownx.superfences
  - smarty
  - tables
  - toc

# A test checks every link of the finished site, which MkDocs can't do for raw HTML or `~/`.
validation:
  nav:
    omitted_files: ignore
  links:
    not_found: ignore
    unrecognized_links: ignore
    anchors: ignore
