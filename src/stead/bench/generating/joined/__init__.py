"""Tasks for a generated twin that has joined a persona, worked out from its file alone."""
