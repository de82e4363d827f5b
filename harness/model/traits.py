"""Facts about an op that decide which of its behaviours are normal."""

import enum


class Trait(enum.Enum):
    ELEMENTWISE = "elementwise"
    REDUCTION = "reduction"
    DIFFERENTIABLE = "differentiable"
    IN_PLACE = "in-place"  # it alters an input
    RANDOM = "random"  # its values are random or uninitialised
    LAYOUT_DEPENDENT = "layout-dependent"  # a view and its copy may give different results
    USES_FILES = "uses-files"  # or the network, or other processes
