"""The `planner` bot: the advisor plays its dice, and practice on forks of the run does its shopping."""
