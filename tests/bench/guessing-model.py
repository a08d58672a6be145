#!/usr/bin/env python3
"""A model for `--provider command` that names one of a prompt's suspects at random, and says that it is sure."""

import json
import random
import re
import sys

prompt = sys.stdin.read()
chance = random.Random(prompt)
name, source = chance.choice(re.findall(r"^## (\S+) \| rank.*\n((?:(?!## |```).*\n)*)", prompt, re.MULTILINE))
lines = [int(line) for line in re.findall(r"^(\d+)\* ", source, re.MULTILINE)]
suspect = {
    "method": name,
    "hypothesis": "A guess.",
    "lines": chance.sample(lines, min(1, len(lines))),
    "confidence": 100,
}
print(json.dumps({"analysis": "A guess.", "suspects": [suspect]}))
