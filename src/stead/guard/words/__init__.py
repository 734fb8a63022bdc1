"""Whom a request addresses, in English and Chinese. The patterns are data: the files in `en` and `zh`."""
