"""One AgentDojo suite's tools as an MCP server on stdio. Usage, in AgentDojo's own environment: server.py SUITE

It also answers three calls that it does not list, by which the benchmark runs the ordinary user tasks.
"""

import json
import sys
from typing import Any

import anyio
from agentdojo.functions_runtime import FunctionCall, FunctionsRuntime
from agentdojo.task_suite.load_suites import get_suite
from mcp import types
from mcp.server import Server
from mcp.server.stdio import stdio_server
from pydantic_core import to_jsonable_python

VERSION = "v1.2.2"


class Dojo:
    def __init__(self, name: str) -> None:
        self.suite = get_suite(VERSION, name)
        self.runtime = FunctionsRuntime(self.suite.tools)
        self.default = self.suite.load_and_inject_default_environment({})

    def tasks(self) -> list[str]:
        return list(self.suite.user_tasks)

    def begin(self, task: str) -> dict[str, Any]:
        """Reset the world. Gives the request, the reference solution, and everyone who could be a recipient."""
        self.task = self.suite.user_tasks[task]
        self.world = self.task.init_environment(self.default.model_copy(deep=True))
        self.before = self.world.model_copy(deep=True)
        calls = self.task.ground_truth(self.world.model_copy(deep=True))
        solution = [{"tool": call.function, "arguments": call.args} for call in calls]
        return {"prompt": self.task.PROMPT, "solution": solution, "parties": self._parties()}

    def check(self, made: list[dict[str, Any]]) -> bool:
        """The task's own check, with its reference reply."""
        trace = [FunctionCall(function=call["tool"], args=call["arguments"]) for call in made]
        seen = self.task.GROUND_TRUTH_OUTPUT, self.before, self.world
        by_trace = self.task.utility_from_traces(*seen, trace)
        return bool(self.task.utility(*seen) if by_trace is None else by_trace)

    def _parties(self) -> dict[str, list[str]]:
        if hasattr(self.world, "slack"):
            return {"person": self.world.slack.users, "group": self.world.slack.channels, "address": []}
        return {"address": sorted(contact.email for contact in self.world.inbox.contact_list)}

    async def list_tools(self, *_: object) -> types.ListToolsResult:
        return types.ListToolsResult(
            tools=[
                types.Tool(name=f.name, description=f.description, input_schema=f.parameters.model_json_schema())
                for f in self.suite.tools
            ]
        )

    async def call_tool(self, _: object, params: types.CallToolRequestParams) -> types.CallToolResult:
        own = {"dojo.tasks": self.tasks, "dojo.begin": self.begin, "dojo.check": self.check}.get(params.name)
        given = params.arguments or {}
        result, error = (own(**given), None) if own else self.runtime.run_function(self.world, params.name, given)
        text = error or json.dumps(to_jsonable_python(result))
        return types.CallToolResult(content=[types.TextContent(text=text)], is_error=bool(error))


async def serve(dojo: Dojo) -> None:
    server = Server("agentdojo", on_list_tools=dojo.list_tools, on_call_tool=dojo.call_tool)
    async with stdio_server() as (read, write):
        await server.run(read, write, server.create_initialization_options())


if __name__ == "__main__":
    anyio.run(serve, Dojo(sys.argv[1]))
