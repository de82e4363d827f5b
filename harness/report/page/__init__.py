"""index.html: one file that holds a run's data and the scripts that show it."""
