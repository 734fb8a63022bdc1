"""Finding items by their words, speakers and times, with no model."""
