"""Persona-Gen: new tasks for any persona, from families and from sampled tool chains."""
