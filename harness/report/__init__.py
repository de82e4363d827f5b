"""Reports. Each is a function of a run, which is to say of results.json."""
