"""The learner's actions, shared by the app, plain mode and the commands."""
