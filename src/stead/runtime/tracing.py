"""Spans for OpenTelemetry. They go nowhere unless the user sets an exporter up, and they hold no request's text."""

from contextlib import AbstractContextManager

from opentelemetry import trace


def span(name: str, **attributes: str) -> AbstractContextManager[object]:
    named = {f"stead.{key}": value for key, value in attributes.items()}
    return trace.get_tracer("stead").start_as_current_span(
        name, attributes=named, record_exception=False, set_status_on_exception=False
    )
