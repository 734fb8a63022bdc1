FROM python:3.11-slim

# Most connectors are started with npx or uvx, and skills may be installed from git.
RUN apt-get update \
    && apt-get install --yes --no-install-recommends git nodejs npm \
    && rm -rf /var/lib/apt/lists/* \
    && pip install --no-cache-dir uv \
    && useradd --create-home --home-dir /data stead

WORKDIR /opt/stead
COPY pyproject.toml uv.lock README.md LICENSE ./
COPY src src
RUN uv sync --locked --no-dev --no-editable --no-cache --compile-bytecode --extra postgres

ENV PATH=/opt/stead/.venv/bin:$PATH STEAD_HOME=/data
USER stead
WORKDIR /data
VOLUME /data
EXPOSE 7833
HEALTHCHECK --start-period=30s CMD ["python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:7833/readyz')"]
CMD ["stead", "serve", "--host", "0.0.0.0"]
