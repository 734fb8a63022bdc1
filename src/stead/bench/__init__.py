"""The benchmark: tasks that prove themselves, graded in code by what changed in the world and what was replied.

A family (`families`, written with `kit`) plants a scene in a persona's world, and `building` makes that a `task`.
An `episode` is one agent's try at it, with a scripted `user`. `grading` gives its `results`, `runs` stores them and
`figures` sums them up. `proof` holds each task against its `mutants`, and `release` pins the tasks that are published.
"""
