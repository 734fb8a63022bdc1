"""What Stead remembers for one owner, and how it is found again. `Memory` is the way in."""
