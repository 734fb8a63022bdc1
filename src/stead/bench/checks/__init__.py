"""What a family can expect of a conversation. Each check gives a checkpoint for each thing that it looks at."""
