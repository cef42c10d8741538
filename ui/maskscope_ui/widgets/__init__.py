"""Small parts that every panel shares."""
