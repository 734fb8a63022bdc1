"""The service's log: one JSON object a line, on standard error. It names errands and users, and holds no request."""

import json
import logging
import os
from datetime import UTC, datetime

from stead.config.errors import SteadError
from stead.config.secrets import Secrets

_BUILT_IN = {*vars(logging.makeLogRecord({})), "message", "color_message"}


class JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        at = datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds")
        line = {"at": at, "level": record.levelname.lower(), "event": record.getMessage()}
        line |= {name: str(value) for name, value in vars(record).items() if name not in _BUILT_IN}
        line |= {"trace": self.formatException(record.exc_info)} if record.exc_info else {}
        return json.dumps(Secrets().hide(line), ensure_ascii=False)


def start_logging() -> None:
    logging.captureWarnings(True)  # A library's warning would be a line that is not JSON.
    handler = logging.StreamHandler()
    handler.setFormatter(JsonLines())
    for name, level in (("stead", logging.INFO), ("uvicorn.error", logging.ERROR)):
        logging.getLogger(name).addHandler(handler)
        logging.getLogger(name).setLevel(level)


def start_tracing() -> None:
    """Only where the user has named a collector, in OpenTelemetry's own variables."""
    if not (os.environ.get("OTEL_EXPORTER_OTLP_ENDPOINT") or os.environ.get("OTEL_EXPORTER_OTLP_TRACES_ENDPOINT")):
        return
    try:
        from opentelemetry import trace
        from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter
        from opentelemetry.sdk.resources import Resource
        from opentelemetry.sdk.trace import TracerProvider
        from opentelemetry.sdk.trace.export import BatchSpanProcessor
    except ImportError as error:
        raise SteadError(
            "OTEL_EXPORTER_OTLP_ENDPOINT needs the extra: pip install '.[otel]' in Stead's folder."
        ) from error
    provider = TracerProvider(resource=Resource.create({"service.name": os.environ.get("OTEL_SERVICE_NAME", "stead")}))
    provider.add_span_processor(BatchSpanProcessor(OTLPSpanExporter()))
    trace.set_tracer_provider(provider)
