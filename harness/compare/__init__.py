"""The one comparer, and the named tolerance policies that it applies."""
