"""Expert, which has learned what each choice is worth. docs/expert.md describes it.

Training compiles `masks`, `layouts` and `hand_signs` with Numba, so they keep to numbers, tuples
and lists. A change to any sign needs new weights.
"""
