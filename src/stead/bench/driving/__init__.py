"""The agents that can be scored. Each is a `Driver`, which takes a `Trial` through its conversations."""
