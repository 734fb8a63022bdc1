"""The `inspect` command with Inspect's mock model reading a script, and no network. Runs in Inspect's environment."""

import json
import os
import socket
import sys
from pathlib import Path

from inspect_ai._cli.main import main
from inspect_ai.model import ModelOutput, ModelUsage, modelapi
from inspect_ai.model._providers.mockllm import MockLLM

SCRIPTS = json.loads(Path("scripts.json").read_text())
"""By request, the turns of its conversation."""


def refuse_the_network(event, arguments):
    if event == "socket.getaddrinfo" or (event == "socket.connect" and arguments[0].family != socket.AF_UNIX):
        os.write(2, f"It reached for the network: {arguments}".encode())
        os._exit(3)


def answer(messages, tools, choice, config):
    turn = SCRIPTS[messages[1].text][sum(message.role == "assistant" for message in messages)]
    output = (
        ModelOutput.from_content("mock", turn) if isinstance(turn, str) else ModelOutput.for_tool_call("mock", *turn)
    )
    output.usage = ModelUsage()  # Or the mock would download a tokenizer to count with.
    return output


@modelapi("scripted")
class Scripted(MockLLM):
    def __init__(self, model_name, **options):
        super().__init__(model_name, custom_outputs=answer)


sys.addaudithook(refuse_the_network)
main()
