"""One module for each cause. Its `find(evidence)` yields diagnoses, the strongest first."""
