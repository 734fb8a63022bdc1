"""A real server in a twin's place: the task's world is loaded behind it, and read back after each call."""
