"""The storyteller's terminal, and the subcommands."""
