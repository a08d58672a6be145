"""Checks that Qt Linguist catalogues are complete, and that each translation keeps its placeholders."""

import re
import sys
from collections.abc import Iterator
from xml.etree import ElementTree


def placeholders(text: str) -> set[str]:
    return set(re.findall(r"%L?(\d|[nfl])", text))


def problems(path: str) -> Iterator[str]:
    for message in ElementTree.parse(path).iter("message"):
        source = message.findtext("source", "")
        for translation in message.iter("translation"):
            texts = [form.text or "" for form in translation.findall("numerusform") or [translation]]
            if translation.get("type") == "unfinished" or not all(texts):
                yield f"{path}: not translated: {source}"
            # A singular may spell its number out.
            elif any(placeholders(text) - {"n"} != placeholders(source) - {"n"} for text in texts):
                yield f"{path}: the placeholders differ: {source}"


if __name__ == "__main__":
    found = [problem for path in sys.argv[1:] for problem in problems(path)]
    if found:
        sys.exit("\n".join([*found, "Run ./dev format, and fill in translations/ with Qt Linguist."]))
