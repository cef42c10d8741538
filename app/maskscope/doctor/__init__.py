"""Checks that this computer can run Maskscope, and gives the remedy for each problem."""
