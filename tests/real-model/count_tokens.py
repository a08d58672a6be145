"""A stand-in for a model that takes the first of whatever it is offered, and counts tokens with a real tokenizer.

It measures what the prompts cost, not how good a model is. It needs tokenizers 0.22 (with --no-deps).
Usage: count_tokens.py PORT
"""

import json
import re
import sys
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer

TOKENIZER = Tokenizer.from_file(hf_hub_download("HuggingFaceTB/SmolLM2-1.7B-Instruct", "tokenizer.json"))
# Later prompts quote the review, so it has the length of a real one.
SENTENCE = "The value that the method returns differs from the one that the test expects for this input. "


def reply_to(prompt: str) -> dict[str, Any]:
    task = prompt.rsplit("\n\n", 1)[-1]
    headings = re.findall(r"^## (.+?)(?: \|.*| \(\d+%\))?$", prompt, re.MULTILINE)
    if "up to 12" in task:
        listed = re.findall(r"^([\w.$]+)(?: \(\d+%\))?(?::|$)", prompt.split("the leaders:")[1], re.MULTILINE)
        return {"classes": listed[:12]}
    first = headings[:3]
    return {"purpose": SENTENCE * 2, "cause": SENTENCE * 3, "classes": first, "methods": first, "suspects": first}


class Handler(BaseHTTPRequestHandler):
    def do_POST(self) -> None:
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        texts = [message["content"] for message in request["messages"]]
        reply = json.dumps(reply_to(texts[-1]))
        usage = {
            "prompt_tokens": sum(len(TOKENIZER.encode(text).ids) + 8 for text in texts),
            "completion_tokens": len(TOKENIZER.encode(reply).ids),
        }
        self.send_response(200)
        self.end_headers()
        self.wfile.write(json.dumps({"choices": [{"message": {"content": reply}}], "usage": usage}).encode())


if __name__ == "__main__":
    ThreadingHTTPServer(("127.0.0.1", int(sys.argv[1])), Handler).serve_forever()
