"""Many runs of one task: their inputs, their results file, and what comes of them."""
