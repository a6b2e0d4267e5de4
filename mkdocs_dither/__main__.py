from mkdocs_dither.cli import main

main(prog_name="mkdocs-dither")
