"""Does what the preview's instruction says, to the letter."""

import re


def paste(folder, text, where):
    path = folder / re.search(r"\w+\.(?:yml|toml|py)", where)[0]
    lines = path.read_text("utf-8-sig").splitlines(keepends=True) if path.exists() else []
    numbers = [int(number) for number in re.findall(r"\d+", where)]
    if where.startswith("Paste it in place of the dither entry"):
        before, after = "".join(lines[: numbers[0] - 1]), "".join(lines[numbers[0] - 1 :])
        lines = [before, re.sub(r"dither(: \{.*?\})?", lambda _: text, after, count=1)]
    elif where.startswith("Paste it in place of line"):
        lines[numbers[0] - 1 : numbers[-1]] = [text]
    elif where.startswith("Add it, after a comma"):
        lines = [re.sub(r"(plugins: \[.*)\]", lambda old: f"{old[1]}, {text}]", "".join(lines))]
    elif "after line" in where:
        lines.insert(numbers[0], text)
    else:
        assert where.startswith("Add it to the end")
        lines.append(text)
    path.write_text("".join(lines), "utf-8")
    return path.read_text("utf-8")
