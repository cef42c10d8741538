"""Fine-tunes a model on a task's examples, and measures whether that helped."""
