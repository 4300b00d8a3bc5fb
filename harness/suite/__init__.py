"""The pytest side: rendering, the plugin, and launching a run."""
