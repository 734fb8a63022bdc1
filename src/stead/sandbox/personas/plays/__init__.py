"""How a scene becomes records, in each kind of app."""
