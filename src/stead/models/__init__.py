"""The one door to the models: `hosted` ones, which call tools, and the `local` one, which fills in a schema."""
