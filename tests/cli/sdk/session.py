"""Uses every tool of `faultline-cli mcp` through the official SDK's client, and prints what it was told as JSON.

Usage: session.py CLI PROJECT MODE. The project's tests wait if PROJECT/../hold exists.
"""

import json
import os
import sys
from pathlib import Path

import anyio
import jsonschema
from mcp import Client, StdioServerParameters
from mcp.types import Implementation


async def cancel_a_run(client, folder):
    (folder / "hold").touch()
    async with anyio.create_task_group() as group:
        group.start_soon(client.call_tool, "run_tests")
        while not (folder / "held.pid").exists():
            await anyio.sleep(0.05)
        group.cancel_scope.cancel()
    # Calls are served in order, so this one is answered only if the run has been stopped.
    await client.call_tool("memory")


async def main(cli, project, mode):
    told = {"progress": []}

    async def note_progress(progress, total, message):
        told["progress"].append(message)

    server = StdioServerParameters(command=cli, args=["mcp", "--project", project], env=dict(os.environ))
    async with Client(server, mode=mode, client_info=Implementation(name="SDK", version="1")) as client:
        told["revision"] = client.protocol_version
        schemas = {tool.name: tool.input_schema for tool in (await client.list_tools()).tools}
        told["tools"] = list(schemas)
        calls = {
            "run_tests": {},
            "locate": {"top": 1},
            "pinpoint": {},
            "inspect_line": {"file": "shop.py", "line": 3},
            "propose_entry": {"text": "Fees round down.", "raise": ["fee"]},
            "memory": {},
        }
        for name, arguments in calls.items():
            jsonschema.validate(arguments, schemas[name])
            result = await client.call_tool(name, arguments, progress_callback=note_progress)
            assert not result.is_error and json.loads(result.content[0].text) == result.structured_content, result
            told[name] = result.structured_content
        told["refused"] = (await client.call_tool("locate", {"reports": [".."]})).is_error
        with anyio.fail_after(120):
            await cancel_a_run(client, Path(project).parent)
    print(json.dumps(told))


anyio.run(main, *sys.argv[1:])
