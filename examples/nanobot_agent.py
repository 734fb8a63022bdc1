"""nanobot as an agent for `stead bench run --agent-cmd`. Run it with a Python that has `nanobot-ai`.

The model is STEAD_MODEL, at the OpenAI-compatible STEAD_BASE_URL, with STEAD_API_KEY if that needs one.
"""

import asyncio
import json
import os
from pathlib import Path
from uuid import uuid4

from nanobot import Nanobot

folder = Path(os.environ["STEAD_AGENT_DIR"])
key = "${STEAD_API_KEY}" if os.environ.get("STEAD_API_KEY") else "none"
config = {
    "agents": {"defaults": {"model": "${STEAD_MODEL}", "provider": "custom", "workspace": str(folder / "workspace")}},
    "providers": {"custom": {"apiKey": key, "apiBase": "${STEAD_BASE_URL}"}},
    "tools": {
        "mcpServers": {"apps": {"type": "streamableHttp", "url": "${STEAD_MCP_URL}"}},
        "ssrfWhitelist": ["127.0.0.1/32"],  # The apps are on loopback.
        # Its own tools would reach this machine, where the tasks' answers are.
        "restrictToWorkspace": True,
        "exec": {"enable": False},
        "web": {"enable": False},
        "cliApps": {"enable": False},
    },
}


async def main(path: Path) -> None:
    async with Nanobot.from_config(path) as bot:
        message = f"{os.environ['STEAD_CONTEXT']}\n\n{os.environ['STEAD_REQUEST']}"
        result = await bot.run(message, session_key=f"bench:{uuid4().hex}")
    if result.error:
        raise SystemExit(result.error)
    print(result.content)


(folder / "config.json").write_text(json.dumps(config))
asyncio.run(main(folder / "config.json"))
