"""Does with a snippet what its instruction tells the user to do."""

import json
import re
import tomllib

import yaml
from mkdocs.utils.meta import get_data


def merged(old, new):
    if not (isinstance(old, dict) and isinstance(new, dict)):
        return new
    return old | {key: merged(old.get(key), new[key]) for key in new}


def paste(path, text, instruction):
    written = path.read_text() if path.exists() else ""
    if instruction.startswith("Add this at the end"):
        path.write_text(f"{written}\n{text}")
    elif path.suffix == ".rst":
        path.write_text(
            f"{text}\n{written.partition(':dither: ')[2].partition(chr(10))[2] or written}"
        )
    elif path.suffix == ".md":
        markdown, meta = get_data(written)
        path.write_text(f"---\n{yaml.safe_dump(merged(meta, yaml.safe_load(text)))}---\n{markdown}")
    elif path.suffix == ".toml":
        path.write_text("".join(_dotted(merged(tomllib.loads(written), tomllib.loads(text)))))
    elif instruction.startswith("Add this to `plugins`"):
        path.write_text(written.replace("plugins:\n", f"plugins:\n{text}"))
    elif instruction.startswith("Put this in place"):
        path.write_text(re.sub(r"(?m)^ .*dither.*\n|dither", lambda _: text, written))
    else:
        config, (entry,) = yaml.safe_load(written), yaml.safe_load(text)
        config["plugins"] = [merged(p, entry) if "dither" in p else p for p in config["plugins"]]
        path.write_text(yaml.safe_dump(config, sort_keys=False))


def _dotted(table):
    return (f"{json.dumps(key)} = {_inline(value)}\n" for key, value in table.items())


def _inline(value):
    if isinstance(value, dict):
        return "{" + ", ".join(line.strip() for line in _dotted(value)) + "}"
    return f"[{', '.join(map(_inline, value))}]" if isinstance(value, list) else json.dumps(value)
