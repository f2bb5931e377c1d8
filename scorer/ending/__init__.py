"""What the end of an evening shows: the result in words, the splits, the transfers, the chart."""
