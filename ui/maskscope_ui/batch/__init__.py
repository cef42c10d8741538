"""The All rows screen: inputs, the rows of a batch, their review and their score."""
