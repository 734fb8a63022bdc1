"""Whom a request addresses, in English and Chinese. The patterns are data: `en.yaml` and `zh.yaml`."""
