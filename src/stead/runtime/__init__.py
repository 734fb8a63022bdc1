"""Putting the parts together for one owner, and running errands durably. The only importer of DBOS."""
