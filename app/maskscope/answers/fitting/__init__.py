"""The small models that are fitted on a task's examples. They need only numpy."""
