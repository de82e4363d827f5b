# The sample specs are data here, not items for our pytest plugin.
collect_ignore_glob = ["*.yaml"]
