"""Stead in a chat app. `platforms` only translate; all that is decided is decided once, in the modules beside them."""
