"""The flow of a run, which leads through all the topics, and the door that commands come in by."""
