"""How good a batch is: its scores, its confusions, and a comparison with another batch."""
