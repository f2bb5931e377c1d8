"""Drawing scenes and training the reader. It needs the `train` extra."""
