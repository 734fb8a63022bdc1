"""How to call a server's tools: what its results name, which arguments take those, and how to spoil them."""
