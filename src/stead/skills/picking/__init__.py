"""How a small model turns a request into a skill and its arguments."""

from stead.skills.picking.pick import Pick, pick_skill

__all__ = ["Pick", "pick_skill"]
